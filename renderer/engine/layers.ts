import type { Regl } from 'regl';
import type { Point } from '../../shared/geometry/box';
import { layerCamera, visibleBox } from '../../shared/scene/layer-view';
import { memoised } from '../../shared/scene/memo';
import type { Layer, Scene } from '../../shared/scene/schema';
import type { ImageSizes } from '../../shared/scene/sprite';
import type { Camera, Frame } from './frame';
import { QuadQueue, type Mix } from './quads';
import { LayerSprites, type FootLight } from './sprites';
import type { Channel } from './surface-quads';
import type { ImageTextures } from './textures';
import { LayerTiles } from './tiles/layer';
import { createPagePainter } from './tiles/painter';

/** A progressive frame draws about this many tiles into the pages of each plane, and drafts the rest. */
const TILES_PER_FRAME = 20_000;

/** In the standing channel, whatever does not stand takes cover away from what does. */
const LYING: Mix = { blend: 'normal', lightStrength: 0 };

/** The layers of a plane that have something to show. */
export function layersIn({ layers }: Scene, plane: Layer['plane']): Layer[] {
  return layers.filter(
    (layer) => layer.plane === plane && layer.visible && (layer.sprites.length > 0 || layer.tiles?.chunks.length),
  );
}

/** What a picture of layers depends on, to be compared by identity. */
export function layerInputs({ scene, camera, images, parallax, time }: Frame, size: Point): unknown[] {
  return [scene.layers, scene.tilesets, images, parallax, time, camera.x, camera.y, camera.zoom, ...size];
}

/** Draws layers over the current target, which is `size` pixels. Returns false if some tiles are a draft. */
export type LayerPass = (frame: Frame, size: Point, layers: readonly Layer[], footLight?: FootLight) => boolean;

interface Kept {
  readonly tiles: LayerTiles;
  readonly sprites: LayerSprites;
}

const sizesOf = memoised(
  (images: Frame['images']): ImageSizes =>
    new Map([...images].map(([path, { width, height }]) => [path, [width, height]])),
);

export function createLayerPass(regl: Regl, textures: ImageTextures, channel: Channel): LayerPass {
  const queue = new QuadQueue(regl, channel);
  const painter = createPagePainter(regl, channel);
  /** By the layer's id. */
  const kept = new Map<string, Kept>();

  function follow(frame: Frame): void {
    const shown = new Set(frame.scene.layers.filter(({ visible }) => visible).map(({ id }) => id));
    for (const [id, { tiles }] of kept) {
      if (shown.has(id)) continue;
      tiles.clear();
      kept.delete(id);
    }
  }

  return (frame, size, layers, footLight) => {
    follow(frame);
    const budget = { tiles: frame.progressive ? TILES_PER_FRAME : Infinity, isExceeded: false };
    for (const layer of layers) {
      const camera = cameraOf(layer, frame, size);
      const box = visibleBox(camera, size);
      const view = { camera, box, time: frame.time ?? 0 };
      const parts = kept.get(layer.id) ?? {
        tiles: new LayerTiles(regl, textures, painter, channel),
        sprites: new LayerSprites(textures, channel),
      };
      kept.set(layer.id, parts);
      const mix = channel === 'standing' ? LYING : layer;
      parts.tiles.queue(queue, layer, frame, view, mix, budget);
      parts.sprites.queue(queue, layer, sizesOf(frame.images), view, mix, footLight);
    }
    queue.flush(size);
    return !budget.isExceeded;
  };
}

function cameraOf(layer: Layer, frame: Frame, size: Point): Camera {
  const { camera, parallax = true, screenScale = 1, screenOrigin = [0, 0] } = frame;
  if (layer.space === 'screen') return { x: screenOrigin[0], y: screenOrigin[1], zoom: screenScale };
  return parallax ? layerCamera(layer, camera, size) : camera;
}
