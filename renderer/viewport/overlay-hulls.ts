import { shallow } from 'zustand/vanilla/shallow';
import { hullBox, type Box } from '../../shared/geometry/box';
import { HULL_DEFAULTS } from '../../shared/scene/defaults';
import type { Hull, Scene, Zone } from '../../shared/scene/schema';
import { toScreen } from '../editor/camera';
import { BADGE_RADIUS, doorBadge } from '../editor/doors';
import { HULL_BOUNDS, ringsNear, tileHullsIn, ZONE_BOUNDS } from '../editor/shapes';
import type { EditorState } from '../editor/state';
import { COLORS, CROWD, paint, traceCircle, traceVisible, type Ink, type Pen, type Style } from './ink';

/** In CSS pixels. */
const MIN_OUTLINED_HULL = 4;

const STYLES = {
  plain: { stroke: COLORS.hull },
  disabled: { stroke: COLORS.disabled, dash: [3, 4] },
  closed: { stroke: COLORS.door, width: 1.5 },
  open: { stroke: COLORS.door, dash: [3, 4] },
  glass: { stroke: COLORS.glass, dash: [9, 3] },
} satisfies Record<string, Style>;

function styleOf({ enabled, door, transmission = HULL_DEFAULTS.transmission }: Hull): Style {
  if (!enabled) return STYLES.disabled;
  return STYLES[door ?? (transmission === HULL_DEFAULTS.transmission ? 'plain' : 'glass')];
}

export function traceHull(pen: Pen, hull: Hull): void {
  ringsNear(hull, pen.view).forEach((ring, index) => traceVisible(pen, ring, index > 0 || !hull.open));
}

/** A door in its frame: shut, or swung towards the viewer. */
function drawDoorBadge(ink: Ink, hull: Hull, hovered: boolean): void {
  const at = doorBadge(hull, ink.camera.zoom);
  if (!at) return;
  const { context } = ink;
  const { x, y } = toScreen(ink.camera, at);
  const rim = hovered ? COLORS.hover : COLORS.badgeRim;
  paint(ink, { fill: COLORS.badge, stroke: rim }, () => traceCircle(ink, at, BADGE_RADIUS));
  paint(ink, { stroke: COLORS.door }, () => context.rect(x - 3.5, y - 5, 7, 10));
  const [edge, swing] = hull.door === 'open' ? [-0.5, 2] : [3.5, 0];
  paint(ink, { fill: COLORS.door }, () => {
    context.moveTo(x - 3.5, y - 5);
    context.lineTo(x + edge, y - 5 + swing);
    context.lineTo(x + edge, y + 5 + swing);
    context.lineTo(x - 3.5, y + 5);
  });
}

interface Traced {
  readonly paths: ReadonlyMap<Style, Path2D>;
  readonly doors: readonly Hull[];
}

function traceHulls({ camera, view }: Ink, scene: Scene): Traced {
  const paths = new Map<Style, Path2D>();
  const smallest = MIN_OUTLINED_HULL / camera.zoom;
  const limit = CROWD.hulls + 1;
  const inView = HULL_BOUNDS.search(scene.hulls, view, 'touching', limit).concat(tileHullsIn(scene, view, limit));
  if (inView.length > CROWD.hulls) return { paths, doors: [] };
  let points = 0;
  const shown = inView.filter((hull) => {
    const { minX, minY, maxX, maxY } = hullBox(hull);
    if (Math.max(maxX - minX, maxY - minY) < smallest) return false;
    for (const ring of ringsNear(hull, view)) points += ring.length;
    return true;
  });
  if (points > CROWD.points && camera.zoom < 1 / 2) return { paths, doors: [] };
  for (const hull of shown) {
    const style = styleOf(hull);
    const context = paths.get(style) ?? new Path2D();
    paths.set(style, context);
    traceHull({ context, camera, view }, hull);
  }
  const doors = shown.filter(({ door }) => door !== undefined);
  return { paths, doors: doors.length <= CROWD.icons ? doors : [] };
}

/** Kept, since hovering, selecting and editing a light all redraw the overlay with the same hulls. */
let last: (Traced & { readonly inputs: readonly unknown[] }) | undefined;

/** The scene's hulls, and the outlines of its own solid tiles. */
export function drawHulls(ink: Ink, { scene, hover, viewportSize }: EditorState): void {
  const inputs = [scene.hulls, scene.layers, scene.tilesets, ink.camera, viewportSize];
  if (!last || !shallow(last.inputs, inputs)) last = { ...traceHulls(ink, scene), inputs };
  for (const [style, path] of last.paths) paint(ink, style, path);
  for (const door of last.doors) drawDoorBadge(ink, door, hover?.part === 'door' && hover.id === door.id);
}

export function drawZones(ink: Ink, zones: readonly Zone[], view: Box): void {
  for (const { points, enabled } of ZONE_BOUNDS.search(zones, view, 'touching', CROWD.outlines)) {
    const stroke = enabled ? COLORS.zone : COLORS.disabled;
    paint(ink, { stroke, dash: [8, 4, 1, 4] }, () => traceVisible(ink, points, true));
  }
}
