import type { ReactElement } from 'react';
import type { Marker, Zone } from '../../../shared/scene/schema';
import { SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { NumberField, PairField } from '../fields/numbers';
import { TextField } from '../fields/text';
import type { EntityBinder } from './binding';

const NEW_REGION = [64, 64] as const;

export function ZoneFields({ bind }: { bind: EntityBinder<Zone> }): ReactElement {
  return (
    <>
      <ColorField label="Zone ambient" {...bind.key('color')} />
      <NumberField label="Feather" slider={[0, 256]} limits={[0, Infinity]} {...bind.key('feather')} />
      <SwitchField label="Enabled" {...bind.key('enabled')} />
    </>
  );
}

export function MarkerFields({ bind }: { bind: EntityBinder<Marker> }): ReactElement {
  const region = bind.derived(
    ({ size }) => size !== undefined,
    (on) => ({ size: on ? NEW_REGION : undefined }),
  );
  return (
    <>
      <TextField label="Type" placeholder="spawn, trigger…" {...bind.key('type')} />
      <PairField label="Position" pair={bind.pair('position')} />
      <SwitchField label="Region" {...region} />
      {region.value === true && (
        <PairField
          label="Region size"
          axes={['W', 'H']}
          limits={[1, Infinity]}
          pair={bind.derivedPair(
            ({ size }) => size ?? NEW_REGION,
            (size) => ({ size }),
          )}
        />
      )}
    </>
  );
}
