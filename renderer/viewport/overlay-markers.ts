import type { Box } from '../../shared/geometry/box';
import type { Light, Marker } from '../../shared/scene/schema';
import { toScreen } from '../editor/camera';
import { MARKER_BOUNDS, markerBox } from '../editor/shapes';
import type { EditorState } from '../editor/state';
import { firstFree, iconBox, labelPlaces, placeOver, withRoom } from './crowding';
import { COLORS, CROWD, DOT_RADIUS, ICON_RADIUS, paint, traceBox, traceCircle, type Ink } from './ink';

/** In characters. */
const MAX_LABEL = 32;
/** In CSS pixels. */
const PADDING = 5;
const DIAMOND = [
  [0, -5.5],
  [4.5, 0],
  [0, 5.5],
  [-4.5, 0],
];

function drawIcon(ink: Ink, { position }: Marker): void {
  const { x, y } = toScreen(ink.camera, position);
  paint(ink, { fill: COLORS.badge, stroke: COLORS.badgeRim }, () => traceCircle(ink, position, ICON_RADIUS));
  paint(ink, { fill: COLORS.marker }, () => DIAMOND.forEach(([dx, dy]) => ink.context.lineTo(x + dx, y + dy)));
}

/** Draws the label where it has room, or anyway if `insists`, and adds its place to `taken`. */
function drawLabel(ink: Ink, { position, size, name, type }: Marker, taken: Box[], insists: boolean): void {
  const { context, camera } = ink;
  const text = (name || type).slice(0, MAX_LABEL);
  if (!text) return;
  const width = context.measureText(text).width + 2 * PADDING;
  const places = insists && size ? [placeOver(camera, position, width)] : labelPlaces(camera, position, width);
  const box = firstFree(places, taken) ?? (insists && places[0]);
  if (!box) return;
  taken.push(box);
  const { minX, minY, maxX, maxY } = box;
  paint(ink, { fill: COLORS.badge }, () => context.roundRect(minX, minY, maxX - minX, maxY - minY, 4));
  context.fillStyle = COLORS.marker;
  context.fillText(text, minX + PADDING, (minY + maxY) / 2 + 0.5);
}

/** `drawLights` draws over the markers and under their labels, and returns the lights that have icons. */
export function drawMarkers(ink: Ink, state: EditorState, drawLights: () => readonly Light[]): void {
  const { context, camera, view } = ink;
  const { scene, selection, hover } = state;
  const found = MARKER_BOUNDS.search(scene.markers, view, 'touching', CROWD.dots + 1);
  const shown = found.length > CROWD.dots ? [] : found;
  if (shown.length === 0) return void drawLights();
  const selected = shown.filter(({ id }) => selection.has(id));
  const hovered = shown.filter(({ id }) => hover?.part === 'body' && id === hover.id);
  const singled = new Set(selected.length > CROWD.radii ? hovered : [...selected, ...hovered]);
  const icons = new Set([...(withRoom(shown, camera) ?? []), ...singled]);

  paint(ink, { fill: COLORS.markerWash, stroke: COLORS.marker, dash: [5, 4] }, () => {
    for (const marker of shown) if (marker.size) traceBox(ink, markerBox(marker));
  });
  for (const marker of icons) drawIcon(ink, marker);
  paint(ink, { fill: COLORS.marker, rim: true }, () => {
    for (const marker of shown) if (!icons.has(marker)) traceCircle(ink, marker.position, DOT_RADIUS);
  });

  const taken = [...icons, ...drawLights()].map(({ position }) => iconBox(toScreen(camera, position)));
  context.font = `500 11px 'Inter Variable', sans-serif`;
  context.textBaseline = 'middle';
  for (const marker of new Set([...singled, ...icons])) drawLabel(ink, marker, taken, singled.has(marker));
}
