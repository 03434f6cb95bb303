import type { Regl } from 'regl';
import blurAcrossFrag from '../../shaders/blur-across.frag?raw';
import blurDownFrag from '../../shaders/blur-down.frag?raw';
import type { Point } from '../../shared/geometry/box';
import { LightField } from '../../shared/lighting/field';
import { toRgb } from '../../shared/scene/color';
import { createBlurPass } from './blur';
import { createCompositePass } from './composite';
import { planCoverage } from './coverage';
import type { Coverage } from './coverage';
import type { Frame } from './frame';
import { createTarget } from './gpu';
import { createOcclusionPass } from './occlusion';
import { ReachMap } from './reach';
import { createSpritePass } from './sprites';

/** Makes every GPU resource, and returns the function that draws a frame on a canvas of `size` pixels. */
export function createPasses(regl: Regl): (frame: Frame, size: Point) => void {
  // These keep their contents from frame to frame.
  const background = createTarget(regl, 'uint8', 'nearest');
  const sharp = createTarget(regl, 'half float', 'nearest');
  const halfBlurred = createTarget(regl, 'half float', 'nearest');
  const blurred = createTarget(regl, 'half float', 'linear');
  const reach = new ReachMap(regl);
  const field = new LightField();
  let coverage: Coverage | undefined;
  let backgroundInputs: readonly unknown[] = [];

  const sprites = createSpritePass(regl);
  const occlusion = createOcclusionPass(regl, sharp);
  const blurAcross = createBlurPass(regl, blurAcrossFrag, halfBlurred);
  const blurDown = createBlurPass(regl, blurDownFrag, blurred);
  const composite = createCompositePass(regl, background);

  function drawBackground(frame: Frame, size: Point): void {
    regl.clear({ color: [...toRgb(frame.scene.backgroundColor), 1] });
    sprites(frame, size, 'background');
  }

  function cacheBackground(frame: Frame, size: Point): void {
    const { scene, camera, images, screenScale, screenOrigin = [0, 0] } = frame;
    const placement = [camera.x, camera.y, camera.zoom, screenScale, ...screenOrigin, ...size];
    const inputs = [scene.layers, scene.backgroundColor, images, ...placement];
    if (inputs.every((input, i) => input === backgroundInputs[i])) return;
    backgroundInputs = inputs;
    background.resize(...size);
    background.use(() => drawBackground(frame, size));
  }

  /** The passes, in order. */
  return (frame, size) => {
    if (frame.view === 'unlit') {
      drawBackground(frame, size);
    } else {
      coverage = planCoverage(coverage, frame, size, field.sync(frame.scene), regl.limits.maxTextureSize);
      const { grid, weights, aligned, dirtyReach, dirtyLight: rect } = coverage;
      const shared = { coverage, reach: reach.texture, maxLuminosity: frame.scene.lighting.maxLuminosity };
      for (const target of [sharp, halfBlurred, blurred]) target.resize(grid.width, grid.height);

      cacheBackground(frame, size);
      if (dirtyReach) reach.refill(field, grid, dirtyReach, weights.length - 1);
      if (rect) {
        occlusion(field, grid, rect);
        blurAcross({ ...shared, light: sharp, rect });
        if (!aligned) blurDown({ ...shared, light: halfBlurred, rect });
      }
      composite({ ...shared, light: aligned ? halfBlurred : blurred, frame, size });
    }
    sprites(frame, size, 'foreground');
  };
}
