import { boxNear, hullBox, type Point } from '../../shared/geometry/box';
import { distance } from '../../shared/geometry/polygon';
import { updateEntities } from '../../shared/scene/edits';
import type { Hull } from '../../shared/scene/schema';
import { HULL_BOUNDS } from './shapes';
import type { EditorState } from './state';
import type { EditorStore } from './store';

// In CSS pixels.
export const BADGE_RADIUS = 9;
/** From a door's side to the middle of its badge: past the selection's frame and its handles. */
const BADGE_GAP = 26;
/** A door shorter than this has no badge. */
const MIN_BADGED = 12;

/** The switch that opens a door stands beside it, so that a click on the door itself only selects. */
export function doorBadge(hull: Hull, zoom: number): Point | undefined {
  if (hull.door === undefined) return undefined;
  const { minX, minY, maxX, maxY } = hullBox(hull);
  if (Math.max(maxX - minX, maxY - minY) * zoom < MIN_BADGED) return undefined;
  const gap = BADGE_GAP / zoom;
  return maxX - minX >= maxY - minY ? [(minX + maxX) / 2, maxY + gap] : [maxX + gap, (minY + maxY) / 2];
}

/** The door whose badge is under a point. */
export function doorAt({ scene, camera: { zoom }, showOverlay }: EditorState, point: Point): Hull | undefined {
  if (!showOverlay) return undefined;
  return HULL_BOUNDS.search(scene.hulls, boxNear(point, (BADGE_GAP + BADGE_RADIUS) / zoom)).find((hull) => {
    const badge = doorBadge(hull, zoom);
    return badge && distance(badge, point) * zoom <= BADGE_RADIUS;
  });
}

/** Opens them all, or closes them if all are open. */
export function swingDoors(editor: EditorStore, doors: readonly Hull[]): void {
  const door = doors.some((hull) => hull.door === 'closed') ? 'open' : 'closed';
  const ids = new Set(doors.map(({ id }) => id));
  const label = door === 'open' ? 'Open door' : 'Close door';
  editor.edit((scene) => updateEntities(scene, ids, () => ({ door })), undefined, label);
}
