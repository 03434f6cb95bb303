import type { Point } from '../../shared/geometry/box';
import { distance, nearestOnSegment, rounded } from '../../shared/geometry/polygon';
import { EditError } from '../../shared/scene/edits';
import type { Scene } from '../../shared/scene/schema';
import { findOutline, outlineOf, ringsOf, withRings } from './outlines';
import { onlySelected } from './selection';
import type { EditorState, Vertex } from './state';
import type { EditorStore } from './store';
import { snap } from './tools/tool';

/** How near an edge a double click must be, in CSS pixels. */
const REACH = 6;

/** Inserts `point` at a place in a ring, or without one removes the vertex there. A hole that collapses goes. */
export function spliceVertex(scene: Scene, { id, ring, index }: Vertex, point?: Point): Scene {
  const outline = findOutline(scene, id);
  if (!outline) return scene;
  const [points, ...holes] = ringsOf(outline).map((list, n) => {
    if (n !== ring) return list;
    return point ? list.toSpliced(index, 0, point) : list.toSpliced(index, 1);
  });
  const fewest = outline.open ? 2 : 3;
  if (!point && ring === 0 && points.length < fewest) {
    throw new EditError(
      `This outline needs at least ${fewest} vertices. To delete all of it, press Esc and then Delete.`,
    );
  }
  return withRings(
    scene,
    id,
    points,
    holes.filter((hole, n) => n + 1 !== ring || hole.length >= 3),
  );
}

/** Removes a vertex and selects the one before, so that a second Delete does not take the whole hull. */
export function removeVertex(editor: EditorStore, vertex: Vertex): void {
  const holes = (): number | undefined => findOutline(editor.getState().scene, vertex.id)?.holes.length;
  const before = holes();
  if (!editor.edit((scene) => spliceVertex(scene, vertex), undefined, 'Delete vertex')) return;
  const { id, ring, index } = vertex;
  editor.set({ vertex: holes() === before ? { id, ring, index: Math.max(0, index - 1) } : null });
}

/** Where a vertex would go on the selected hull's or zone's edge under a point, if there is one. */
export function selectedEdgeAt(state: EditorState, point: Point): { vertex: Vertex; at: Point } | undefined {
  const outline = outlineOf(onlySelected(state));
  if (!outline) return undefined;
  const { id, open } = outline;
  const [nearest] = ringsOf(outline)
    .flatMap((points, ring) =>
      (ring === 0 && open ? points.slice(0, -1) : points).map((start, index) => {
        const end = points[(index + 1) % points.length];
        const away = distance(nearestOnSegment(point, start, end), point);
        return { vertex: { id, ring, index: index + 1 }, at: nearestOnSegment(snap(point), start, end), away };
      }),
    )
    .sort((a, b) => a.away - b.away);
  return nearest.away * state.camera.zoom > REACH ? undefined : nearest;
}

/** Splits that edge, and says whether there was one. */
export function insertVertexNear(editor: EditorStore, point: Point): boolean {
  const edge = selectedEdgeAt(editor.getState(), point);
  if (!edge) return false;
  const { vertex, at } = edge;
  if (editor.edit((scene) => spliceVertex(scene, vertex, rounded(at)), undefined, 'Insert vertex'))
    editor.set({ vertex });
  return true;
}
