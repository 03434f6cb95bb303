import { createLayer } from '../../scene/create';
import type { Layer } from '../../scene/schema';
import { MapError, type SourceLevel } from '../source-map';
import { backgroundLayers } from './background';
import { propertiesOf, type Context } from './context';
import { readEntities } from './entities';
import type { LayerInstance, Level } from './project';
import { coloredCells, readIntGrid, readTiles } from './tiles';
import type { Atlas } from './tilesets';

const LAYER_TYPES = ['IntGrid', 'AutoLayer', 'Tiles', 'Entities'];

type Contents = Pick<SourceLevel, 'layers' | 'objects'> & { readonly atlas?: Atlas };

function blankLayer(layer: LayerInstance, level: Level, context: Context): Layer {
  const { __identifier: name, __opacity: opacity, layerDefUid, visible } = layer;
  const { parallaxFactorX: x = 0, parallaxFactorY: y = 0, parallaxScaling } = context.layers.get(layerDefUid) ?? {};
  const scrolls = x !== 0 || y !== 0;
  if (scrolls && parallaxScaling)
    context.warn(`Parallax scaling is not supported: layer "${name}" scrolls at its own speed, but keeps its size.`);
  const scrolling =
    scrolls && ({ parallax: [1 - x, 1 - y], parallaxOrigin: [level.pxWid / 2, level.pxHei / 2] } as const);
  // The definition's id is the same in every level and version.
  return createLayer({ id: String(layerDefUid), name, opacity, visible, ...scrolling });
}

async function readLayer(layer: LayerInstance, level: Level, context: Context): Promise<Contents> {
  const { __identifier: name, __type: type, __tilesetDefUid: uid } = layer;
  const blank = blankLayer(layer, level, context);
  const empty = { layers: [blank], objects: [] };
  if (!LAYER_TYPES.includes(type)) {
    context.warn(`Layer "${name}" is not drawn: the type "${type}" is not supported.`);
    return empty;
  }
  if (type === 'Entities') {
    const { objects, sprites } = await readEntities(layer, context);
    return { layers: [{ ...blank, sprites }], objects };
  }
  const hasTiles = layer.autoLayerTiles.length + layer.gridTiles.length > 0;
  if (uid === null || uid === undefined) {
    if (hasTiles) context.warn(`Layer "${name}" has no tileset, so its tiles are not drawn.`);
    if (!layer.intGridCsv.some(Boolean)) return empty;
    return { layers: [{ ...blank, tiles: coloredCells(layer, context) }], objects: [], atlas: context.swatches.atlas };
  }
  const atlas = hasTiles && (await context.atlas(uid));
  return atlas ? { ...readTiles(layer, blank, atlas, context), atlas } : empty;
}

export async function readLevel(level: Level, name: string, context: Context): Promise<SourceLevel> {
  // LDtk lists its layers from the top down.
  const instances = level.layerInstances?.toReversed() ?? [];
  const definitions = new Set<number>();
  for (const { layerDefUid, __identifier } of instances) {
    if (definitions.has(layerDefUid)) throw new MapError(`layer "${__identifier}" has another layer's layerDefUid`);
    definitions.add(layerDefUid);
  }
  const background = await backgroundLayers(level, context);
  const intGrids = instances.filter(({ __type }) => __type === 'IntGrid').map((layer) => readIntGrid(layer, context));
  const contents: Contents[] = [];
  for (const layer of instances) contents.push(await readLayer(layer, level, context));
  const atlases = [...new Set(contents.flatMap(({ atlas }) => atlas ?? []))];
  return {
    id: level.iid ?? String(level.uid),
    name,
    origin: [0, 0],
    size: [level.pxWid, level.pxHei],
    ...(level.__bgColor && { backgroundColor: level.__bgColor }),
    tilesets: atlases.map(({ tileset }) => tileset),
    layers: [...background, ...contents.flatMap(({ layers }) => layers)],
    tiles: atlases.flatMap(({ facts }) => [...facts.values()]),
    intGrids,
    objects: contents.flatMap(({ objects }) => objects),
    properties: propertiesOf(level.fieldInstances),
  };
}
