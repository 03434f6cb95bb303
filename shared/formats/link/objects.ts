// The hulls and markers that objects and entities give.
import { boxAround, type Point } from '../../geometry/box';
import type { Hull, Marker } from '../../scene/schema';
import { spriteMatrix } from '../../scene/sprite';
import { tileArt } from '../../scene/tiles';
import { solidHull } from '../solids';
import type { Outline, SourceLevel, SourceObject } from '../source-map';
import { isNamed, pickedTiles, usesCollision, type Blocks } from './blocking';
import { classOf, covers, factsOf } from './facts';
import { derivedId } from './ids';
import { hasEdges, placedShapes } from './tile-shapes';
import { wallFade } from './wall-fade';

function isChosen({ tilesets }: SourceLevel, blocks: Blocks, object: SourceObject): boolean {
  const { tile } = object;
  if (tile && pickedTiles(blocks, tilesets.find(({ id }) => id === tile.tileset)?.name).includes(tile.tile))
    return true;
  const name = classOf(object);
  return (
    isNamed(blocks, object.layer, [name], object.properties) ||
    blocks.some((rule) => rule.by === 'objects' && covers(rule.layer, object.layer) && (rule.class ?? name) === name)
  );
}

export function objectHulls(level: SourceLevel, blocks: Blocks): Hull[] {
  const fade = wallFade(level);
  const sprites = new Map(level.layers.flatMap((layer) => layer.sprites.map((sprite) => [sprite.id, sprite])));

  function collisionShapes({ id, tile }: SourceObject): Outline[] {
    const tileset = level.tilesets.find((candidate) => candidate.id === tile?.tileset);
    const art = tile && tileset && tileArt(tileset, tile.tile);
    const sprite = sprites.get(id);
    if (!art || !sprite) return [];
    const size: Point = [art.source[2], art.source[3]];
    return placedShapes(factsOf(level, tile.tileset, tile.tile)?.shapes ?? [], size, spriteMatrix(sprite, size));
  }

  return level.objects.flatMap((object) => {
    const chosen = isChosen(level, blocks, object);
    const shapes = chosen || usesCollision(blocks, object.layer) ? collisionShapes(object) : [];
    if (chosen && shapes.length === 0 && hasEdges(object.outline)) shapes.push(object.outline);
    return shapes.map(({ points, open }, index): Hull => {
      const id = derivedId('hull', index > 0 ? `${object.id}#${index + 1}` : object.id);
      const hull = solidHull(id, object.name || object.class, { points, holes: [] });
      return open ? { ...hull, open, solid: false } : { ...hull, ...fade };
    });
  });
}

/** A marker for each object that is neither a tile nor a hull, so that it shows and reaches the game. A light keeps its own. */
export function objectMarkers(level: SourceLevel, made: ReadonlySet<string>): Marker[] {
  return level.objects
    .filter(({ id, tile }) => !tile && !made.has(derivedId('hull', id)))
    .map((object): Marker => {
      const { minX, minY, maxX, maxY } = boxAround(object.outline.points);
      return {
        id: derivedId('marker', object.id),
        name: object.name,
        type: object.class,
        position: [minX, minY],
        ...(maxX > minX && maxY > minY && { size: [maxX - minX, maxY - minY] }),
        ...(Object.keys(object.properties).length > 0 && { properties: object.properties }),
      };
    });
}
