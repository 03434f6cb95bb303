import type { BlendingFunctionSeparate, BlendingOptions, DefaultContext, Regl, Texture2D } from 'regl';
import frag from '../../shaders/sprite.frag?raw';
import vert from '../../shaders/sprite.vert?raw';
import { boxAround, boxAt, overlaps } from '../../shared/geometry/box';
import type { Box, Point } from '../../shared/geometry/box';
import { toRgb } from '../../shared/scene/color';
import { drawOrder, layerCamera } from '../../shared/scene/layer-view';
import type { Layer, Scene, Sprite } from '../../shared/scene/schema';
import { spriteCorners } from '../../shared/scene/sprite';
import type { Camera, Frame } from './frame';
import { VertexStream } from './gpu';
import { ImageTextures, PLACEHOLDER_SIDE } from './textures';

const LAYOUT = { position: 2, point: 2, bounds: 4, tint: 4, nearest: 1 };
/** Two triangles, as indices into a sprite's corners. */
const TRIANGLES = [0, 1, 2, 0, 2, 3] as const;

/** Alpha moves towards the layer's light strength, which is the blend constant, as far as the sprite covers. */
const COVER = { srcAlpha: 'constant alpha', dstAlpha: 'one minus src alpha' } as const;
/** Images and tints are premultiplied, so filtering draws no dark fringe around transparency. */
const BLENDS: Record<Layer['blend'], BlendingFunctionSeparate> = {
  normal: { srcRGB: 'one', dstRGB: 'one minus src alpha', ...COVER },
  add: { srcRGB: 'one', dstRGB: 'one', ...COVER },
  screen: { srcRGB: 'one', dstRGB: 'one minus src color', ...COVER },
  // It only darkens what is below, which goes on taking light as it did.
  multiply: { srcRGB: 'dst color', dstRGB: 'one minus src alpha', srcAlpha: 'zero', dstAlpha: 'one' },
};

/** The layers of a plane that have something to show. */
export function layersIn({ layers }: Scene, plane: Layer['plane']): Layer[] {
  return layers.filter((layer) => layer.plane === plane && layer.visible && layer.sprites.length > 0);
}

/** Draws the visible layers of one plane over the current target, which is `size` pixels. */
export type SpritePass = (frame: Frame, size: Point, plane: Layer['plane']) => void;

/** A sprite with its image's size taken into account. */
interface Quad {
  readonly sprite: Sprite;
  readonly image: ImageBitmap | undefined;
  readonly corners: readonly [Point, Point, Point, Point];
  readonly box: Box;
}

/** Each layer's quads as they were last drawn, by its id. They hold for one set of images. */
interface Placed {
  readonly images: Frame['images'];
  readonly sizes: ReadonlyMap<string, Point>;
  readonly layers: Map<string, { readonly order: readonly Sprite[]; readonly quads: readonly Quad[] }>;
}

/** Consecutive sprites of a layer that share an image. */
interface Batch {
  readonly layer: Layer;
  readonly texture: Texture2D;
  readonly imageSize: Point;
  readonly size: Point;
  readonly offset: number;
  count: number;
}

export function createSpritePass(regl: Regl): SpritePass {
  const stream = new VertexStream(regl, LAYOUT);
  const textures = new ImageTextures(regl);
  let placed = forImages(new Map());
  const drawBatches = regl({
    vert,
    frag,
    attributes: stream.attributes,
    uniforms: {
      image: (_: DefaultContext, batch: Batch) => batch.texture,
      imageSize: (_: DefaultContext, batch: Batch) => batch.imageSize,
      brightens: (_: DefaultContext, { layer }: Batch) => layer.blend === 'add' || layer.blend === 'screen',
      size: (_: DefaultContext, batch: Batch) => batch.size,
    },
    offset: regl.prop<Batch, 'offset'>('offset'),
    count: regl.prop<Batch, 'count'>('count'),
    depth: { enable: false },
    // regl takes these as functions, though its types leave that out.
    blend: {
      enable: true,
      func: (_: DefaultContext, { layer }: Batch) => BLENDS[layer.blend],
      color: (_: DefaultContext, { layer }: Batch) => [0, 0, 0, layer.lightStrength],
    } as unknown as BlendingOptions,
  });

  function quadsOf(layer: Layer, images: Frame['images']): readonly Quad[] {
    if (placed.images !== images) placed = forImages(images);
    const order = drawOrder(layer, placed.sizes);
    const last = placed.layers.get(layer.id);
    if (last?.order === order) return last.quads;
    // An edit leaves most sprites where they were in the list, and their quads with them.
    const quads = order.map((sprite, i) =>
      last?.order[i] === sprite ? last.quads[i] : toQuad(sprite, images.get(sprite.image)),
    );
    placed.layers.set(layer.id, { order, quads });
    return quads;
  }

  return (frame, size, plane) => {
    textures.keepOnly(frame.images);
    const batches: Batch[] = [];
    for (const layer of layersIn(frame.scene, plane)) {
      const camera = cameraOf(layer, frame, size);
      const view = boxAt([camera.x, camera.y], [size[0] / camera.zoom, size[1] / camera.zoom]);
      for (const quad of quadsOf(layer, frame.images)) {
        if (!overlaps(quad.box, view)) continue;
        const texture = textures.get(quad.image);
        let batch = batches.at(-1);
        if (batch?.texture !== texture || batch.layer !== layer) {
          batch = { layer, texture, imageSize: sizeOf(quad.image), size, offset: stream.vertices, count: 0 };
          batches.push(batch);
        }
        writeQuad(stream, quad, camera, layer.opacity);
        batch.count += TRIANGLES.length;
      }
    }
    if (batches.length === 0) return;
    stream.upload();
    drawBatches(batches);
  };
}

function forImages(images: Frame['images']): Placed {
  return { images, sizes: new Map([...images].map(([path, image]) => [path, sizeOf(image)])), layers: new Map() };
}

function cameraOf(layer: Layer, frame: Frame, size: Point): Camera {
  const { camera, parallax = true, screenScale = 1, screenOrigin = [0, 0] } = frame;
  if (layer.space === 'screen') return { x: screenOrigin[0], y: screenOrigin[1], zoom: screenScale };
  return parallax ? layerCamera(layer, camera, size) : camera;
}

function sizeOf(image: ImageBitmap | undefined): Point {
  return image ? [image.width, image.height] : [PLACEHOLDER_SIDE, PLACEHOLDER_SIDE];
}

function toQuad(sprite: Sprite, image: ImageBitmap | undefined): Quad {
  const corners = spriteCorners(sprite, image && sizeOf(image));
  return { sprite, image, corners, box: boxAround(corners) };
}

/** Positions become relative to the camera while still doubles. */
function writeQuad(stream: VertexStream, { sprite, image, corners }: Quad, camera: Camera, layerOpacity: number): void {
  const [left, top, width, height] = (image && sprite.source) ?? [0, 0, ...sizeOf(image)];
  const insetX = Math.min(width, 1) / 2;
  const insetY = Math.min(height, 1) / 2;
  const [red, green, blue] = toRgb(sprite.tint);
  const opacity = sprite.opacity * layerOpacity;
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
