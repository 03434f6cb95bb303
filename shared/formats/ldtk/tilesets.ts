import { createTileset } from '../../scene/create';
import { isObject } from '../../scene/json';
import type { Tileset } from '../../scene/schema';
import type { Properties, TileFacts } from '../source-map';
import type { TilesetDefinition } from './project';

export interface Atlas {
  readonly tileset: Tileset;
  readonly image: string;
  /** By tile id. */
  readonly facts: ReadonlyMap<number, TileFacts>;
}

/** Custom data is free text. A JSON object gives a property for each key; other text is the property `data`. */
function customProperties(data: string): Properties {
  try {
    const parsed: unknown = JSON.parse(data);
    return isObject(parsed) ? (parsed as Properties) : { data };
  } catch {
    return { data };
  }
}

export function readAtlas(definition: TilesetDefinition, image: string): Atlas {
  const { uid, identifier, tileGridSize, __cWid, __cHei, padding, spacing } = definition;
  const id = String(uid);
  const facts = new Map<number, TileFacts>();
  const factsOf = (tile: number): TileFacts =>
    facts.get(tile) ?? { tileset: id, tile, classes: [], properties: {}, shapes: [] };
  for (const { enumValueId, tileIds } of definition.enumTags)
    for (const tile of tileIds) facts.set(tile, { ...factsOf(tile), classes: [...factsOf(tile).classes, enumValueId] });
  for (const { tileId, data } of definition.customData)
    facts.set(tileId, { ...factsOf(tileId), properties: customProperties(data) });

  const layout = { columns: Math.max(1, __cWid), count: __cWid * __cHei, margin: padding, spacing };
  const tileset = createTileset({ id, name: identifier, image, tileSize: [tileGridSize, tileGridSize], ...layout });
  return { tileset, image, facts };
}
