import type { Regl } from 'regl';
import type { Point } from '../../shared/geometry/box';
import { toRgb } from '../../shared/scene/color';
import { createCompositePass } from './composite';
import type { Frame } from './frame';
import { createTarget } from './gpu';
import { createLightmapPasses } from './lightmap';
import { createSpritePass, layersIn } from './sprites';

/**
 * Makes every GPU resource, and returns the function that draws a frame on a canvas of `size` pixels.
 * That function returns false if part of the picture is a draft.
 */
export function createPasses(regl: Regl): (frame: Frame, size: Point) => boolean {
  /** Kept from frame to frame. Its alpha is how strongly each pixel takes light. */
  const background = createTarget(regl, 'uint8', 'nearest');
  let backgroundInputs: readonly unknown[] = [];

  const sprites = createSpritePass(regl);
  const lightmap = createLightmapPasses(regl);
  const composite = createCompositePass(regl, background);

  function drawBackground(frame: Frame, size: Point): void {
    regl.clear({ color: [...toRgb(frame.scene.backgroundColor), 1] });
    sprites(frame, size, 'background');
  }

  function cacheBackground(frame: Frame, size: Point): void {
    const { scene, camera, images, parallax } = frame;
    const inputs = [scene.layers, scene.backgroundColor, images, parallax, camera.x, camera.y, camera.zoom, ...size];
    if (inputs.every((input, i) => input === backgroundInputs[i])) return;
    backgroundInputs = inputs;
    background.resize(...size);
    background.use(() => drawBackground(frame, size));
  }

  /** The passes, in order. */
  return (frame, size) => {
    if (frame.view === 'unlit') {
      drawBackground(frame, size);
      sprites(frame, size, 'foreground');
      return true;
    }
    const flatColor = flatColorOf(frame);
    if (!flatColor) cacheBackground(frame, size);
    const light = lightmap(frame, size);
    composite({ ...light, frame, size, flatColor });
    // The other views are for judging the light, which the foreground would hide.
    if (frame.view === 'lit') sprites(frame, size, 'foreground');
    return light.finished;
  };
}

/** The one colour that the light falls on, if there are no sprites to show under it. */
function flatColorOf({ scene, view }: Frame): string | undefined {
  if (view === 'light') return '#ffffff';
  return layersIn(scene, 'background').length === 0 ? scene.backgroundColor : undefined;
}
