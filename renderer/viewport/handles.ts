import { boxCorners, boxAt, grow } from '../../shared/geometry/box';
import type { Entity } from '../../shared/scene/entities';
import { toScreen } from '../editor/camera';
import { FRAME_MARGIN, handles } from '../editor/handles';
import { bearing, towards } from '../editor/light-shape';
import { framePoint, onlySelected } from '../editor/selection';
import { selectedVertex, type EditorState, type Handle, type Target } from '../editor/state';
import { featherFoot } from '../editor/zone-shape';
import { COLORS, paint, traceBox, traceCircle, traceLine, type Ink } from './ink';

/** In CSS pixels. */
export const HANDLE_RADIUS = 3.5;
const ARROW_RADIUS = 6.5;
const STEM_STYLE = { stroke: COLORS.accent, rim: true };
export const HANDLE_STYLE = { fill: COLORS.handle, stroke: COLORS.accent, width: 1.5, rim: true };

const UNIT_SQUARE = boxCorners(boxAt([-1, -1], [2, 2]));

function drawFrame(ink: Ink, all: readonly Handle[]): void {
  const frame = all.find((handle) => handle.frame)?.frame;
  if (!frame) return;
  const { zoom } = ink.camera;
  const knob = all.find(({ target }) => target.part === 'rotate');
  paint(ink, { stroke: COLORS.accent, rim: true, width: 0.75 }, () => {
    traceLine(
      ink,
      UNIT_SQUARE.map((side) => framePoint(frame, side, FRAME_MARGIN / zoom)),
      true,
    );
    if (knob) traceLine(ink, [framePoint(frame, [0, -1], FRAME_MARGIN / zoom), knob.at], false);
  });
  paint(ink, HANDLE_STYLE, () => {
    for (const { at, target } of all) if (target.part === 'scale') traceBox(ink, grow(boxAt(at, [0, 0]), 3 / zoom));
    if (knob) traceCircle(ink, knob.at, HANDLE_RADIUS + 1);
  });
}

/** Ties a handle that stands free to what it changes. The one that aims a light is an arrowhead. */
function drawStems(ink: Ink, entity: Entity, all: readonly Handle[]): void {
  const { zoom } = ink.camera;
  for (const { at, target } of all) {
    if (entity.kind === 'zone' && target.part === 'feather') {
      paint(ink, STEM_STYLE, () => traceLine(ink, [featherFoot(entity.value).at, at], false));
    }
    if (entity.kind !== 'light' || !['power', 'source', 'aim'].includes(target.part)) continue;
    const { position, sourceRadius = 0 } = entity.value;
    const outwards = bearing(position, at);
    const start = Math.max(FRAME_MARGIN / zoom, target.part === 'source' ? sourceRadius : 0);
    paint(ink, STEM_STYLE, () => traceLine(ink, [towards(position, outwards, start), at], false));
    if (target.part !== 'aim') continue;
    const arrow = [0, 130, -130].map((turn) => towards(at, outwards + turn, ARROW_RADIUS / zoom));
    paint(ink, HANDLE_STYLE, () => traceLine(ink, arrow, true));
  }
}

/** The selection's frame, vertices and light handles. */
export function drawHandles(ink: Ink, state: EditorState): void {
  const all = handles(state);
  if (!state.gestureStart) drawFrame(ink, all);
  const dots =
    (radius: number, ...parts: Target['part'][]) =>
    (): void => {
      for (const { at, target } of all) if (parts.includes(target.part)) traceCircle(ink, at, radius);
    };
  const only = onlySelected(state);
  if (only) drawStems(ink, only, all);
  if (only?.kind === 'light') {
    paint(ink, { ...HANDLE_STYLE, fill: only.value.color }, dots(HANDLE_RADIUS + 1, 'power'));
  }
  paint(ink, { ...HANDLE_STYLE, fill: COLORS.badge }, dots(HANDLE_RADIUS, 'source', 'rim', 'feather'));
  paint(ink, { fill: COLORS.accent, rim: true }, dots(HANDLE_RADIUS - 1, 'midpoint'));
  paint(ink, HANDLE_STYLE, dots(HANDLE_RADIUS, 'vertex', 'radius', 'cone', 'end'));
  const vertex = state.gestureStart ? null : selectedVertex(state);
  if (!vertex) return;
  paint(ink, { ...HANDLE_STYLE, fill: COLORS.accent, stroke: COLORS.handle }, () =>
    traceCircle(ink, vertex.at, HANDLE_RADIUS + 1.5),
  );
}

/** A ring on a vertex, a cross on an edge and a plus on the grid. */
export function drawSnapMark(ink: Ink, { snapMark }: EditorState): void {
  if (!snapMark) return;
  const { x, y } = toScreen(ink.camera, snapMark.at);
  paint(ink, { stroke: COLORS.snap, width: 1.5, rim: true }, () => {
    if (snapMark.to === 'vertex') return traceCircle(ink, snapMark.at, 7);
    const [dx, dy] = snapMark.to === 'edge' ? [5, 5] : [6, 0];
    for (const [armX, armY] of [
      [dx, dy],
      [-dy, dx],
    ]) {
      ink.context.moveTo(x - armX, y - armY);
      ink.context.lineTo(x + armX, y + armY);
    }
  });
}
