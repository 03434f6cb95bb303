// Rules for a map that has none, from its collision shapes and names.
import type { BlockRule, Json, LightRule, Rules } from '../../scene/schema';
import type { Properties, SourceMap } from '../source-map';
import { isSet, type Blocks } from './blocking';
import { byClass, distinct, levelsOf, ruleChoices, type RuleChoices } from './choices';
import { classOf, factsOf, judgeTiles } from './facts';
import { colorFrom, lengthFrom } from './lights';
import { presetFor, soundsForeground, soundsLikeColor, soundsLikeMatter, soundsLikeRadius } from './names';
import { soundsOpen, soundsSolid } from './names';
import { remembering } from './remembering';

export interface Guess {
  readonly rules: Rules;
  /** A sentence for each rule. */
  readonly notes: readonly string[];
}

/** A radius that never exceeds this many units, nor one and a half cells, is taken to count cells. */
const MOST_CELLS = 20;

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/** The size of the map's cells in world units, which lights and blur are scaled to. */
export function cellSizeOf({ intGrids, layers }: SourceMap): number {
  const tiles = intGrids.at(0)?.cells ?? layers.find((layer) => layer.tiles)?.tiles;
  return tiles ? Math.min(...tiles.grid.cellSize) : 32;
}

function guessIntGrids({ intGrids }: RuleChoices): Blocks {
  return intGrids.flatMap(({ name, values }): Blocks => {
    if (soundsOpen(name)) return [];
    // In a layer made for collisions a value blocks unless it says otherwise; so does the only value of the only grid.
    const isForWalls = soundsSolid(name) || (intGrids.length === 1 && values.length === 1);
    const solid = values.filter((value) => (isForWalls ? !soundsOpen(value) : soundsLikeMatter(value)));
    return solid.length > 0 ? [{ by: 'intGrid', layer: name, values: solid }] : [];
  });
}

/** Collision shapes count in every layer but the scenery, which is named one by one only if there is some. */
function guessCollision(map: SourceMap, choices: RuleChoices, isScenery: (layer: string) => boolean): Blocks {
  if (!choices.hasCollision) return [];
  const shaped = [...layersWithShapes(map)];
  if (!shaped.some(isScenery)) return [{ by: 'collision' }];
  return shaped.filter((layer) => !isScenery(layer)).map((layer) => ({ by: 'collision', layer }));
}

function guessBlocks(map: SourceMap, choices: RuleChoices): Blocks {
  const levels = levelsOf(map);
  const scrolling = levels.flatMap(({ layers }) =>
    layers.filter(({ parallax }) => parallax.some((rate) => rate !== 1)),
  );
  const isScenery = (layer: string): boolean => scrolling.some(({ name }) => name === layer) || soundsForeground(layer);
  const isWalls = (layer: string): boolean => soundsSolid(layer) && !isScenery(layer);
  const flags = levels.flatMap(({ objects }) =>
    objects.flatMap(({ properties }) => Object.keys(properties).filter((key) => properties[key] === true)),
  );
  const properties = distinct([...choices.tileProperties, ...flags]).filter(soundsSolid);
  const objectClasses = choices.objectClasses.map(({ name }) => name).filter(soundsSolid);
  const grids = guessIntGrids(choices);
  const tiles = [
    ...choices.tileLayers.filter(isWalls).map((layer): BlockRule => ({ by: 'layer', layer })),
    ...choices.tileClasses.filter(soundsSolid).map((name): BlockRule => ({ by: 'class', class: name })),
  ];
  return [
    ...guessCollision(map, choices, isScenery),
    // The tiles that LDtk paints from an IntGrid overhang its cells, and include its ladders.
    ...(grids.length > 0 ? grids : tiles),
    ...properties.map((property): BlockRule => ({ by: 'property', property })),
    ...choices.objectLayers.filter(isWalls).map((layer): BlockRule => ({ by: 'objects', layer })),
    ...objectClasses.map((name): BlockRule => ({ by: 'objects', class: name })),
  ];
}

/** The names of the layers in which some tile has a collision shape. */
function layersWithShapes(map: SourceMap): Set<string> {
  const names = new Set<string>();
  for (const level of levelsOf(map)) {
    for (const { name, tiles } of level.layers) {
      const isShaped = tiles && judgeTiles(level, tiles, ({ facts }) => facts?.shapes.length);
      if (isShaped && tiles.chunks.some(({ cells }) => cells.some((cell) => isShaped(cell)))) names.add(name);
    }
    for (const { layer, tile } of level.objects) {
      if (tile && factsOf(level, tile.tileset, tile.tile)?.shapes.length) names.add(layer);
    }
  }
  return names;
}

