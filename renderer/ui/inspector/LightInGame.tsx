import { useMemo, type ReactElement } from 'react';
import { groupNames } from '../../../shared/lighting/groups';
import { liveReason } from '../../../shared/lighting/modes';
import { LIGHT_DEFAULTS } from '../../../shared/scene/defaults';
import { useEditorState } from '../context';
import { ChoiceField } from '../fields/choices';
import { MaskField } from '../fields/MaskField';
import { TextField } from '../fields/text';
import { common, MIXED } from '../fields/value';
import { settledScene } from '../session';
import type { LightBinder } from './light-binding';

const MODES = [
  ['auto', 'Automatic'],
  ['baked', 'Baked'],
  ['live', 'Live'],
] as const;
const OUTCOMES = {
  animation: 'Live, since it is animated.',
  door: 'Live, since a door is within its radius.',
  mode: 'The game draws it.',
  baked: 'Baked into the lightmap.',
};

export function LightInGameFields({ bind }: { bind: LightBinder }): ReactElement {
  const { groups, lights, hulls } = useEditorState(settledScene);
  const names = useMemo(() => groupNames({ groups, lights }), [groups, lights]);
  const outcome = common(bind.items, (light) => OUTCOMES[liveReason(light, hulls) ?? 'baked']);
  const group = bind.derived(
    (light) => light.group ?? '',
    (name) => ({ group: name.trim() || undefined }),
  );
  return (
    <>
      <ChoiceField label="Mode" choices={MODES} {...bind.field('mode')} />
      {outcome !== MIXED && <p className="field-note">{outcome}</p>}
      <TextField label="Group" placeholder="None" suggestions={names} {...group} />
      <MaskField
        label="Shaded by"
        masks={bind.items.map(({ mask }) => mask ?? LIGHT_DEFAULTS.mask)}
        {...bind.field('mask')}
      />
    </>
  );
}
