import { boxAt, boxCorners, grow, type Box } from '../../shared/geometry/box';
import { findEntities, type Entity } from '../../shared/scene/entities';
import { visibleBox } from '../../shared/scene/layer-view';
import { propBox, propOutline, propsNear } from '../editor/prop-shape';
import { selectedByKind, selectionBounds } from '../editor/selection';
import { HULL_BOUNDS, LIGHT_BOUNDS, MARKER_BOUNDS, markerBox, spriteOutline, ZONE_BOUNDS } from '../editor/shapes';
import { spritesIn } from '../editor/sprite-index';
import type { EditorState, Sketch } from '../editor/state';
import { featherRings } from '../editor/zone-shape';
import { drawGameCamera, drawGrid } from './aids';
import { drawHandles, drawSnapMark, HANDLE_RADIUS, HANDLE_STYLE } from './handles';
import { COLORS, CROWD, ICON_RADIUS, paint, traceBox, traceCircle, traceLine, traceVisible, type Ink } from './ink';
import { drawHulls, drawZones, traceHull } from './overlay-hulls';
import { drawLightExtents, drawLights } from './overlay-lights';
import { drawMarkers } from './overlay-markers';
import { drawProbe } from './probe';

function traceEntity(ink: Ink, state: EditorState, entity: Entity): void {
  if (entity.kind === 'light') traceCircle(ink, entity.value.position, ICON_RADIUS + 1);
  else if (entity.kind === 'hull') traceHull(ink, entity.value);
  else if (entity.kind === 'zone') traceVisible(ink, entity.value.points, true);
  else if (entity.kind === 'sprite') traceLine(ink, spriteOutline(state, entity.value, entity.layer), true);
  else if (entity.kind === 'prop') traceLine(ink, propOutline(state, entity.value), true);
  else if (entity.value.size) traceBox(ink, markerBox(entity.value));
  else traceCircle(ink, entity.value.position, ICON_RADIUS + 1);
}

function drawBounds(ink: Ink, { scene }: EditorState): void {
  const corners = boxCorners(boxAt(scene.origin, scene.size));
  paint(ink, { stroke: COLORS.bounds }, () => traceVisible(ink, corners, true));
}

/** A prop whose model is missing draws nothing, and would be lost without this. */
function drawMissingProps(ink: Ink, state: EditorState, view: Box): void {
  const missing = propsNear(state, view).filter(({ model }) => !state.models.has(model));
  if (missing.length === 0 || missing.length > CROWD.outlines) return;
  paint(ink, { stroke: COLORS.hover, dash: [3, 3], rim: true }, () =>
    missing.forEach((prop) => traceBox(ink, propBox(state, prop))),
  );
}

/** Undefined if they are too many to outline. */
function selectedInView(state: EditorState, view: Box): Entity[] | undefined {
  const { scene, selection } = state;
  if (selection.size <= CROWD.icons) return findEntities(scene, selection);
  const shown: Entity[] = [];
  const take = <Value extends Entity['value']>(values: readonly Value[], wrap: (value: Value) => Entity): void => {
    for (const value of values) {
      if (shown.length > CROWD.outlines) return;
      if (selection.has(value.id)) shown.push(wrap(value));
    }
  };
  take(LIGHT_BOUNDS.search(scene.lights, view), (value) => ({ kind: 'light', value }));
  take(HULL_BOUNDS.search(scene.hulls, view), (value) => ({ kind: 'hull', value }));
  take(ZONE_BOUNDS.search(scene.zones, view), (value) => ({ kind: 'zone', value }));
  take(MARKER_BOUNDS.search(scene.markers, view), (value) => ({ kind: 'marker', value }));
  take(propsNear(state, view), (value) => ({ kind: 'prop', value }));
  for (const layer of selectedByKind(state).layers) {
    take(spritesIn(state, layer, view, 'touching'), (value) => ({ kind: 'sprite', value, layer }));
  }
  return shown.length <= CROWD.outlines ? shown : undefined;
}

function drawSelection(ink: Ink, state: EditorState, view: Box): void {
  const { light, zone } = selectedByKind(state);
  drawLightExtents(ink, light);
  if (zone.length === 1) {
    paint(ink, { stroke: COLORS.accent, dash: [2, 5] }, () =>
      featherRings(zone[0]).forEach((ring) => traceVisible(ink, ring, true)),
    );
  }
  const shown = selectedInView(state, view);
  paint(ink, { stroke: COLORS.accent, width: 1.5, rim: true }, () => {
    if (shown) shown.forEach((entity) => traceEntity(ink, state, entity));
    else traceBox(ink, selectionBounds(state));
  });
  drawHandles(ink, state);
}

function drawHover(ink: Ink, state: EditorState): void {
  const { hover, selection, scene } = state;
  if (hover?.part !== 'body' || selection.has(hover.id)) return;
  paint(ink, { stroke: COLORS.hover }, () => {
    for (const entity of findEntities(scene, new Set([hover.id]))) traceEntity(ink, state, entity);
  });
}

function drawSketch(ink: Ink, sketch: Sketch): void {
  if (sketch.shape === 'stamp') {
    paint(ink, { stroke: COLORS.accent, rim: true }, () =>
      sketch.outlines.forEach((ring) => traceLine(ink, ring, true)),
    );
    return;
  }
  if (sketch.shape === 'marquee') {
    paint(ink, { fill: COLORS.accentWash, stroke: COLORS.accent }, () => traceBox(ink, sketch.box));
    return;
  }
  const { points, next, closes } = sketch;
  const style = { stroke: COLORS.accent, width: 1.5, rim: true };
  if (closes) paint(ink, { ...style, fill: COLORS.accentWash }, () => traceLine(ink, points, true));
  else paint(ink, style, () => traceLine(ink, [...points, next], false));
  paint(ink, HANDLE_STYLE, () => {
    points.forEach((point, index) => traceCircle(ink, point, HANDLE_RADIUS * (closes && index === 0 ? 1.7 : 1)));
  });
}

/** Draws the editor's marks over the lit picture. `pixelRatio` is canvas pixels per CSS pixel. */
export function drawOverlay(context: CanvasRenderingContext2D, state: EditorState, pixelRatio: number): void {
  const { camera, scene, viewportSize } = state;
  const view = grow(visibleBox(camera, viewportSize), (2 * ICON_RADIUS) / camera.zoom);
  const ink = { context, camera, view };
  context.reset();
  context.scale(pixelRatio, pixelRatio);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  drawBounds(ink, state);
  drawGrid(ink, state);
  drawGameCamera(ink, state);
  if (state.showOverlay) {
    drawZones(ink, scene.zones, view);
    drawHulls(ink, state);
    drawMissingProps(ink, state, view);
    drawMarkers(ink, state, () => drawLights(ink, scene.lights, view));
  }
  drawHover(ink, state);
  drawSelection(ink, state, view);
  if (state.sketch) drawSketch(ink, state.sketch);
  drawSnapMark(ink, state);
  drawProbe(ink, state);
}