function mappedProperties(all: readonly Properties[], cellSize: number): Omit<LightRule, 'preset'> {
  const keys = distinct(all.flatMap(Object.keys));
  const holds = (key: string, read: (value: Json) => unknown): boolean =>
    all.some((one) => read(one[key]) !== undefined);
  const colorProperty = keys.find((key) => soundsLikeColor(key) && holds(key, colorFrom));
  const radiusProperty = keys.find((key) => soundsLikeRadius(key) && holds(key, lengthFrom));
  const limit = Math.min(MOST_CELLS, 1.5 * cellSize);
  const inCells = radiusProperty !== undefined && all.every((one) => (lengthFrom(one[radiusProperty]) ?? 0) <= limit);
  return {
    ...(colorProperty && { colorProperty }),
    ...(radiusProperty && { radiusProperty }),
    radiusScale: inCells ? cellSize : 1,
  };
}

function guessLights(map: SourceMap): LightRule[] {
  const levels = levelsOf(map);
  const cellSize = cellSizeOf(map);
  const classes = byClass([
    ...levels.flatMap(({ tiles }) => tiles),
    ...levels.flatMap(({ objects }) => objects.map((object) => ({ ...object, classes: [classOf(object)] }))),
  ]);
  const named = [...classes].flatMap(([name, all]) => {
    const preset = presetFor(name);
    return preset ? [{ class: name, preset, ...mappedProperties(all, cellSize) }] : [];
  });
  const flagged = map.tiles.flatMap(({ tileset, tile, classes, properties }) => {
    const preset = Object.keys(properties)
      .filter((key) => isSet(properties[key]))
      .map(presetFor)
      .find(Boolean);
    const name = map.tilesets.find(({ id }) => id === tileset)?.name;
    if (!preset || classes.some(presetFor)) return [];
    return [{ tileset: name, tile, preset, ...mappedProperties([properties], cellSize) }];
  });
  return [...named, ...flagged];
}

function blockNote(rule: BlockRule): string {
  switch (rule.by) {
    case 'layer':
      return `The layer "${rule.layer}" blocks light.`;
    case 'class':
      return `Tiles of class "${rule.class}" block light.`;
    case 'property':
      return `Whatever has the property "${rule.property}" blocks light.`;
    case 'tiles':
      return `Some tiles of "${rule.tileset}" block light.`;
    case 'collision':
      return `Tile collision shapes${rule.layer ? ` in "${rule.layer}"` : ''} block light.`;
    case 'objects':
      return `Objects ${rule.layer ? `in "${rule.layer}"` : `of class "${rule.class ?? ''}"`} block light.`;
    case 'intGrid':
      return `In "${rule.layer}", ${quoted(rule.values)} block${rule.values.length > 1 ? '' : 's'} light.`;
  }
}

function lightNote(rule: LightRule): string {
  const source = rule.class ? `"${rule.class}"` : `Tile ${rule.tile ?? ''} of "${rule.tileset ?? ''}"`;
  const color = rule.colorProperty ? `, with its colour from "${rule.colorProperty}"` : '';
  const radius = rule.radiusProperty ? `${color ? ' and' : ', with'} its radius from "${rule.radiusProperty}"` : '';
  return `${source} gives light as the preset "${rule.preset}"${color}${radius}${rule.radiusScale === 1 ? '' : ', in cells'}.`;
}

export const guessRules = remembering((map: SourceMap): Guess => {
  const choices = ruleChoices(map);
  const blocks = guessBlocks(map, choices);
  const lights = guessLights(map);
  const foreground = choices.layers.filter(soundsForeground);
  const notes = [
    ...(blocks.length > 0
      ? blocks.map(blockNote)
      : ['No collision shape or name says what blocks light. Tick a layer, or pick the walls’ tiles.']),
    ...(lights.length > 0 ? lights.map(lightNote) : ['No name says what gives light.']),
    ...foreground.map((name) => `The layer "${name}" is foreground, and is not lit.`),
  ];
  return { rules: { blocks, lights, foreground }, notes };
});
