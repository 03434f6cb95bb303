import { boxNear, type Point } from '../../shared/geometry/box';
import { distance, nearestOnSegment } from '../../shared/geometry/polygon';
import { HULL_BOUNDS, ringsNear, tileHullsIn } from './shapes';
import type { EditorState } from './state';
import type { EditorStore } from './store';
import { snap, type PointerInput } from './tools/tool';

/** How near a vertex or an edge must be to attract, in CSS pixels. */
const PULL = { vertex: 8, edge: 5 };

/** The ids of hulls, or of their sprites, that do not attract. */
type Ignored = Pick<ReadonlySet<string>, 'has'>;

/** For placing lights: one that lands exactly on a wall may be hidden by it. */
export const EVERY_HULL: Ignored = { has: () => true };

type Mark = NonNullable<EditorState['snapMark']>;

/** Ctrl turns snapping off if any kind is on, and turns every kind on if none is. */
function kindsInForce({ snapping }: EditorState, inverted: boolean): EditorState['snapping'] {
  if (!inverted) return snapping;
  const on = !(snapping.grid || snapping.vertex || snapping.edge);
  return { grid: on, vertex: on, edge: on };
}

function findMark(state: EditorState, point: Point, inverted: boolean, ignored?: Ignored): Mark | null {
  const kinds = kindsInForce(state, inverted);
  const seeksHulls = (kinds.vertex || kinds.edge) && ignored !== EVERY_HULL;
  const { zoom } = state.camera;
  // The scene that the gesture began with, so that nothing snaps to the shape being drawn.
  const { scene } = state.gestureStart ?? state;
  const { size } = state.grid;
  const tidy = kinds.grid
    ? ([Math.round(point[0] / size) * size + 0, Math.round(point[1] / size) * size + 0] as const)
    : snap(point);
  const gap = { vertex: PULL.vertex / zoom, edge: PULL.edge / zoom };
  let vertex: Point | undefined;
  let edge: Point | undefined;
  const near = boxNear(point, gap.vertex);
  for (const hull of seeksHulls ? [...HULL_BOUNDS.search(scene.hulls, near), ...tileHullsIn(scene, near)] : []) {
    if (ignored?.has(hull.id) || (hull.attachedTo !== undefined && ignored?.has(hull.attachedTo))) continue;
    for (const [index, ring] of ringsNear(hull, near).entries()) {
      let previous = index > 0 || !hull.open ? ring.at(-1) : undefined;
      for (const at of ring) {
        if (kinds.vertex && distance(at, point) <= gap.vertex) [vertex, gap.vertex] = [at, distance(at, point)];
        if (kinds.edge && previous) {
          const away = distance(nearestOnSegment(point, previous, at), point);
          // Projecting the tidy point keeps whole coordinates along a level or upright wall.
          if (away <= gap.edge) [edge, gap.edge] = [nearestOnSegment(tidy, previous, at), away];
        }
        previous = at;
      }
    }
  }
  if (vertex) return { at: vertex, to: 'vertex' };
  // To a millionth, which drops the dust of the projection.
  if (edge) return { at: [Math.round(edge[0] * 1e6) / 1e6 + 0, Math.round(edge[1] * 1e6) / 1e6 + 0], to: 'edge' };
  return kinds.grid ? { at: tidy, to: 'grid' } : null;
}

/**
 * Where a tool should put a point: on a vertex, an edge or the grid, in that order, or else on the nearest whole unit.
 * Shows the snap mark there.
 */
export function snapPoint(
  editor: EditorStore,
  { point, ctrl = false }: Pick<PointerInput, 'point' | 'ctrl'>,
  ignored?: Ignored,
): Point {
  const state = editor.getState();
  const snapMark = findMark(state, point, ctrl, ignored);
  if (JSON.stringify(snapMark) !== JSON.stringify(state.snapMark)) editor.set({ snapMark });
  return snapMark?.at ?? snap(point);
}
