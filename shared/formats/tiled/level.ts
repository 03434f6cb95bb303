// One Tiled map, in the terms of a scene.
import * as z from 'zod';
import { boxAt } from '../../geometry/box';
import { createLayer, createSprite } from '../../scene/create';
import { LIMITS } from '../../scene/limits';
import { layerSchema, type Layer, type Sprite } from '../../scene/schema';
import { folderOf } from '../paths';
import { MapError, type SourceLevel, type SourceObject } from '../source-map';
import { uniqueIds } from '../unique-ids';
import { paintedChunks, pictureBounds } from './bounds';
import { withClassDefaults } from './classes';
import { warnOfLayer, type MapContext } from './context';
import { mapSchema, type TiledMap } from './document';
import { flatLayers, type FlatLayer } from './groups';
import { load, type Reading } from './load';
import { readObjects } from './object-layer';
import { offHalfPixel } from './placement';
import { templateFiller } from './templates';
import { readTiles } from './tile-layer';
import { findImage, tileFacts, tilesetShelf, type NumberedTileset } from './tilesets';

async function imageSprites(
  { source, name, offset }: FlatLayer,
  layerId: string,
  context: MapContext,
): Promise<Sprite[]> {
  const found = await findImage(source, context.path, `layer "${name}"`, context.reading);
  if (!found) return [];
  const { repeatx, repeaty, transparentcolor } = source;
  const sprite = createSprite({
    id: context.objectId(`image-${layerId}`),
    name: source.name,
    image: found.image,
    position: offHalfPixel(offset),
    filter: 'nearest',
    ...(transparentcolor && { colorKey: transparentcolor.rgb }),
    ...((repeatx || repeaty) && { repeat: repeatx && repeaty ? 'both' : repeatx ? 'x' : 'y' }),
  });
  return [sprite];
}

function emptyLayer(
  { name, visible, opacity, tint, parallax, mode, properties }: FlatLayer,
  id: string,
  context: MapContext,
): Layer {
  const { data: blend } = layerSchema.shape.blend.safeParse(mode);
  if (!blend) warnOfLayer(context, name, `the blend mode "${mode}" is not supported, so it is drawn as normal`);
  return createLayer({
    id,
    name,
    visible,
    opacity,
    tint,
    parallax,
    parallaxOrigin: [context.map.parallaxoriginx, context.map.parallaxoriginy],
    blend,
    ...(Object.keys(properties).length > 0 && { properties }),
  });
}

async function readLayers(
  flat: readonly FlatLayer[],
  context: MapContext,
): Promise<Pick<SourceLevel, 'layers' | 'objects'>> {
  const layerId = uniqueIds();
  const layers: Layer[] = [];
  const objects: SourceObject[][] = [];
  for (const layer of flat) {
    const { source, name } = layer;
    // Layers have had ids since Tiled 1.2.
    const empty = emptyLayer(layer, layerId(String(source.id || name || 'layer')), context);
    if (source.type === 'tilelayer') layers.push({ ...empty, tiles: readTiles(layer, context) });
    else if (source.type === 'imagelayer')
      layers.push({ ...empty, sprites: await imageSprites(layer, empty.id, context) });
    else if (source.type === 'objectgroup') {
      const read = await readObjects(layer, context);
      layers.push({ ...empty, sprites: read.sprites });
      objects.push(read.objects);
    } else warnOfLayer(context, name, `the type "${source.type}" is not supported`);
  }
  return { layers, objects: objects.flat() };
}

async function levelOf(map: TiledMap, path: string, reading: Reading): Promise<SourceLevel> {
  const flat = flatLayers(map);
  if (flat.length > LIMITS.layers) throw new MapError(`${path} has more than ${LIMITS.layers} layers`);
  const shelf = tilesetShelf(reading, uniqueIds());
  const tilesets: NumberedTileset[] = [];
  for (const entry of map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid))
    tilesets.push(await shelf.take(entry, path));
  const withTemplate = templateFiller(path, shelf, reading);
  const { layers, objects } = await readLayers(flat, {
    path,
    map,
    reading,
    tilesets,
    withTemplate,
    objectId: uniqueIds(),
  });
  const cells = map.infinite ? paintedChunks(layers) : boxAt([0, 0], [map.width, map.height]);
  return {
    id: '',
    name: path.slice(folderOf(path).length).replace(/\.\w+$/, ''),
    ...pictureBounds(
      map,
      cells,
      flat.map(({ offset }) => offset),
    ),
    ...(map.backgroundcolor?.alpha && { backgroundColor: map.backgroundcolor.rgb }),
    tilesets: shelf.all().map(({ drawn }) => drawn),
    layers,
    tiles: shelf.all().flatMap(tileFacts),
    intGrids: [],
    objects,
    properties: map.properties,
  };
}

export async function readLevel(path: string, reading: Reading): Promise<SourceLevel> {
  const map = await load('map', mapSchema, path, reading);
  try {
    return await withClassDefaults(await levelOf(map, path, reading), path, reading);
  } catch (error) {
    // Values that are each within bounds can still add up to more than a scene holds.
    if (!(error instanceof z.core.$ZodError)) throw error;
    const [issue] = error.issues;
    throw new MapError(`${path} does not fit in a scene: ${issue.path.join('.')}: ${issue.message}`, { cause: error });
  }
}
