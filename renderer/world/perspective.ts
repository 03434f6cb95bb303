// The outdoor world through a camera that stands in it: the same pages, passes and shadows as the flat view's.
import { mat4 } from 'gl-matrix';
import type { Regl } from 'regl';
import skyFrag from '../../shaders/world-sky.frag?raw';
import { boxNear, type Box, type Point } from '../../shared/geometry/box';
import type { Frame } from '../engine/frame';
import { wholeTarget } from '../engine/gpu';
import { holdGpu, type RendererOptions } from '../engine/renderer';
import { pixelOf, type Shadows } from './bindings';
import { axesOf, eyeLens } from './cameras';
import { createLampPass } from './lamps';
import { createCopyPass, createDepthTarget } from './pictures';
import { EXTENSIONS, worldProgram } from './program';
import { reliefOf } from './relief';
import { createShadowPass } from './shadows';
import { createStage, type Setting } from './stage';
import type { Eye } from './view';

/** Metres, for an eye near the ground: how far it sees, and the half sides of the two shadow maps and the lamps' map. */
const [SIGHT, NEAR, FAR, LAMPS] = [520, 28, 260, 64];
/** Texels across a shadow map, less its slack. */
const MAP_SIDE = 1100;

export interface EyeFrame extends Pick<Frame, 'scene' | 'images' | 'assets' | 'time' | 'progressive'> {
  readonly eye: Eye;
}

export interface Perspective {
  /** Fills the canvas. Returns false while more is on its way: draw again to go on. */
  draw(frame: EyeFrame): boolean;
  /** The ground's height in metres, in the scene last drawn. */
  heightAt(x: number, y: number): number;
  destroy(): void;
}

export function createPerspective(canvas: HTMLCanvasElement, { onRestored }: RendererOptions = {}): Perspective {
  const gpu = holdGpu(canvas, EXTENSIONS, createPasses, onRestored);
  return {
    draw: (frame) => gpu.ready()?.draw(frame, [canvas.width, canvas.height]) ?? true,
    heightAt: (x, y) => gpu.ready()?.heightAt(x, y) ?? 0,
    destroy: gpu.destroy,
  };
}

function createPasses(regl: Regl): Omit<Perspective, 'draw'> & { draw(frame: EyeFrame, size: Point): boolean } {
  const stage = createStage(regl);
  const picture = createDepthTarget(regl);
  const nearShadow = createShadowPass(regl, stage, true);
  const farShadow = createShadowPass(regl, stage, false);
  const lampsIn = createLampPass(regl);
  const smoothCopy = createCopyPass(regl, true);
  const sky = regl({
    ...wholeTarget(regl),
    frag: worldProgram('', skyFrag).frag,
    uniforms: { pixel: pixelOf, toDirection: regl.prop<{ toDirection: mat4 }, 'toDirection'>('toDirection') },
  });
  let heightAt: Perspective['heightAt'] = () => 0;

  function drawShadows(setting: Setting, ahead: (half: number) => Box, zoom: number): Shadows {
    const { sun, largest, prisms, view } = setting;
    if (!sun) return {};
    const [near, far] = [nearShadow, farShadow].map((shadow, i) => {
      const half = [NEAR, FAR][i] * zoom;
      const box = ahead(half);
      const { low, high } = reliefOf(view, box);
      const shaded = { ...box, low, high: high + Math.max(largest.height, prisms.tallest) };
      return shadow(setting, sun, shaded, (2 * half) / MAP_SIDE);
    });
    return { near: near.map, far: far.map, moving: near.moving };
  }

  return {
    draw({ eye, ...given }, size) {
      const [x, y, z] = eye.position;
      const altitude = Math.max(0, z - heightAt(x, y));
      // From higher up everything is further off, and the maps widen in steps to match.
      const zoom = 2 ** (Math.round(2 * Math.log2(Math.max(1, altitude / 16))) / 2);
      const sight = Math.max(SIGHT, 5 * altitude);
      const flat: Frame = { ...given, camera: { x, y, zoom: 1 }, view: 'lit' };
      const setting = stage.set(flat, (largest) => eyeLens(eye, size, sight, largest), altitude);
      const { frame, view, lens, daylight, pages, prisms, materials } = setting;
      heightAt = view.heightAt;

      const { forward } = axesOf(eye.yaw, eye.pitch);
      const ahead = (half: number): Box => boxNear([x + 0.8 * half * forward[0], y + 0.8 * half * forward[1]], half);
      const shadows = drawShadows(setting, ahead, zoom);
      const lamps = lampsIn(frame, view, ahead(LAMPS * zoom));
      const turned = eyeLens({ ...eye, position: [0, 0, 0] }, size, sight, setting.largest);

      picture.resize(...size);
      picture.use(() => {
        regl.clear({ depth: 1 });
        stage.bind({ view, lens, daylight, shadows, lamps, materials, flatten: false }, () => {
          sky({ toDirection: mat4.invert([], turned.toClip) });
          if (view.scene.terrain) stage.ground.lit(view, pages, lens.box);
          else stage.prisms.lit(stage.prisms.floor(lens.box, view.origin));
          stage.prisms.lit(prisms.all);
          for (const pass of stage.standing) pass.draw(view);
        });
      });
      smoothCopy(picture);
      return setting.end() && lamps?.finished !== false;
    },
    heightAt: (x, y) => heightAt(x, y),
    destroy: stage.destroy,
  };
}
