import { applyAffine, compose, translation, type Affine } from '../../geometry/affine';
import type { Point } from '../../geometry/box';
import { rounded } from '../../geometry/polygon';
import { ID_MASK } from '../../scene/cells';
import { createSprite } from '../../scene/create';
import type { Sprite } from '../../scene/schema';
import { spriteCorners } from '../../scene/sprite';
import { tileArt, tileFrames } from '../../scene/tiles';
import type { SourceObject } from '../source-map';
import { isometricOriginX } from './bounds';
import { warnOfLayer, warnOfUnknownTiles, type MapContext } from './context';
import type { TiledMap, TiledObject } from './document';
import type { FlatLayer } from './groups';
import { outlineOf } from './outline';
import { offHalfPixel, placeTile } from './placement';
import { classOf, findTile, type FoundTile } from './tilesets';

/** On an isometric map, objects are measured along the grid's two axes, a cell's height to each cell. */
function projectionOf(map: TiledMap, offset: Point): Affine {
  if (map.orientation !== 'isometric') return translation(offset);
  const across = map.tilewidth / (2 * map.tileheight);
  return compose(translation(offset), [across, 0.5, -across, 0.5, isometricOriginX(map), 0]);
}

function lookOf({ tileset: { drawn }, tile, art }: FoundTile): Pick<Sprite, 'image'> & Partial<Sprite> {
  const frames = tileFrames(drawn, tile)?.flatMap(({ tile: shown, duration }) => {
    const frame = tileArt(drawn, shown);
    return frame ? [{ image: frame.image, source: frame.source, duration }] : [];
  });
  return {
    image: art.image,
    source: art.source,
    filter: drawn.filter,
    ...(drawn.colorKey && { colorKey: drawn.colorKey }),
    ...(frames?.length && { frames }),
  };
}

type Named = Pick<SourceObject, 'id' | 'name' | 'layer'>;

function shapeObject(named: Named, object: TiledObject, projection: Affine): SourceObject {
  const properties = { ...(object.text && { text: object.text.text }), ...object.properties };
  return { ...named, class: classOf(object), outline: outlineOf(object, projection), properties };
}

function tileObject(named: Named, object: TiledObject, { tileset, tile }: FoundTile, sprite: Sprite): SourceObject {
  const facts = tileset.tiles.get(tile);
  return {
    ...named,
    class: classOf(object) || classOf(facts),
    outline: { points: spriteCorners(sprite, undefined).map(rounded), open: false },
    properties: { ...facts?.properties, ...object.properties },
    tile: { tileset: tileset.drawn.id, tile },
  };
}

/** The layer's objects, and the sprites of those that are tiles, bottom first. */
export async function readObjects(
  { source, name, offset }: FlatLayer,
  context: MapContext,
): Promise<{ objects: SourceObject[]; sprites: Sprite[] }> {
  const { map, tilesets: mapTilesets } = context;
  const projection = projectionOf(map, offset);
  const objects: SourceObject[] = [];
  const drawn: { sprite: Sprite; y: number }[] = [];
  const unknown = new Set<number>();
  for (const instance of source.objects) {
    const { object, tilesets } = await context.withTemplate({ object: instance, tilesets: mapTilesets });
    // Objects have had ids since Tiled 0.11.
    const named = { id: context.objectId(String(object.id || name)), name: object.name ?? '', layer: name };
    const found = object.gid ? findTile(tilesets, object.gid) : undefined;
    if (!found) {
      if (object.gid) unknown.add(object.gid & ID_MASK);
      if (object.text) warnOfLayer(context, name, 'text objects are not drawn');
      objects.push(shapeObject(named, object, projection));
      continue;
    }
    const at = applyAffine(projection, [object.x ?? 0, object.y ?? 0]);
    const opacity = object.visible === false ? 0 : (object.opacity ?? 1);
    const sprite = createSprite({
      id: named.id,
      name: named.name,
      opacity,
      ...lookOf(found),
      ...placeTile(object, found, at, map),
    });
    const whole = tileObject(named, object, found, sprite);
    const properties = { ...(whole.class && { class: whole.class }), ...whole.properties };
    objects.push(whole);
    const position = offHalfPixel(sprite.position);
    drawn.push({
      sprite: { ...sprite, position, ...(Object.keys(properties).length > 0 && { properties }) },
      y: at[1],
    });
  }
  warnOfUnknownTiles(context, name, [...unknown]);
  if (source.draworder !== 'index') drawn.sort((a, b) => a.y - b.y);
  return { objects, sprites: drawn.map(({ sprite }) => sprite) };
}
