import type { Tileset } from '../../scene/schema';
import type { SourceLevel } from '../source-map';
import { judgeTiles } from './facts';

/** The ids, in order, of the tiles of one tileset that a level's cells and objects show. */
export function usedTiles(level: SourceLevel, { id }: Tileset): number[] {
  const used = new Set(level.objects.flatMap(({ tile }) => (tile?.tileset === id ? [tile.tile] : [])));
  for (const { tiles } of level.layers) {
    if (!tiles) continue;
    const note = judgeTiles(level, tiles, ({ tileset, tile }) => tileset.id === id && used.add(tile));
    for (const { cells } of tiles.chunks) for (const cell of cells) note(cell);
  }
  return [...used].sort((a, b) => a - b);
}
