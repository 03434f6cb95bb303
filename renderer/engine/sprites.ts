import type { DefaultContext, Regl, Texture2D } from 'regl';
import frag from '../../shaders/sprite.frag?raw';
import vert from '../../shaders/sprite.vert?raw';
import { boxAround, boxAt, overlaps } from '../../shared/geometry/box';
import type { Box, Point } from '../../shared/geometry/box';
import { toRgb } from '../../shared/scene/color';
import type { Layer, Sprite } from '../../shared/scene/schema';
import { spriteCorners } from '../../shared/scene/sprite';
import type { Camera, Frame } from './frame';
import { VertexStream } from './gpu';
import { ImageTextures, PLACEHOLDER_SIDE } from './textures';

const LAYOUT = { position: 2, point: 2, bounds: 4, tint: 4, nearest: 1 };
/** Two triangles, as indices into a sprite's corners. */
const TRIANGLES = [0, 1, 2, 0, 2, 3] as const;

/** Draws the visible layers of one plane over the current target, which is `size` pixels. */
export type SpritePass = (frame: Frame, size: Point, plane: Layer['plane']) => void;

/** A sprite with its image's size taken into account. */
interface Quad {
  readonly sprite: Sprite;
  readonly image: ImageBitmap | undefined;
  readonly corners: readonly [Point, Point, Point, Point];
  readonly box: Box;
}

/** Consecutive sprites that share an image. */
interface Batch {
  readonly texture: Texture2D;
  readonly imageSize: Point;
  readonly size: Point;
  readonly offset: number;
  count: number;
}

export function createSpritePass(regl: Regl): SpritePass {
  const stream = new VertexStream(regl, LAYOUT);
  const textures = new ImageTextures(regl);
  const placed = new WeakMap<Layer['sprites'], { images: Frame['images']; quads: Quad[] }>();
  const drawBatches = regl({
    vert,
    frag,
    attributes: stream.attributes,
    uniforms: {
      image: (_: DefaultContext, batch: Batch) => batch.texture,
      imageSize: (_: DefaultContext, batch: Batch) => batch.imageSize,
      size: (_: DefaultContext, batch: Batch) => batch.size,
    },
    offset: regl.prop<Batch, 'offset'>('offset'),
    count: regl.prop<Batch, 'count'>('count'),
    depth: { enable: false },
    // Images and tints are premultiplied, so filtering draws no dark fringe around transparency.
    blend: { enable: true, func: { src: 'one', dst: 'one minus src alpha' } },
  });

  function quadsOf({ sprites }: Layer, images: Frame['images']): Quad[] {
    const known = placed.get(sprites);
    if (known?.images === images) return known.quads;
    const quads = sprites.map((sprite) => toQuad(sprite, images.get(sprite.image)));
    placed.set(sprites, { images, quads });
    return quads;
  }

  return (frame, size, plane) => {
    textures.keepOnly(frame.images);
    const batches: Batch[] = [];
    for (const layer of frame.scene.layers) {
      if (layer.plane !== plane || !layer.visible) continue;
      const camera = cameraOf(layer, frame);
      const view = boxAt([camera.x, camera.y], [size[0] / camera.zoom, size[1] / camera.zoom]);
      for (const quad of quadsOf(layer, frame.images)) {
        if (!overlaps(quad.box, view)) continue;
        const texture = textures.get(quad.image);
        let batch = batches.at(-1);
        if (batch?.texture !== texture) {
          batch = { texture, imageSize: sizeOf(quad.image), size, offset: stream.vertices, count: 0 };
          batches.push(batch);
        }
        writeQuad(stream, quad, camera);
        batch.count += TRIANGLES.length;
      }
    }
    if (batches.length === 0) return;
    stream.upload();
    drawBatches(batches);
  };
}

function cameraOf(layer: Layer, { camera, screenScale = 1, screenOrigin = [0, 0] }: Frame): Camera {
  return layer.space === 'world' ? camera : { x: screenOrigin[0], y: screenOrigin[1], zoom: screenScale };
}

function sizeOf(image: ImageBitmap | undefined): Point {
  return image ? [image.width, image.height] : [PLACEHOLDER_SIDE, PLACEHOLDER_SIDE];
}

function toQuad(sprite: Sprite, image: ImageBitmap | undefined): Quad {
  const corners = spriteCorners(sprite, image && sizeOf(image));
  return { sprite, image, corners, box: boxAround(corners) };
}

/** Positions become relative to the camera while still doubles. */
function writeQuad(stream: VertexStream, { sprite, image, corners }: Quad, camera: Camera): void {
  const [left, top, width, height] = (image && sprite.source) ?? [0, 0, ...sizeOf(image)];
  const insetX = Math.min(width, 1) / 2;
  const insetY = Math.min(height, 1) / 2;
  const [red, green, blue] = toRgb(sprite.tint);
  const { opacity } = sprite;
  const data = stream.reserve(TRIANGLES.length);
  let at = stream.length;
  for (const corner of TRIANGLES) {
    const isRight = corner === 1 || corner === 2;
    const isBottom = corner >= 2;
    data[at++] = (corners[corner][0] - camera.x) * camera.zoom;
    data[at++] = (corners[corner][1] - camera.y) * camera.zoom;
    data[at++] = isRight === sprite.flipX ? left : left + width;
    data[at++] = isBottom === sprite.flipY ? top : top + height;
    data[at++] = left + insetX;
    data[at++] = top + insetY;
    data[at++] = left + width - insetX;
    data[at++] = top + height - insetY;
    data[at++] = red * opacity;
    data[at++] = green * opacity;
    data[at++] = blue * opacity;
    data[at++] = opacity;
    data[at++] = !image || sprite.filter === 'nearest' ? 1 : 0;
  }
  stream.length = at;
}
