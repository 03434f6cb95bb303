import type { TiledMap } from './document';
import type { Reading } from './load';
import type { WholeObject } from './templates';
import type { NumberedTileset } from './tilesets';

/** What the layers of one map are read with. */
export interface MapContext {
  readonly path: string;
  readonly map: TiledMap;
  readonly reading: Reading;
  /** In the order of their first ids. */
  readonly tilesets: readonly NumberedTileset[];
  readonly withTemplate: (instance: WholeObject) => Promise<WholeObject>;
  /** `wanted`, with a number added if an earlier object or sprite has it. */
  readonly objectId: (wanted: string) => string;
}

/** `layer` is its name. */
export function warnOfLayer({ path, reading }: MapContext, layer: string, problem: string): void {
  reading.warn(`${path}: layer "${layer}": ${problem}.`);
}

const MOST_NAMED = 5;

export function warnOfUnknownTiles(context: MapContext, layer: string, ids: readonly number[]): void {
  if (ids.length === 0) return;
  const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : '';
  warnOfLayer(context, layer, `no tileset has a picture for tile ${ids.slice(0, MOST_NAMED).join(', ')}${more}`);
}
