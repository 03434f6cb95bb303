import type { ReactElement } from 'react';
import type { Hull, Marker } from '../../../shared/scene/schema';
import { SwitchField } from '../fields/choices';
import { PairField } from '../fields/numbers';
import { TextField } from '../fields/text';
import { AttachmentField } from './Attachment';
import type { EntityBinder } from './binding';
import { HullOperations } from './HullOperations';

const NEW_REGION = [64, 64] as const;

export function HullFields({ bind }: { bind: EntityBinder<Hull> }): ReactElement {
  return (
    <>
      <SwitchField label="Open line" {...bind.key('open')} />
      <SwitchField label="Solid" {...bind.key('solid')} />
      <SwitchField label="Enabled" {...bind.key('enabled')} />
      <AttachmentField bind={bind} />
      <HullOperations />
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
