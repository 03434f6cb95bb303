// What both adapters do before their engine's filter runs: draw the level as the game's camera sees it.

import { MAX_SPRITE_LIGHT } from '../../shared/formats/export/adapters';
import { type Affine, applyAffine, compose, determinant, invert } from '../../shared/geometry/affine';
import type { Point } from '../../shared/geometry/box';
import { type Camera, createRenderer, type Level, type Shot } from '../runtime';

export interface LightingOptions {
  /** False draws the light alone, for a game that draws the level's art itself. */
  readonly art?: boolean;
  /** Seconds on the clock of animated lights, tiles and sprites. By default, the time since the lighting was added. */
  readonly time?: () => number;
}

/**
 * The samplers of under-light.glsl: the level whole, then with its background plane replaced by grey and by black.
 * The last is what the foreground adds, and the grey less the black is the light that shows through it. That holds
 * for every blend mode, and needs no alpha.
 */
export const PICTURE_NAMES = ['whole', 'onGrey', 'onBlack'] as const;
export type PictureName = (typeof PICTURE_NAMES)[number];

export interface Drawn {
  /** From the view's pixels to texture coordinates, with v running down. */
  readonly fromView: Affine;
  /** What each picture is multiplied by; 0 for one that was not drawn. */
  readonly weights: readonly number[];
}

export interface Pictures {
  /** Holds each picture in turn. */
  readonly canvas: HTMLCanvasElement;
  /**
   * Draws each picture and calls `upload` while it is on the canvas. `toView` maps the world to `size` pixels, of
   * which `screenScale` make a unit of the level's screen layers.
   */
  draw(toView: Affine, size: Point, screenScale: number, upload: (name: PictureName) => void): Drawn;
  destroy(): void;
}

export function createPictures(level: Level, { art = true, time }: LightingOptions): Pictures {
  const canvas = document.createElement('canvas');
  const renderer = createRenderer(canvas, { world: level.world });
  const start = performance.now();
  return {
    canvas,
    draw(toView, size, screenScale, upload) {
      // A camera may zoom in from nothing, which shows no part of the world.
      if (determinant(toView) === 0) return { fromView: [0, 0, 0, 0, 0, 0], weights: [0, 0, 0] };
      const { camera, width, height } = covering(toView, size);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const now = time?.() ?? (performance.now() - start) / 1000;
      const { lighting, layers } = level.scene;
      // Dark enough that the brightest light, with white ambient light, does not burn it out.
      const grey = Math.floor(255 / Math.min(MAX_SPRITE_LIGHT, 1 + lighting.maxLuminosity));
      const hasForeground = art && layers.some(({ plane, visible }) => visible && plane === 'foreground');

      function take(name: PictureName, shot: Omit<Shot, 'camera'>): void {
        level.draw(renderer, { ...shot, camera, time: now, screenScale });
        upload(name);
      }
      if (art) take('whole', {});
      take('onGrey', { backdrop: `#${grey.toString(16).repeat(3)}`, view: art ? 'lit' : 'light' });
      if (hasForeground) take('onBlack', { backdrop: '#000000' });

      const [across, down] = [camera.zoom / width, camera.zoom / height];
      return {
        fromView: compose([across, 0, 0, down, -camera.x * across, -camera.y * down], invert(toView)),
        weights: [Number(art), 255 / grey, Number(hasForeground)],
      };
    },
    destroy() {
      renderer.destroy();
      // Browsers allow only a few contexts, and a game makes one for each level that it enters.
      canvas.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}

/** The upright camera and canvas that hold all of a view. */
function covering(toView: Affine, [viewWidth, viewHeight]: Point): { camera: Camera; width: number; height: number } {
  const [a, b, c, d] = toView;
  const [scaleX, scaleY] = [Math.hypot(a, b), Math.hypot(c, d)];
  // The lesser scale, so that a stretched view needs no larger canvas.
  const zoom = Math.min(scaleX, scaleY);
  // A turned view gets a square that fits it at any angle, since resizing costs every render target.
  const diagonal = Math.hypot(viewWidth, viewHeight);
  const turned = Math.abs(b) + Math.abs(c) > zoom * 1e-9;
  const [width, height] = (
    turned ? [diagonal, diagonal] : [viewWidth * (zoom / scaleX), viewHeight * (zoom / scaleY)]
  ).map((side) => Math.max(1, Math.ceil(side - 1e-6)));
  const [x, y] = applyAffine(invert(toView), [viewWidth / 2, viewHeight / 2]);
  return { camera: { x: x - width / 2 / zoom, y: y - height / 2 / zoom, zoom }, width, height };
}
