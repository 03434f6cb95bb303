// The hulls of Gloam's own tile layers. Each chunk has its own, so that painting redoes and relights only that chunk.
import type { Chunk } from '../scene/cells';
import { createMemo, memoised, type Memo } from '../scene/memo';
import type { Hull, Layer, Scene, Tiles, Tileset } from '../scene/schema';
import { tileOf } from '../scene/tiles';
import { cellLookup } from './cell-lookup';
import { emptySolidChunk, mergeSolids, solidHull } from './solids';

type Hulls = readonly Hull[];

/** By the layer's id, since a duplicated layer shares its chunks with the original. */
const memosOfChunk = memoised((_: Chunk) => new Map<string, Memo<Hulls>>());
const memoOf = memoised((_: Tiles | Hulls) => createMemo<Hulls>());

function layerHulls({ id, tiles }: Layer, tilesets: readonly Tileset[]): readonly Hull[] | undefined {
  if (!tiles) return undefined;
  const solidTiles = tiles.tilesets.map((use) => tilesets.find((tileset) => tileset.id === use.tileset)?.solid ?? []);
  if (!tiles.solid && solidTiles.every(({ length }) => length === 0)) return undefined;
  const { inside, depth } = tiles;
  // Everything besides the cells that the hulls depend on.
  const settings = [JSON.stringify([id, tiles.grid, inside, depth, tiles.solid || [tiles.tilesets, solidTiles]])];

  return memoOf(tiles)(settings, () => {
    const blocks = cellLookup((cell) => {
      const shown = tileOf(tiles, tilesets, cell);
      return cell !== 0 && (tiles.solid || shown?.tileset.solid.includes(shown.tile)) ? 1 : 0;
    });
    return tiles.chunks.flatMap((chunk) => {
      const memos = memosOfChunk(chunk);
      const memo = memos.get(id) ?? createMemo<Hulls>();
      memos.set(id, memo);
      return memo(settings, () => {
        const solids = emptySolidChunk(chunk.x, chunk.y);
        chunk.cells.forEach((cell, index) => (solids.solid[index] = blocks(cell)));
        return mergeSolids(tiles.grid, [solids]).map((shape, index) => ({
          ...solidHull(`tiles:${id}@${chunk.x},${chunk.y}#${index}`, '', shape),
          ...(inside && { inside, depth }),
        }));
      });
    });
  });
}

/** The scene as it is lit: with hulls for its solid layers and tiles. The result is not to be edited or saved. */
export function withTileHulls(scene: Scene): Scene {
  const parts = scene.layers.map((layer) => layerHulls(layer, scene.tilesets)).filter((part) => part !== undefined);
  if (parts.length === 0) return scene;
  return { ...scene, hulls: memoOf(scene.hulls)(parts, () => scene.hulls.concat(...parts)) };
}
