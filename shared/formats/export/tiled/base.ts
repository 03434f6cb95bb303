// The map that an export adds to: the linked one, or else a new one.
import { strFromU8 } from 'fflate';
import type { Point } from '../../../geometry/box';
import { isStaggered } from '../../../scene/grid';
import type { Layer, Scene, Tileset } from '../../../scene/schema';
import { folderOf, pathFrom } from '../../paths';
import { uniqueIds } from '../../unique-ids';
import { mapSchema, type TiledLayer } from '../../tiled/document';
import { flatLayers } from '../../tiled/groups';
import { load } from '../../tiled/load';
import { gridOf } from '../../tiled/tile-layer';
import type { ExportInput, LinkedMap } from '../exporter';
import { hasParallax } from '../layer-art';
import { emptyMapText } from './elements';
import { newFrame } from './frame';
import { rewriteJson } from './json';
import type { Additions, Counters, MapFrame } from './model';
import { tiledProperties } from './objects';
import { rewriteXml } from './xml';

export interface BaseMap {
  readonly path: string;
  readonly isNew: boolean;
  readonly frame: MapFrame;
  readonly next: Counters;
  /** In the world. A map has one for all its layers. */
  readonly parallaxOrigin: Point;
  /** By their ids in the scene: each as the map has it, and the index of the top-level layer or group that holds it. */
  readonly layers: ReadonlyMap<string, { readonly original: Layer; readonly index: number }>;
  textWith(additions: Additions): string;
}

/** How many tile ids a tileset takes up. */
export const idSpan = ({ count, images }: Tileset): number =>
  images.reduce((most, { tile }) => Math.max(most, tile + 1), Math.max(1, count));

export function baseMap({ scene, name, map }: ExportInput): Promise<BaseMap> | BaseMap {
  return map && !/\.ldtk$/i.test(map.path) ? linkedMap(scene, name, map) : newMap(scene, name);
}

function newMap(scene: Scene, name: string): BaseMap {
  const frame = newFrame(scene);
  const { grid, size, zero } = frame;
  const parallaxOrigin = scene.layers.find(hasParallax)?.parallaxOrigin ?? zero;
  const attributes = {
    ...{ version: '1.8', orientation: grid.type, renderorder: grid.order, infinite: 0 },
    ...{ width: size[0], height: size[1], tilewidth: grid.cellSize[0], tileheight: grid.cellSize[1] },
    ...(isStaggered(grid) && { staggeraxis: grid.staggerAxis, staggerindex: grid.staggerIndex }),
    ...(grid.type === 'hexagonal' && { hexsidelength: grid.hexSide }),
    ...{ parallaxoriginx: parallaxOrigin[0] - zero[0], parallaxoriginy: parallaxOrigin[1] - zero[1] },
  };
  const text = emptyMapText(attributes, tiledProperties({ worldX: zero[0], worldY: zero[1] }, scene.properties));
  return {
    path: `${name}.tmx`,
    isNew: true,
    frame,
    next: { layer: 1, object: 1, gid: 1 },
    parallaxOrigin,
    layers: new Map(),
    textWith: (additions) => rewriteXml(text, additions, (path) => path),
  };
}

const withDescendants = (layer: TiledLayer): TiledLayer[] => [layer, ...layer.layers.flatMap(withDescendants)];
const nextId = (items: readonly { id?: number | undefined }[]): number =>
  items.reduce((most, { id = 0 }) => Math.max(most, id), items.length) + 1;

/** A world's levels have their maps' paths as ids. */
function pathOfLevel({ path, level }: LinkedMap): string {
  if (!/\.world$/i.test(path)) return path;
  if (level && /\.\w+$/.test(level)) return pathFrom(path, level);
  throw new Error(`Set link.level to the file name of one of the maps in ${path.slice(folderOf(path).length)}.`);
}

async function linkedMap(scene: Scene, name: string, link: LinkedMap): Promise<BaseMap> {
  const path = pathOfLevel(link);
  const bytes = link.read(path);
  const map = await load('map', mapSchema, path, { files: { bytes: () => bytes }, warn: () => {} });
  const text = strFromU8(await bytes);
  const isXml = /^\s*</.test(text);
  // Not the map's own name, which could be that of one of the bake's JSON files.
  const copy = `${name}.${isXml ? 'tmx' : 'tmj'}`;
  if (copy.toLowerCase() === path.toLowerCase())
    throw new Error(`The export would replace the linked map, ${copy}. Export to another folder.`);
  const all = map.layers.flatMap(withDescendants);
  const lastFirstId = Math.max(0, ...map.tilesets.map(({ firstgid }) => firstgid));
  // Unlinking gives the map's layers one more underscore than any that an earlier map left in the scene.
  const prefix = scene.layers.reduce((longest, { id }) => {
    const found = /^_*layer:/.exec(id)?.[0] ?? '';
    return found.length > longest.length ? found : longest;
  }, '');
  const layerId = uniqueIds();
  const indices = new Map(
    map.layers.flatMap((top, index) =>
      flatLayers({ ...map, layers: [top] }).map(({ source, name }) => [
        layerId(String(source.id || name || 'layer')),
        index,
      ]),
    ),
  );
  const layers = (await link.layers(path)).map(
    (original) => [prefix + original.id, { original, index: indices.get(original.id) ?? 0 }] as const,
  );
  return {
    path: copy,
    isNew: false,
    frame: { grid: gridOf(map, [0, 0]), size: [map.width, map.height], infinite: map.infinite, zero: [0, 0] },
    next: {
      layer: nextId(all),
      object: nextId(all.flatMap(({ objects }) => objects)),
      gid: lastFirstId + Math.max(1, ...scene.tilesets.map(idSpan)),
    },
    parallaxOrigin: [map.parallaxoriginx, map.parallaxoriginy],
    layers: new Map(layers),
    textWith: (additions) =>
      (isXml ? rewriteXml : rewriteJson)(text, additions, (reference) =>
        // Tiled's own resources, and URLs, are no paths.
        /^$|^:|^[a-z]{2,}:/i.test(reference) ? reference : pathFrom(path, reference),
      ),
  };
}
