import { BookmarkPlus, RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  applyLightToPreset,
  applyPreset,
  availablePresets,
  createPreset,
  updatePreset,
} from '../../../shared/scene/presets';
import type { Light } from '../../../shared/scene/schema';
import { hasDisc } from '../../editor/light-shape';
import { Button } from '../Button';
import { useSession } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { NumberField, PairField } from '../fields/numbers';
import { TextField } from '../fields/text';
import { common } from '../fields/value';
import { AttachmentField } from './Attachment';
import { createBinder, type EntityBinder } from './binding';
import { Fold } from './Fold';
import { bindLights } from './light-binding';
import { LightAnimationFields } from './LightAnimation';
import { LightInGameFields } from './LightInGame';
import { LightShapeFields } from './LightShape';
import { animationNotes, gameNotes, shapeNotes, summary } from './summaries';

export function LightFields({ lights }: { lights: EntityBinder<Light> }): ReactElement {
  const { editor } = useSession();
  const presets = availablePresets(editor.getState().scene);
  const bind = bindLights(lights, presets);
  const { items, reset, overridden } = bind;
  const only = items.length === 1 ? items[0] : undefined;
  const preset = only && presets.find(({ id }) => id === only.preset);

  function saveAsPreset({ id, name }: Light): void {
    const stem = name || 'Preset';
    const taken = new Set(presets.map((other) => other.name));
    let free = stem;
    for (let n = 2; taken.has(free); n++) free = `${stem} ${n}`;
    bind.run('Save preset', (scene) => createPreset(scene, id, free));
  }

  return (
    <>
      <PairField label="Position" pair={bind.pair('position')} />
      <ChoiceField<string | undefined>
        label="Preset"
        choices={[[undefined, 'None'], ...presets.map(({ id, name }) => [id, name || id] as const)]}
        {...bind.link(
          common(bind.items, (light) => light.preset),
          (scene, ids, id) => applyPreset(scene, ids, id ?? null),
        )}
        action={only && 'Save as new preset'}
        actionIcon={BookmarkPlus}
        onAction={() => only && saveAsPreset(only)}
      />
      {preset && (
        <TextField
          label="Preset name"
          placeholder={preset.id}
          {...createBinder(editor, [preset], (scene, patch) => updatePreset(scene, preset.id, patch(preset))).key(
            'name',
          )}
        />
      )}
      <ColorField label="Colour" {...reset('color')} {...bind.key('color')} />
      <NumberField
        label="Radius"
        slider={[8, 1000]}
        limits={[1, Infinity]}
        {...reset('radius')}
        {...bind.key('radius')}
      />
      <NumberField
        label="Power"
        slider={[0, 4]}
        limits={[0, Infinity]}
        step={0.05}
        {...reset('power')}
        {...bind.key('power')}
      />
      <SwitchField label="Shadows" {...reset('castsShadows')} {...bind.key('castsShadows')} />
      {items.some(hasDisc) && (
        <NumberField
          label="Source radius"
          slider={[0, 64]}
          limits={[0, Infinity]}
          step={0.5}
          {...bind.field('sourceRadius')}
        />
      )}
      {only && overridden.length > 0 && (
        <div className="button-row">
          <Button
            label="Update preset"
            icon={RefreshCw}
            look="quiet"
            onClick={() => bind.run('Update preset', (scene) => applyLightToPreset(scene, only.id))}
          />
        </div>
      )}
      <SwitchField label="Enabled" {...bind.key('enabled')} />
      <AttachmentField bind={bind} />
      <Fold title="Shape" summary={summary(items, shapeNotes)}>
        <LightShapeFields bind={bind} />
      </Fold>
      <Fold title="Animation" summary={summary(items, animationNotes)}>
        <LightAnimationFields bind={bind} />
      </Fold>
      <Fold title="Group, mode and mask" summary={summary(items, gameNotes)}>
        <LightInGameFields bind={bind} />
      </Fold>
    </>
  );
}
