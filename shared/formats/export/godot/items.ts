// What sprites, tiles and the ground have in common as Godot's canvas items.
import { applyAffine, type Affine } from '../../../geometry/affine';
import type { Box, Point } from '../../../geometry/box';
import type { Scene } from '../../../scene/schema';
import type { ImageSizes } from '../../../scene/sprite';
import type { TileArt } from '../../../scene/tiles';
import type { Coat } from './paint';
import type { Fields, GodotNode, SceneFile } from './tscn';
import { integers, points, type Version } from './values';

/** World units along the pieces that large things are cut into, since Godot lights and culls whole items. */
export const BLOCK = 256;
/** A huge area has larger pieces instead of more. */
const MAX_BLOCKS_A_SIDE = 64;

export interface Stage {
  readonly file: SceneFile;
  readonly scene: Scene;
  readonly sizes: ImageSizes;
  /** Whether an item with these bounds meets more lights than Godot gives it. */
  isCrowded(box: Box): boolean;
}

export interface Quad {
  readonly corners: readonly Point[];
  /** In pixels of the image. */
  readonly uv: readonly Point[];
}

export function rectangle([x, y, width, height]: TileArt['source']): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** `matrix` takes pixels from the top-left corner of `source` to the world. */
export function quadOf(matrix: Affine, source: TileArt['source']): Quad {
  const uv = rectangle(source);
  return { uv, corners: uv.map(([x, y]) => applyAffine(matrix, [x - source[0], y - source[1]])) };
}

/** Cuts a box into rectangles of about `side`. */
export function blocksOf({ minX, minY, maxX, maxY }: Box, side: Point): TileArt['source'][] {
  const width = Math.ceil(Math.max(side[0], (maxX - minX) / MAX_BLOCKS_A_SIDE));
  const height = Math.ceil(Math.max(side[1], (maxY - minY) / MAX_BLOCKS_A_SIDE));
  const blocks: TileArt['source'][] = [];
  for (let y = minY; y < maxY; y += height)
    for (let x = minX; x < maxX; x += width) blocks.push([x, y, Math.min(width, maxX - x), Math.min(height, maxY - y)]);
  return blocks;
}

/** Several times as fast as `flatMap`, which tells over a million tiles. */
export function cornersOf(quads: readonly Quad[], kind: keyof Quad = 'corners'): Point[] {
  const all: Point[] = [];
  for (const quad of quads) for (const point of quad[kind]) all.push(point);
  return all;
}

/** The fields of a Polygon2D that draws quads in order. */
export function meshFields(version: Version, quads: readonly Quad[]): Fields {
  const [corners, uv] = [cornersOf(quads), cornersOf(quads, 'uv')];
  const faces = quads.map((_, i) => integers(version, [4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3]));
  return { polygon: points(version, corners), uv: points(version, uv), polygons: `[${faces.join(', ')}]` };
}

/** The first coat is the node, and the others are its children, which follow it and are drawn after it. */
export function coated(name: string, type: string, shape: Fields, [first, ...rest]: readonly Coat[]): GodotNode {
  const children = rest.map(({ fields }) => ({ name: 'Coat', type, fields: { ...shape, ...fields } }));
  return { name, type, fields: { ...shape, ...first.fields }, children };
}

/** A node whose children the level's script shows in turn. One frame needs no such node. */
export function flipbook(name: string, frames: readonly { node: GodotNode; duration: number }[]): GodotNode {
  if (frames.length === 1) return { ...frames[0].node, name };
  return {
    name,
    type: 'Node2D',
    data: { frames: frames.map(({ duration }) => duration / 1000) },
    children: frames.map(({ node }, index) => ({
      ...node,
      name: 'Frame',
      fields: { ...node.fields, visible: index === 0 ? undefined : 'false' },
    })),
  };
}
