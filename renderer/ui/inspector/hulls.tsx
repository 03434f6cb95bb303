import type { ReactElement } from 'react';
import { HULL_DEFAULTS } from '../../../shared/scene/defaults';
import type { Hull } from '../../../shared/scene/schema';
import { useEditorState } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { MaskField } from '../fields/MaskField';
import { NumberField } from '../fields/numbers';
import { AttachmentField } from './Attachment';
import type { Binder, EntityBinder } from './binding';
import { Fold } from './Fold';
import { HullOperations } from './HullOperations';
import { materialNotes, summary } from './summaries';

const INSIDES = [
  ['dark', 'Dark'],
  ['fade', 'Lit, fading inwards'],
  ['lit', 'Lit throughout'],
] as const;
const DOORS = [
  [undefined, 'Not a door'],
  ['closed', 'Closed'],
  ['open', 'Open'],
] as const;
/** What each switch starts its colour with. */
const FIRST = { transmission: '#9fd4ff', emission: '#ff8a3c' };

/** For solid hulls, and for layers of solid tiles. */
export function InsideFields({ optional }: Pick<Binder<Pick<Hull, 'inside' | 'depth'>>, 'optional'>): ReactElement {
  const inside = optional('inside', HULL_DEFAULTS.inside);
  return (
    <>
      <ChoiceField label="Inside" choices={INSIDES} {...inside} />
      {inside.value === 'fade' && (
        <NumberField
          label="Depth"
          slider={[1, 128]}
          limits={[1, Infinity]}
          {...optional('depth', HULL_DEFAULTS.depth)}
        />
      )}
    </>
  );
}

function MaterialFields({ bind }: { bind: Binder<Hull> }): ReactElement {
  const { items, optional, derived } = bind;
  const bounces = useEditorState((state) => state.scene.lighting.bounces);
  // Black is kept as a value, so that a drag through it in the picker does not remove the picker.
  const [glass, glow] = (['transmission', 'emission'] as const).map((key) => ({
    on: derived(
      (hull) => hull[key] !== undefined,
      (on) => ({ [key]: on ? FIRST[key] : undefined }),
    ),
    color: derived(
      (hull) => hull[key] ?? HULL_DEFAULTS[key],
      (color) => ({ [key]: color }),
    ),
  }));
  return (
    <>
      <SwitchField label="Glass" {...glass.on} />
      {glass.on.value === true && (
        <div className="dependent">
          <ColorField label="Lets through" {...glass.color} />
        </div>
      )}
      <SwitchField label="Glows" {...glow.on} />
      {glow.on.value === true && (
        <div className="dependent">
          <ColorField label="Glow colour" {...glow.color} />
          <NumberField
            label="Glow power"
            slider={[0, 8]}
            limits={[0, Infinity]}
            step={0.05}
            {...optional('emissionPower', HULL_DEFAULTS.emissionPower)}
          />
        </div>
      )}
      <ColorField label="Reflects" {...optional('color', HULL_DEFAULTS.color)} />
      {bounces === 0 && <p className="field-note">Reflection needs Bounces, under Lighting.</p>}
      <MaskField
        label="Shades"
        masks={items.map(({ mask }) => mask ?? HULL_DEFAULTS.mask)}
        {...optional('mask', HULL_DEFAULTS.mask)}
      />
    </>
  );
}

export function HullFields({ bind }: { bind: EntityBinder<Hull> }): ReactElement {
  const sunlit = useEditorState((state) => state.scene.sun !== undefined);
  return (
    <>
      <SwitchField label="Open line" {...bind.key('open')} />
      <SwitchField label="Solid" {...bind.key('solid')} />
      {bind.items.some(({ solid, open }) => solid && !open) && <InsideFields optional={bind.optional} />}
      <ChoiceField<Hull['door']> label="Door" choices={DOORS} {...bind.key('door')} />
      {sunlit && (
        <NumberField label="Height" slider={[0, 256]} limits={[0, Infinity]} {...bind.optional('height', 0)} />
      )}
      <SwitchField label="Enabled" {...bind.key('enabled')} />
      <AttachmentField bind={bind} />
      <Fold title="Material" summary={summary(bind.items, materialNotes)}>
        <MaterialFields bind={bind} />
      </Fold>
      <HullOperations />
    </>
  );
}
