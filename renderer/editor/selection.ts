import { shallow } from 'zustand/vanilla/shallow';
import { boxAround, boxCorners, type Box, type Point } from '../../shared/geometry/box';
import { distance } from '../../shared/geometry/polygon';
import { toRadians } from '../../shared/geometry/scalar';
import { findEntities, type Entity } from '../../shared/scene/entities';
import { withIds } from '../../shared/scene/lookup';
import type { Hull, Layer, Light, Marker, Prop, Sprite, Zone } from '../../shared/scene/schema';
import { propBox } from './prop-shape';
import { floats, markerBox, spriteOutline } from './shapes';
import type { EditorState, Frame } from './state';

/** What is selected, by kind and in file order. */
export interface Selected {
  readonly light: readonly Light[];
  readonly hull: readonly Hull[];
  readonly zone: readonly Zone[];
  readonly marker: readonly Marker[];
  readonly prop: readonly Prop[];
  readonly sprite: readonly Sprite[];
  /** The layers that hold a selected sprite. */
  readonly layers: readonly Layer[];
}

let lastSorted: (Pick<EditorState, 'scene' | 'selection'> & { readonly selected: Selected }) | undefined;

/** Remembered, since panels and commands ask at every change of state. */
export function selectedByKind({ scene, selection }: Pick<EditorState, 'scene' | 'selection'>): Selected {
  if (lastSorted?.scene === scene && lastSorted.selection === selection) return lastSorted.selected;
  const sprites = scene.layers.map((layer) => withIds(layer.sprites, selection));
  const selected = {
    light: withIds(scene.lights, selection),
    hull: withIds(scene.hulls, selection),
    zone: withIds(scene.zones, selection),
    marker: withIds(scene.markers, selection),
    prop: withIds(scene.props, selection),
    sprite: ([] as Sprite[]).concat(...sprites),
    layers: scene.layers.filter((_, index) => sprites[index].length > 0),
  };
  lastSorted = { scene, selection, selected };
  return selected;
}

/** The selection, less the ids that the scene lacks. */
export function surviving(scene: EditorState['scene'], selection: ReadonlySet<string>): ReadonlySet<string> {
  const { light, hull, zone, marker, prop, sprite } = selectedByKind({ scene, selection });
  const lists = [light, hull, zone, marker, prop, sprite];
  if (lists.reduce((sum, { length }) => sum + length, 0) === selection.size) return selection;
  const left = new Set(lists.flatMap((list) => list.map(({ id }) => id)));
  return new Set([...selection].filter((id) => left.has(id)));
}

/** The selected entity, if there is just one. */
export function onlySelected({ scene, selection }: EditorState): Entity | undefined {
  return selection.size === 1 ? findEntities(scene, selection)[0] : undefined;
}

let lastBounds: { readonly inputs: object; readonly bounds: Box } | undefined;

/** Remembered, since hovering and drawing ask at every pointer move. Inside out if nothing is selected. */
export function selectionBounds(state: EditorState): Box {
  const { scene, selection, imageSizes, models, camera, viewportSize } = state;
  const inputs = { scene, selection, imageSizes, models, ...(scene.layers.some(floats) && { camera, viewportSize }) };
  if (lastBounds && shallow(lastBounds.inputs, inputs)) return lastBounds.bounds;
  const { light, hull, zone, marker, prop, layers } = selectedByKind(state);
  // No box is made for each entity: there may be a whole city of them.
  const bounds = { ...boxAround([]) };
  function include(point: Point): void {
    if (point[0] < bounds.minX) bounds.minX = point[0];
    if (point[0] > bounds.maxX) bounds.maxX = point[0];
    if (point[1] < bounds.minY) bounds.minY = point[1];
    if (point[1] > bounds.maxY) bounds.maxY = point[1];
  }
  for (const { position } of light) include(position);
  for (const { points, holes } of hull) {
    points.forEach(include);
    if (holes.length > 0) holes.forEach((hole) => hole.forEach(include));
  }
  for (const { points } of zone) points.forEach(include);
  for (const each of marker) boxCorners(markerBox(each)).forEach(include);
  for (const each of prop) boxCorners(propBox(state, each)).forEach(include);
  for (const layer of layers) {
    for (const sprite of withIds(layer.sprites, selection)) spriteOutline(state, sprite, layer).forEach(include);
  }
  lastBounds = { inputs, bounds };
  return bounds;
}

export function selectionFrame(state: EditorState): Frame | null {
  const bounds = selectionBounds(state);
  if (bounds.minX > bounds.maxX) return null;
  const only = onlySelected(state);
  const centre: Point = [(bounds.minX + bounds.maxX) / 2, (bounds.minY + bounds.maxY) / 2];
  if (only?.kind !== 'sprite') return { centre, half: [bounds.maxX - centre[0], bounds.maxY - centre[1]], angle: 0 };
  const [a, b, c] = spriteOutline(state, only.value, only.layer);
  return { centre, half: [distance(a, b) / 2, distance(b, c) / 2], angle: toRadians(only.value.rotation) };
}

export function turned([x, y]: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** A point of a frame: `side` is -1 to 1 along each of its axes, and `margin` pushes it outwards. */
export function framePoint({ centre, half, angle }: Frame, side: Point, margin = 0): Point {
  const [x, y] = turned([side[0] * (half[0] + margin), side[1] * (half[1] + margin)], angle);
  return [centre[0] + x, centre[1] + y];
}
