// The hulls of Gloam's own tile layers. Each chunk has its own, so that painting redoes and relights only that chunk.
import type { Chunk } from '../scene/cells';
import type { Hull, Layer, Scene, Tiles, Tileset } from '../scene/schema';
import { tileOf } from '../scene/tiles';
import { cellLookup } from './cell-lookup';
import { emptySolidChunk, mergeSolids, solidHull } from './solids';

interface Remembered {
  /** Everything besides the cells that the hulls depend on. */
  readonly settings: string;
  readonly hulls: readonly Hull[];
}

const ofChunk = new WeakMap<Chunk, Map<string, Remembered>>();
const ofTiles = new WeakMap<Tiles, Remembered>();
const joined = new WeakMap<readonly Hull[], { parts: readonly (readonly Hull[])[]; hulls: readonly Hull[] }>();

function layerHulls({ id, tiles }: Layer, tilesets: readonly Tileset[]): readonly Hull[] | undefined {
  if (!tiles) return undefined;
  const solidTiles = tiles.tilesets.map((use) => tilesets.find((tileset) => tileset.id === use.tileset)?.solid ?? []);
  if (!tiles.solid && solidTiles.every(({ length }) => length === 0)) return undefined;
  const { inside, depth } = tiles;
  const settings = JSON.stringify([id, tiles.grid, inside, depth, tiles.solid || [tiles.tilesets, solidTiles]]);
  const known = ofTiles.get(tiles);
  if (known?.settings === settings) return known.hulls;

  const blocks = cellLookup((cell) => {
    const shown = tileOf(tiles, tilesets, cell);
    return cell !== 0 && (tiles.solid || shown?.tileset.solid.includes(shown.tile)) ? 1 : 0;
  });
  const hulls = tiles.chunks.flatMap((chunk) => {
    // A duplicated layer shares its chunks with the original.
    const byLayer = ofChunk.get(chunk) ?? new Map<string, Remembered>();
    const before = byLayer.get(id);
    if (before?.settings === settings) return before.hulls;
    const solids = emptySolidChunk(chunk.x, chunk.y);
    chunk.cells.forEach((cell, index) => (solids.solid[index] = blocks(cell)));
    const made = mergeSolids(tiles.grid, [solids]).map((shape, index) => ({
      ...solidHull(`tiles:${id}@${chunk.x},${chunk.y}#${index}`, '', shape),
      ...(inside && { inside, depth }),
    }));
    ofChunk.set(chunk, byLayer.set(id, { settings, hulls: made }));
    return made;
  });
  ofTiles.set(tiles, { settings, hulls });
  return hulls;
}

/** The scene as it is lit: with hulls for its solid layers and tiles. The result is not to be edited or saved. */
export function withTileHulls(scene: Scene): Scene {
  const parts = scene.layers.map((layer) => layerHulls(layer, scene.tilesets)).filter((part) => part !== undefined);
  if (parts.length === 0) return scene;
  let known = joined.get(scene.hulls);
  if (known?.parts.length !== parts.length || known.parts.some((part, index) => part !== parts[index])) {
    known = { parts, hulls: scene.hulls.concat(...parts) };
    joined.set(scene.hulls, known);
  }
  return { ...scene, hulls: known.hulls };
}
