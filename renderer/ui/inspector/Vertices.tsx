import { useMemo, type ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/box';
import { moveVertex } from '../../../shared/scene/edits';
import type { Hull } from '../../../shared/scene/schema';
import { useEditorState, useSession } from '../context';
import { PairField } from '../fields/numbers';
import { VirtualList } from '../VirtualList';
import { createBinder } from './binding';
import { Section } from './Section';

const ROW_HEIGHT = 24;
const ROWS_IN_VIEW = 6;

interface Row {
  readonly ring: number;
  readonly index: number;
  readonly at: Point;
}

const ringsOf = (hull: Hull): (readonly Point[])[] => [hull.points, ...hull.holes];

function VertexRow({ id, row, picked }: { id: string; row: Row; picked: boolean }): ReactElement {
  const { editor } = useSession();
  const bind = createBinder(editor, [row], (scene, patch) => {
    const hull = scene.hulls.find((candidate) => candidate.id === id);
    const at = hull && ringsOf(hull)[row.ring]?.[row.index];
    const to = at && patch({ ...row, at }).at;
    return to ? moveVertex(scene, id, row, to) : scene;
  });
  const label = row.ring === 0 ? `Point ${row.index + 1}` : `Hole ${row.ring}, ${row.index + 1}`;
  return (
    <div className={picked ? 'picked' : undefined}>
      <PairField label={label} pair={bind.pair('at')} />
    </div>
  );
}

export function VerticesSection({ hull }: { hull: Hull }): ReactElement {
  const vertex = useEditorState((state) => (state.vertex?.id === hull.id ? state.vertex : null));
  const rows = useMemo(
    () => ringsOf(hull).flatMap((points, ring) => points.map((at, index): Row => ({ ring, index, at }))),
    [hull],
  );
  const picked = vertex ? rows.findIndex(({ ring, index }) => ring === vertex.ring && index === vertex.index) : -1;
  return (
    <Section title="Vertices" actions={<span className="muted">{rows.length.toLocaleString('en')}</span>}>
      <div className="vertices" style={{ height: Math.min(rows.length, ROWS_IN_VIEW + 0.5) * ROW_HEIGHT }}>
        <VirtualList
          items={rows}
          empty=""
          reveal={picked}
          render={(row) => <VertexRow key={`${row.ring} ${row.index}`} id={hull.id} row={row} picked={row === rows[picked]} />}
        />
      </div>
    </Section>
  );
}
