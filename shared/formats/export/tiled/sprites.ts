// Sprites as tile objects, all of one collection of images.
import type { Point } from '../../../geometry/box';
import { FLIP_X, FLIP_Y } from '../../../scene/cells';
import { drawOrder } from '../../../scene/layer-view';
import type { Layer, Scene, Sprite } from '../../../scene/schema';
import { spriteCorners, spriteSize } from '../../../scene/sprite';
import type { BaseMap } from './base';
import type { Looks } from './looks';
import type { ImageFields, MapObject, MapTile, MapTileset } from './model';
import { placedObject } from './objects';
import { animationFrame } from './tiles';

export interface SpriteShelf {
  objectsOf(layer: Layer): Promise<MapObject[]>;
  /** The scene's background colour, stretched over its region. */
  backdrop(scene: Scene): MapObject;
  /** None if no sprite was asked for. */
  tilesets(): MapTileset[];
}

/** Takes every tile id from the map's next free one on, so other tilesets must be numbered first. */
export function spriteShelf(map: BaseMap, looks: Looks): SpriteShelf {
  const firstgid = map.next.gid;
  const tiles = new Map<string, MapTile & ImageFields>();

  function tileOf(image: ImageFields, animation?: MapTile['animation']): number {
    const key = JSON.stringify([image.image, animation]);
    const tile = tiles.get(key) ?? { id: tiles.size, ...image, animation };
    tiles.set(key, tile);
    return tile.id;
  }

  async function objectOf(sprite: Sprite, image: ImageFields): Promise<MapObject> {
    const { id, name, properties, rotation, flipX, flipY, frames } = sprite;
    const animation = [];
    for (const frame of frames ?? []) {
      const tileid = tileOf(await looks.imageOf({ ...sprite, image: frame.image, source: frame.source }));
      animation.push(animationFrame(tileid, frame.duration));
    }
    const size: Point = [image.imagewidth, image.imageheight];
    const [width, height] = spriteSize(sprite, size);
    const flips = (flipX ? FLIP_X : 0) + (flipY ? FLIP_Y : 0);
    const gid = firstgid + tileOf(image, frames && animation) + flips;
    // Tiled turns a tile object about its bottom-left corner.
    const object = placedObject(map, { id, name, properties }, '', spriteCorners(sprite, size)[3]);
    return { ...object, gid, width, height, rotation };
  }

  return {
    async objectsOf(layer) {
      const sizes = new Map<string, Point>();
      for (const { image } of layer.sprites) {
        const { imagewidth, imageheight } = await looks.imageOf({ image });
        sizes.set(image, [imagewidth, imageheight]);
      }
      const objects: MapObject[] = [];
      for (const sprite of drawOrder(layer, sizes)) objects.push(await objectOf(sprite, await looks.imageOf(sprite)));
      return objects;
    },
    backdrop({ origin, size: [width, height], backgroundColor }) {
      const object = placedObject(map, { id: '', name: 'Background' }, '', [origin[0], origin[1] + height]);
      return { ...object, properties: [], gid: firstgid + tileOf(looks.swatch(backgroundColor)), width, height };
    },
    tilesets() {
      const all = [...tiles.values()];
      if (all.length === 0) return [];
      const tilewidth = all.reduce((most, { imagewidth }) => Math.max(most, imagewidth), 1);
      const tileheight = all.reduce((most, { imageheight }) => Math.max(most, imageheight), 1);
      const layout = { tilewidth, tileheight, tilecount: all.length, columns: 0, margin: 0, spacing: 0 };
      return [
        { firstgid, name: 'Gloam sprites', ...layout, objectalignment: 'bottomleft', properties: [], tiles: all },
      ];
    },
  };
}
