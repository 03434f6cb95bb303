import type { Point } from '../../geometry/box';
import type { Sprite } from '../../scene/schema';
import type { Outline, SourceObject } from '../source-map';
import { uniqueIds } from '../unique-ids';
import { propertiesOf, type Context } from './context';
import { fittedSprites } from './fitting';
import type { Entity, LayerInstance } from './project';

export function boxOutline([x, y]: Point, [width, height]: Point): Outline {
  return {
    open: false,
    points: [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ],
  };
}

async function pictureOf(entity: Entity, id: string, position: Point, context: Context): Promise<Sprite[]> {
  const { __identifier: name, __tile: tile, __pivot: pivot, width, height } = entity;
  const atlas = tile && (await context.atlas(tile.tilesetUid));
  if (!atlas) return [];
  const {
    tileRenderMode: mode = 'FitInside',
    tileOpacity = 1,
    nineSliceBorders = [],
  } = context.entities.get(entity.defUid) ?? {};
  return fittedSprites(
    { id, name, image: atlas.image, opacity: tileOpacity },
    { mode, position, size: [width, height], source: tile.srcRect, pivot, borders: nineSliceBorders },
    (reason) => context.warn(`The tile of entity "${name}" is not drawn: ${reason}.`),
  );
}

export async function readEntities(
  layer: LayerInstance,
  context: Context,
): Promise<{ objects: SourceObject[]; sprites: Sprite[] }> {
  const objects: SourceObject[] = [];
  const sprites: Sprite[] = [];
  const idOf = uniqueIds();
  for (const entity of layer.entityInstances) {
    const { __identifier: name, __pivot: pivot, px, width, height } = entity;
    // Version 0.9 gives an entity no id, so its place stands for one.
    const id = idOf(entity.iid ?? `${layer.layerDefUid}/${name}@${px.join()}`);
    const corner: Point = [
      px[0] - pivot[0] * width + layer.__pxTotalOffsetX,
      px[1] - pivot[1] * height + layer.__pxTotalOffsetY,
    ];
    const color = entity.__smartColor ?? context.entities.get(entity.defUid)?.color;
    objects.push({
      id,
      name,
      class: name,
      layer: layer.__identifier,
      outline: boxOutline(corner, [width, height]),
      properties: propertiesOf(entity.fieldInstances),
      ...(color && { color }),
    });
    sprites.push(...(await pictureOf(entity, id, corner, context)));
  }
  return { objects, sprites };
}
