import { grow, type Box, type Point } from '../../shared/geometry/box';
import { distance } from '../../shared/geometry/polygon';
import { visibleBox } from '../../shared/scene/layer-view';
import type { Zone } from '../../shared/scene/schema';
import { lightHandles } from './light-handles';
import { towards } from './light-shape';
import { outlineOf, ringsOf, type Outline } from './outlines';
import { framePoint, onlySelected, selectionFrame } from './selection';
import type { EditorState, Frame, Handle } from './state';
import { featherFoot } from './zone-shape';

// All in CSS pixels.
const REACH = 7;
/** The frame stands off from the selection, so that its handles cover neither vertices nor a small body. */
export const FRAME_MARGIN = 10;
const ROTATE_STEM = 20;
const FEATHER_STEM = 10;
/** Below this size a hull shows no vertices, and a frame's side no handle: nothing would be left to move it by. */
const MIN_HANDLED = 20;
const MIN_SPLIT_EDGE = 36;

/** More vertices than this in view would bury the outline. */
const MAX_VERTICES = 2000;

const SIDES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Point => [x, y])).filter(([x, y]) => x || y);

/** Its stem keeps it off the outline when there is no feather. */
function featherHandle(zone: Zone, zoom: number): Handle {
  const { at, inwards } = featherFoot(zone);
  return { at: towards(at, inwards, zone.feather + FEATHER_STEM / zoom), target: { part: 'feather', id: zone.id } };
}

/** Those in view, or none if they are too many to tell apart. */
function vertexHandles(outline: Outline, zoom: number, view: Box): Handle[] {
  const { id } = outline;
  const found: Handle[] = [];
  const inView = (x: number, y: number): boolean =>
    x >= view.minX && x <= view.maxX && y >= view.minY && y <= view.maxY;
  for (const [ring, points] of ringsOf(outline).entries()) {
    points.forEach((at, index) => {
      if (inView(at[0], at[1])) found.push({ at, target: { part: 'vertex', id, ring, index } });
      const next = points[index + 1] ?? (ring === 0 && outline.open ? at : points[0]);
      const x = (at[0] + next[0]) / 2;
      const y = (at[1] + next[1]) / 2;
      if (inView(x, y) && distance(at, next) * zoom >= MIN_SPLIT_EDGE) {
        found.push({ at: [x, y], target: { part: 'midpoint', id, ring, index: index + 1 } });
      }
    });
    if (found.length > MAX_VERTICES) return [];
  }
  return found;
}

function frameHandles(frame: Frame, zoom: number, turns: boolean): Handle[] {
  const [width, height] = frame.half.map((half) => 2 * half * zoom);
  const scales = SIDES.filter(([x, y]) => (x && y) || Math.min(width, height) >= MIN_HANDLED).map((side): Handle => ({
    at: framePoint(frame, side, FRAME_MARGIN / zoom),
    target: { part: 'scale', side },
    frame,
  }));
  const at = framePoint(frame, [0, -1], (FRAME_MARGIN + ROTATE_STEM) / zoom);
  return turns ? [...scales, { at, target: { part: 'rotate' }, frame }] : scales;
}

/** What can be dragged to reshape the selection. */
export function handles(state: EditorState): Handle[] {
  const frame = state.tool === 'select' ? selectionFrame(state) : null;
  if (!frame) return [];
  const { zoom } = state.camera;
  const only = onlySelected(state);
  if (only?.kind === 'light') return lightHandles(only.value, zoom);
  const extent = 2 * Math.max(...frame.half) * zoom;
  if (extent === 0) return [];
  const view = grow(visibleBox(state.camera, state.viewportSize), REACH / zoom);
  const outline = extent >= MIN_HANDLED ? outlineOf(only) : undefined;
  const own = outline ? vertexHandles(outline, zoom, view) : [];
  if (only?.kind === 'zone' && extent >= 3 * MIN_HANDLED) own.push(featherHandle(only.value, zoom));
  // A region is always upright.
  return [...own, ...frameHandles(frame, zoom, only?.kind !== 'marker')];
}

export function handleAt(state: EditorState, point: Point): Handle | undefined {
  return handles(state)
    .filter(({ at }) => distance(at, point) * state.camera.zoom <= REACH)
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}
