import { applyAffine, compose, invert, translation, type Affine } from '../../../geometry/affine';
import { boxAround, boxAt, grow, type Box, type Point } from '../../../geometry/box';
import type { Layer, Scene, Sprite } from '../../../scene/schema';
import { spriteCorners, spriteMatrix, spriteSize } from '../../../scene/sprite';
import type { TileArt } from '../../../scene/tiles';
import { BLOCK, blocksOf, coated, flipbook, meshFields, rectangle, type Stage } from './items';
import { coatsOf, type Art } from './paint';
import { identity, type GodotNode } from './tscn';
import { radians, real, vector } from './values';

/** What a camera whose centre stays in the scene's region can see of a layer. */
function seenOf({ origin, size, gameCamera }: Scene, { space, parallax, parallaxOrigin }: Layer): Box {
  if (space === 'screen') return boxAt([0, 0], gameCamera);
  const centres = rectangle([...origin, ...size]).map((corner): Point => {
    const along = (axis: number): number =>
      parallaxOrigin[axis] + parallax[axis] * (corner[axis] - parallaxOrigin[axis]);
    return [along(0), along(1)];
  });
  return grow(boxAround(centres), Math.max(...gameCamera));
}

/** The pieces of a repeating sprite that cover `seen`, in pixels from the corner of its source. */
function copiesIn(seen: Box, matrix: Affine, { repeat, scale }: Sprite, size: Point): TileArt['source'][] {
  const toPixels = invert(matrix);
  const corners = rectangle([seen.minX, seen.minY, seen.maxX - seen.minX, seen.maxY - seen.minY]);
  const box = boxAround(corners.map((corner) => applyAffine(toPixels, corner)));
  const [minX, maxX] = repeat === 'y' ? [0, size[0]] : [Math.floor(box.minX), Math.ceil(box.maxX)];
  const [minY, maxY] = repeat === 'x' ? [0, size[1]] : [Math.floor(box.minY), Math.ceil(box.maxY)];
  return blocksOf({ minX, minY, maxX, maxY }, [(2 * BLOCK) / scale[0], (2 * BLOCK) / scale[1]]);
}

/** The node's origin is the sprite's centre, or its foot in a layer that Godot sorts by y. */
export function spriteNode(stage: Stage, layer: Layer, sprite: Sprite, onLit: (box: Box) => void): GodotNode {
  const { file, scene, sizes } = stage;
  const imageSize = sizes.get(sprite.image);
  const size = spriteSize(sprite, imageSize);
  const box = boxAround(spriteCorners(sprite, imageSize));
  const position: Point = [(box.minX + box.maxX) / 2, layer.sortByY ? box.maxY : (box.minY + box.maxY) / 2];
  const own: Point = [size[0] / sprite.scale[0], size[1] / sprite.scale[1]];
  const matrix = spriteMatrix(sprite, imageSize);
  const pivot = applyAffine(invert(matrix), position);

  const shown = sprite.frames ?? [{ image: sprite.image, source: sprite.source ?? [0, 0, ...own], duration: 0 }];
  const frames = shown.map(({ image, source, duration }) => {
    const { colorKey, tint, opacity } = sprite;
    const { emissiveMap, normalMap }: Partial<Sprite> = image === sprite.image ? sprite : {};
    const art: Art = { image, nearest: sprite.filter === 'nearest', colorKey, emissiveMap, normalMap, tint, opacity };
    const coats = coatsOf(file, layer, sprite.repeat ? { ...art, wrap: source } : art);
    const isLit = coats.some(({ lit }) => lit);
    // A frame of another size is stretched over the sprite's rectangle.
    const stretch: Point = [own[0] / source[2], own[1] / source[3]];
    // Each piece of a sprite has Godot 4's allowance of lights to itself.
    if (sprite.repeat || (isLit && stage.isCrowded(box))) {
      const pieces = sprite.repeat
        ? copiesIn(seenOf(scene, layer), matrix, sprite, own)
        : blocksOf(boxAt([0, 0], own), [BLOCK / sprite.scale[0], BLOCK / sprite.scale[1]]);
      const children = pieces.map((piece) => {
        const pixels = rectangle(piece);
        const corners = pixels.map(([x, y]): Point => [x - pivot[0], y - pivot[1]]);
        const uv = pixels.map(([x, y]): Point => [source[0] + x / stretch[0], source[1] + y / stretch[1]]);
        if (isLit) onLit(boxAround(corners.map((corner) => applyAffine(compose(matrix, translation(pivot)), corner))));
        return coated('Piece', 'Polygon2D', meshFields(file.version, [{ corners, uv }]), coats);
      });
      return { node: { name: 'Frame', type: 'Node2D', children }, duration };
    }
    const isPart = Boolean(sprite.frames ?? sprite.source);
    const shape = {
      centered: 'false',
      offset: vector([-pivot[0] / stretch[0], -pivot[1] / stretch[1]]),
      region_enabled: isPart ? 'true' : undefined,
      region_rect: isPart ? `Rect2(${source.map(real).join(', ')})` : undefined,
      [file.version === 3 ? 'region_filter_clip' : 'region_filter_clip_enabled']: isPart ? 'true' : undefined,
    };
    const node = coated('Frame', file.version === 3 ? 'Sprite' : 'Sprite2D', shape, coats);
    if (stretch[0] === 1 && stretch[1] === 1) return { node, duration };
    const stretched = { ...node, fields: { ...node.fields, scale: vector(stretch) } };
    return { node: { name: 'Frame', type: 'Node2D', children: [stretched] }, duration };
  });

  const node = flipbook(sprite.id, frames);
  const { scale, flipX, flipY, rotation } = sprite;
  const placement = {
    position: vector(position),
    rotation: rotation === 0 ? undefined : radians(rotation),
    scale: vector([flipX ? -scale[0] : scale[0], flipY ? -scale[1] : scale[1]]),
  };
  return { ...node, ...identity(sprite, node.data), fields: { ...placement, ...node.fields } };
}
