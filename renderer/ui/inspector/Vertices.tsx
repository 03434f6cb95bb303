import { useMemo, type ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/box';
import { moveVertex } from '../../../shared/scene/edits';
import { findOutline, ringsOf, type Outline } from '../../editor/outlines';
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

function VertexRow({ id, row, picked }: { id: string; row: Row; picked: boolean }): ReactElement {
  const { editor } = useSession();
  const bind = createBinder(editor, [row], (scene, patch) => {
    const outline = findOutline(scene, id);
    const at = outline && ringsOf(outline)[row.ring]?.[row.index];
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

export function VerticesSection({ outline }: { outline: Outline }): ReactElement {
  const vertex = useEditorState((state) => (state.vertex?.id === outline.id ? state.vertex : null));
  const rows = useMemo(
    () => ringsOf(outline).flatMap((points, ring) => points.map((at, index): Row => ({ ring, index, at }))),
    [outline],
  );
  const picked = vertex ? rows.findIndex(({ ring, index }) => ring === vertex.ring && index === vertex.index) : -1;
  return (
    <Section title="Vertices" actions={<span className="muted">{rows.length.toLocaleString('en')}</span>}>
      <div className="vertices" style={{ height: Math.min(rows.length, ROWS_IN_VIEW + 0.5) * ROW_HEIGHT }}>
        <VirtualList
          items={rows}
          empty=""
          reveal={picked}
          render={(row) => (
            <VertexRow key={`${row.ring} ${row.index}`} id={outline.id} row={row} picked={row === rows[picked]} />
          )}
        />
      </div>
    </Section>
  );
}
