// Runs in the browser: times frames of the renderer that the editor uses.
import { decodeImage } from '../../../renderer/engine/decode';
import { createRenderer } from '../../../renderer/engine/renderer';
import type { Light, Scene } from '../../../shared/scene/schema';
import { median } from '../median';
import type { LiveResult, LiveTime, Trial } from '../trial';

const WIDTH = 1280;
const HEIGHT = 720;
const WARM_UP_FRAMES = 20;
const FRAMES = 31;

const moved = (light: Light, step: number): Light => ({
  ...light,
  position: [light.position[0] + step, light.position[1]],
});

function moveAll(start: Scene) {
  return {
    camera: { x: start.origin[0], y: start.origin[1], zoom: 1 },
    move: (lights: readonly Light[], step: number) => lights.map((light) => moved(light, step)),
  };
}

function moveOne(start: Scene) {
  const [x, y] = [start.origin[0] + start.size[0] / 2, start.origin[1] + start.size[1] / 2];
  const distance = ({ position }: Light): number => Math.hypot(position[0] - x, position[1] - y);
  const nearest = start.lights.reduce((best, light) => (distance(light) < distance(best) ? light : best));
  const index = start.lights.indexOf(nearest);
  return {
    camera: { x: x - WIDTH / 2, y: y - HEIGHT / 2, zoom: 1 },
    move: (lights: readonly Light[], step: number) => lights.with(index, moved(lights[index], step)),
  };
}

export async function measure(text: string): Promise<LiveResult> {
  const trial = JSON.parse(text) as Trial;
  const images = new Map<string, ImageBitmap>();
  for (const [path, bytes] of trial.images) {
    images.set(path, await decodeImage(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))])));
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const renderer = createRenderer(canvas);
  const gl = canvas.getContext('webgl');
  if (!gl) throw new Error('The browser has no WebGL.');

  let { scene } = trial;
  const { camera, move } = trial.motion === 'all' ? moveAll(scene) : moveOne(scene);
  const pixel = new Uint8Array(4);
  const times: LiveTime[] = [];
  for (let frame = 0; frame < WARM_UP_FRAMES + FRAMES; frame++) {
    const start = performance.now();
    scene = { ...scene, lights: move(scene.lights, frame % 2 === 0 ? 0.5 : -0.5) };
    renderer.draw({ scene, camera, images, view: 'lit' });
    const drawn = performance.now();
    gl.readPixels(WIDTH / 2, HEIGHT / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    times.push({ frameMs: performance.now() - start, scriptMs: drawn - start });
    await new Promise((resolve) => setTimeout(resolve));
  }
  if (gl.getError() !== gl.NO_ERROR || gl.isContextLost()) throw new Error('WebGL failed, so the times mean nothing.');

  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const driver = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  renderer.destroy();
  const settled = times.slice(WARM_UP_FRAMES);
  return {
    frameMs: median(settled.map((time) => time.frameMs)),
    scriptMs: median(settled.map((time) => time.scriptMs)),
    driver,
  };
}
