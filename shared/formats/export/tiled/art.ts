// The layers that the scene has and its map does not.
import type { Point } from '../../../geometry/box';
import type { Layer, Tileset } from '../../../scene/schema';
import type { ExportFile, ExportInput, ExportWarning } from '../exporter';
import { hasParallax, tilesetsOf } from '../layer-art';
import { warnAbout } from '../warnings';
import { type BaseMap, idSpan } from './base';
import { fitsGrid } from './frame';
import { createLooks } from './looks';
import type { Counters, LayerFields, MapLayer, MapObject, MapTileset } from './model';
import { tiledProperties } from './objects';
import { spriteShelf } from './sprites';
import { mapTileset, tileContent } from './tiles';

export interface Art {
  /** Tiled has no layer that holds both tiles and sprites, so one of the scene's may give two. */
  readonly layers: ReadonlyMap<Layer, readonly MapLayer[]>;
  /** What goes below everything. */
  readonly backdrop: readonly MapLayer[];
  readonly tilesets: readonly MapTileset[];
  readonly files: readonly ExportFile[];
  readonly warnings: readonly ExportWarning[];
}

export function plainLayer(next: Counters, name: string, [x, y]: Point = [0, 0]): LayerFields {
  const offset = { offsetx: x || undefined, offsety: y || undefined };
  return { id: next.layer++, name, x: 0, y: 0, visible: true, opacity: 1, ...offset, properties: [] };
}

export function objectLayer(fields: LayerFields, objects: readonly MapObject[]): MapLayer {
  return { ...fields, type: 'objectgroup', draworder: 'index', objects };
}

function fieldsOf(layer: Layer, next: Counters, offset?: Point): LayerFields {
  const { id, name, visible, opacity, tint, blend, parallax, properties } = layer;
  return {
    ...plainLayer(next, name || id, offset),
    visible,
    opacity,
    ...(hasParallax(layer) && { parallaxx: parallax[0], parallaxy: parallax[1] }),
    ...(tint !== '#ffffff' && { tintcolor: tint }),
    ...(blend !== 'normal' && { mode: blend }),
    properties: tiledProperties({}, properties),
  };
}

export async function ownArt(input: ExportInput, map: BaseMap): Promise<Art> {
  const { scene } = input;
  const { frame, next } = map;
  const own = scene.layers.filter(({ id }) => !map.layers.has(id));
  const looks = createLooks(input);
  const warnings: ExportWarning[] = [];

  const firstIds = new Map<Tileset, number>();
  const tilesets: MapTileset[] = [];
  for (const tileset of tilesetsOf(own, scene)) {
    firstIds.set(tileset, next.gid);
    tilesets.push(await mapTileset(tileset, next.gid, looks));
    next.gid += idSpan(tileset);
  }

  function tileLayers(layer: Layer): MapLayer[] {
    if (!layer.tiles) return [];
    if (!fitsGrid(layer.tiles.grid, frame.grid)) {
      warnings.push(warnAbout('Layer', layer, "has a grid other than the map's, so its tiles are left out."));
      return [];
    }
    const { content, offset, lost } = tileContent(layer.tiles, firstIds, frame);
    if (lost > 0) warnings.push(warnAbout('Layer', layer, `loses ${lost} of its tiles, which lie outside the map.`));
    return [{ ...fieldsOf(layer, next, offset), ...content }];
  }

  const shelf = spriteShelf(map, looks);
  // Few loaders paint a map's background colour, and there it is part of the lit art.
  const backdrop = map.isNew ? [objectLayer(plainLayer(next, 'Background'), [shelf.backdrop(scene)])] : [];
  const layers = new Map<Layer, MapLayer[]>();
  for (const layer of own) {
    const parts = tileLayers(layer);
    if (layer.sprites.length > 0) parts.push(objectLayer(fieldsOf(layer, next), await shelf.objectsOf(layer)));
    layers.set(layer, parts);
  }
  return { layers, backdrop, tilesets: [...tilesets, ...shelf.tilesets()], files: looks.files, warnings };
}
