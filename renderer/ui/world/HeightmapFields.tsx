import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { HeightmapSettings, TerrainSettings } from '../../../shared/scene/schema';
import { useEditorState, useSession } from '../context';
import { NumberField, PairField } from '../fields/numbers';
import type { Binder } from '../inspector/binding';
import { bindPart } from './bindings';
import { FileField } from './FileField';
import { chooseHeightmap } from './import';
import { fileReports } from './loading';

function Placing({ bind }: { bind: Binder<HeightmapSettings> }): ReactElement {
  const loaded = useEditorState((state) => state.heightmap);
  const { file, spacing } = bind.items[0];
  const metres = (samples: number): string => ((samples - 1) * spacing).toLocaleString('en');
  const samples = bind.derivedPair(
    (value) => value.samples ?? [loaded?.width ?? 2, loaded?.height ?? 2],
    (next) => ({ samples: next }),
  );
  return (
    <>
      {!/\.png$/i.test(file) && <PairField label="Samples" axes={['W', 'H']} limits={[2, Infinity]} pair={samples} />}
      <PairField label="Corner" pair={bind.pair('position')} />
      <NumberField label="Spacing" step={0.1} limits={[0.01, Infinity]} {...bind.key('spacing')} />
      {loaded && <p className="field-note">{`Covers ${metres(loaded.width)} × ${metres(loaded.height)} m.`}</p>}
      <NumberField label="Black is" step={0.5} {...bind.key('low')} />
      <NumberField label="White is" step={0.5} {...bind.key('high')} />
    </>
  );
}

export function HeightmapFields({ bind }: { bind: Binder<TerrainSettings> }): ReactElement {
  const session = useSession();
  const { heightmap } = bind.items[0];
  const error = useStore(fileReports, (reports) => heightmap && reports.get(heightmap.file)?.error);
  return (
    <>
      <FileField
        label="Heightmap"
        path={heightmap?.file}
        placeholder="None"
        error={error}
        onChoose={() => chooseHeightmap(session)}
        onRemove={() => bind.commit(() => ({ heightmap: undefined }))}
      />
      {heightmap && (
        <Placing
          bind={bindPart(
            session.editor,
            bind,
            (terrain) => terrain.heightmap ?? heightmap,
            (next) => ({ heightmap: next }),
          )}
        />
      )}
    </>
  );
}
