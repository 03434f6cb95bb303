// Looking things up in a level.
import { memoised } from '../../scene/memo';
import { cellLookup } from '../cell-lookup';
import type { Tiles } from '../../scene/schema';
import { tileOf, type Tile } from '../../scene/tiles';
import type { SourceLevel, SourceObject, TileFacts } from '../source-map';

/** An object with no class goes by its name, as in the many maps whose authors never set one. */
export const classOf = (object: SourceObject): string => object.class || object.name;

/** A rule that names a group covers the layers in it, and one that names no layer covers all. */
export const covers = (named: string | undefined, layer: string): boolean =>
  named === undefined || layer === named || layer.startsWith(`${named}/`);

const indexOf = memoised(
  (tiles: readonly TileFacts[]) => new Map(tiles.map((facts) => [`${facts.tile} ${facts.tileset}`, facts])),
);

export function factsOf({ tiles }: SourceLevel, tileset: string, tile: number): TileFacts | undefined {
  return indexOf(tiles).get(`${tile} ${tileset}`);
}

export interface KnownTile extends Tile {
  readonly facts: TileFacts | undefined;
}

/** Judges each value that a layer's cells take, once. Empty cells give undefined. */
export function judgeTiles<Value>(
  level: SourceLevel,
  tiles: Tiles,
  judge: (tile: KnownTile, cell: number) => Value | undefined,
): (cell: number) => Value | undefined {
  return cellLookup((cell) => {
    const shown = tileOf(tiles, level.tilesets, cell);
    return shown && judge({ ...shown, facts: factsOf(level, shown.tileset.id, shown.tile) }, cell);
  });
}

/** The IntGrids and tile layers, by the source's id. */
export function cellLayers({ intGrids, layers }: SourceLevel): Map<string, Tiles> {
  const found = new Map(intGrids.map(({ id, cells }) => [id, cells]));
  for (const { id, tiles } of layers) if (tiles && !found.has(id)) found.set(id, tiles);
  return found;
}

/** An IntGrid value with no name goes by its number. */
export const valueName = ({ value, name }: { value: number; name: string }): string => name || String(value);
