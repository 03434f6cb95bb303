import { BookmarkPlus, RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  applyLightToPreset,
  applyPreset,
  availablePresets,
  createPreset,
  PRESET_FIELDS,
  resetOverrides,
  updatePreset,
  type PresetField,
} from '../../../shared/scene/presets';
import type { Light } from '../../../shared/scene/schema';
import { Button } from '../Button';
import { useSession } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { NumberField, PairField } from '../fields/numbers';
import { TextField } from '../fields/text';
import { common } from '../fields/value';
import { AttachmentField } from './Attachment';
import { createBinder, type EntityBinder } from './binding';

export function LightFields({ bind }: { bind: EntityBinder<Light> }): ReactElement {
  const { editor } = useSession();
  const presets = availablePresets(editor.getState().scene);
  const byId = new Map<string | undefined, (typeof presets)[number]>(presets.map((preset) => [preset.id, preset]));
  const only = bind.items.length === 1 ? bind.items[0] : undefined;
  const linked = bind.items.filter(({ preset }) => preset !== undefined);
  const overridden = PRESET_FIELDS.filter((field) =>
    linked.some((light) => light[field] !== (byId.get(light.preset) ?? light)[field]),
  );
  const preset = only && byId.get(only.preset);

  const resetOf = (field: PresetField): (() => void) | undefined =>
    overridden.includes(field)
      ? () => bind.run('Reset to preset', (scene, ids) => resetOverrides(scene, ids, [field]))
      : undefined;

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
      <ColorField label="Colour" onReset={resetOf('color')} {...bind.key('color')} />
      <NumberField
        label="Radius"
        slider={[8, 1000]}
        limits={[1, Infinity]}
        onReset={resetOf('radius')}
        {...bind.key('radius')}
      />
      <NumberField
        label="Power"
        slider={[0, 4]}
        limits={[0, Infinity]}
        step={0.05}
        onReset={resetOf('power')}
        {...bind.key('power')}
      />
      <SwitchField label="Shadows" onReset={resetOf('castsShadows')} {...bind.key('castsShadows')} />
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
    </>
  );
}
