import { SceneError } from './error';
import { isObject } from './json';
import { LIMITS } from './limits';

/** Visits whatever looks like an entity in a file that has not been validated yet. */
function forEachEntity(
  file: Record<string, unknown>,
  visit: (entity: Record<string, unknown>, kind: string, index: number, layer?: number) => void,
): void {
  const visitList = (list: unknown, kind: string, layer?: number): void => {
    if (!Array.isArray(list)) return;
    list.forEach((entity: unknown, index) => {
      if (!isObject(entity)) return;
      visit(entity, kind, index, layer);
      if (kind === 'layer') visitList(entity.sprites, 'sprite', index);
    });
  };
  visitList(file.tilesets, 'tileset');
  visitList(file.presets, 'preset');
  visitList(file.prefabs, 'prefab');
  visitList(file.markers, 'marker');
  visitList(file.props, 'prop');
  visitList(file.zones, 'zone');
  visitList(file.lights, 'light');
  visitList(file.hulls, 'hull');
  visitList(file.layers, 'layer');
}

/** Runs before validation, whose time grows with the counts. */
export function checkCounts(file: Record<string, unknown>): Record<'sprites' | 'markers', number> {
  const length = (list: unknown): number => (Array.isArray(list) ? list.length : 0);
  const layers = Array.isArray(file.layers) ? file.layers.filter(isObject) : [];
  const sprites = layers.reduce((sum, layer) => sum + length(layer.sprites), 0);
  const counts = [
    ['lights', length(file.lights)],
    ['hulls', length(file.hulls)],
    ['markers', length(file.markers)],
    ['props', length(file.props)],
    ['terrainChunks', isObject(file.terrain) ? length(file.terrain.edits) : 0],
    ['zones', length(file.zones)],
    ['groups', length(file.groups)],
    ['presets', length(file.presets)],
    ['prefabs', length(file.prefabs)],
    ['tilesets', length(file.tilesets)],
    ['chunks', layers.reduce((sum, { tiles }) => sum + (isObject(tiles) ? length(tiles.chunks) : 0), 0)],
    ['layers', length(file.layers)],
    ['sprites', sprites],
  ] as const;
  for (const [kind, count] of counts) {
    if (count > LIMITS[kind]) throw new SceneError(`The scene has ${count} ${kind}; the limit is ${LIMITS[kind]}`);
  }
  return { sprites, markers: length(file.markers) };
}

function pathsWithId(file: Record<string, unknown>, id: string): string[] {
  const paths: string[] = [];
  forEachEntity(file, (entity, kind, index, layer) => {
    if (entity.id === id) paths.push(`${layer === undefined ? '' : `layers[${layer}].`}${kind}s[${index}]`);
  });
  return paths;
}

function completeIdsAmong(file: Record<string, unknown>): void {
  const taken = new Set<string>();
  let unnamed = 0;
  forEachEntity(file, ({ id }) => {
    if (id === undefined) unnamed++;
    if (typeof id !== 'string') return;
    // One look-up for both the test and the insertion.
    if (taken.size === taken.add(id).size) {
      const [first, second] = pathsWithId(file, id);
      throw new SceneError(`Duplicate id ${JSON.stringify(id)}: both ${first} and ${second} have it`);
    }
  });
  if (unnamed === 0) return;
  forEachEntity(file, (entity, kind, index, layer) => {
    if (entity.id !== undefined) return;
    let id = layer === undefined ? `${kind}-${index}` : `${kind}-${layer}-${index}`;
    // A saved file spells out its derived ids, and an entity typed in above them would derive one of those.
    while (taken.has(id)) id += '_';
    entity.id = id;
  });
}

/**
 * Refuses an id that is used twice, and gives each entity without one an id that is the same on every load. Presets,
 * prefabs and tilesets come from other files, so each has ids of its own: a light and a preset may both be "torch".
 */
export function completeIds({ presets, prefabs, tilesets, ...entities }: Record<string, unknown>): void {
  for (const lists of [{ presets }, { prefabs }, { tilesets }, entities]) completeIdsAmong(lists);
}
