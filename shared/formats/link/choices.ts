// What a map offers to make rules from.
import type { Properties, SourceLevel, SourceMap } from '../source-map';
import { isSet } from './blocking';
import { classOf, valueName } from './facts';

export interface RuleChoices {
  /** The names of the drawn layers, bottom first. */
  readonly layers: readonly string[];
  /** Those of them that have cells. */
  readonly tileLayers: readonly string[];
  readonly tileClasses: readonly string[];
  readonly tileProperties: readonly string[];
  readonly hasCollision: boolean;
  readonly objectLayers: readonly string[];
  readonly objectClasses: readonly { readonly name: string; readonly properties: readonly string[] }[];
  readonly intGrids: readonly { readonly name: string; readonly values: readonly string[] }[];
}

export const distinct = (names: readonly string[]): string[] => [...new Set(names)].filter((name) => name !== '');

/** Rules apply to a map's neighbours too, so their names count. */
export const levelsOf = (map: SourceMap): SourceLevel[] => [map, ...map.neighbours.map(({ level }) => level)];

/** The properties of each thing, under each of its classes. */
export function byClass(
  things: readonly { classes: readonly string[]; properties: Properties }[],
): Map<string, Properties[]> {
  const found = new Map<string, Properties[]>();
  for (const { classes, properties } of things) {
    for (const name of distinct(classes)) {
      const list = found.get(name) ?? [];
      list.push(properties);
      found.set(name, list);
    }
  }
  return found;
}

export function ruleChoices(map: SourceMap): RuleChoices {
  const levels = levelsOf(map);
  const layers = levels.flatMap((level) => level.layers);
  const tiles = [...new Set(levels.flatMap((level) => level.tiles))];
  const objects = levels.flatMap((level) => level.objects);
  const grids = new Map(levels.flatMap((level) => level.intGrids).map(({ name, values }) => [name, values]));
  const classes = byClass(objects.map((object) => ({ classes: [classOf(object)], properties: object.properties })));
  return {
    layers: distinct(layers.map(({ name }) => name)),
    tileLayers: distinct(layers.filter((layer) => layer.tiles).map(({ name }) => name)),
    tileClasses: distinct(tiles.flatMap((facts) => facts.classes)),
    tileProperties: distinct(
      tiles.flatMap(({ properties }) => Object.keys(properties).filter((name) => isSet(properties[name]))),
    ),
    hasCollision: tiles.some(({ shapes }) => shapes.length > 0),
    objectLayers: distinct(objects.map(({ layer }) => layer)),
    objectClasses: [...classes].map(([name, all]) => ({ name, properties: distinct(all.flatMap(Object.keys)) })),
    intGrids: [...grids].map(([name, values]) => ({ name, values: distinct(values.map(valueName)) })),
  };
}
