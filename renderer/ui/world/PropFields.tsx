import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Prop } from '../../../shared/scene/schema';
import { useEditorState, useSession } from '../context';
import { SwitchField } from '../fields/choices';
import { NumberField, PairField } from '../fields/numbers';
import { common, MIXED } from '../fields/value';
import type { EntityBinder } from '../inspector/binding';
import { FileField } from './FileField';
import { chooseModel } from './import';
import { fileReports } from './loading';
import { footprintFor } from './stamps';

const metres = (length: number): string => `${Number(length.toPrecision(3))} m`;

export function PropFields({ bind }: { bind: EntityBinder<Prop> }): ReactElement {
  const session = useSession();
  const models = useEditorState((state) => state.models);
  const model = common(bind.items, (prop) => prop.model);
  const report = useStore(fileReports, (reports) => (model === MIXED ? undefined : reports.get(model)));
  const mesh = model === MIXED ? undefined : models.get(model);
  const scale = bind.key('scale');
  const blocks = bind.derived(
    ({ footprint }) => footprint !== undefined,
    (on, prop) => ({ footprint: on ? footprintFor(models.get(prop.model)) : undefined }),
  );
  const replace = (): unknown =>
    chooseModel(session, (stamp) =>
      bind.commit(({ footprint }) => ({ model: stamp.model, footprint: footprint && stamp.footprint })),
    );
  return (
    <>
      <FileField label="Model" path={model} error={report?.error} onChoose={replace} />
      {report?.warnings?.map((warning) => (
        <p key={warning} className="field-note wraps">
          {warning}
        </p>
      ))}
      <PairField label="Position" pair={bind.pair('position')} />
      <NumberField label="Rotation" slider={[0, 360]} {...bind.key('rotation')} />
      <NumberField label="Scale" step={0.01} limits={[0.01, Infinity]} {...scale} />
      {mesh && scale.value !== MIXED && <p className="field-note">{metres(mesh.height * scale.value)} high.</p>}
      <NumberField label="Lift" step={0.05} {...bind.key('lift')} />
      <SwitchField label="Blocks lamps" {...blocks} />
    </>
  );
}
