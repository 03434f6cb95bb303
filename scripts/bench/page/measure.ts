// Runs in the browser: times frames of the renderer that the editor and games use.
import { createRenderer, decodeImage, loadLevel, type Renderer } from '../../../renderer/runtime';
import { unpack } from '../../../shared/host/transfer';
import type { LiveTime, Trial } from '../trial';
import { HEIGHT, MOTIONS, WIDTH } from './motions';

/** As large as the mean light of `room`, and spread so that the whole view is relit. */
const TORCH_RADIUS = 310;
const TORCHES = [
  [280, 200],
  [940, 170],
  [330, 540],
  [980, 510],
];

const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

export async function openScene(text: string): Promise<string> {
  const trial = unpack<Trial>(bytesOf(text).buffer);
  const images = new Map<string, ImageBitmap>();
  for (const [path, bytes] of trial.images) {
    images.set(path, await decodeImage(new Blob([bytesOf(bytes)])));
  }
  let { scene } = trial;
  const advance = MOTIONS[trial.motion](scene);
  return open((renderer, frame) => {
    const shot = advance(scene, frame);
    scene = shot.scene;
    renderer.draw({ ...shot, images, view: 'lit' });
  });
}

export async function openGame(): Promise<string> {
  const level = await loadLevel('.');
  await level.loadArea({ x: 0, y: 0, width: WIDTH, height: HEIGHT });
  return open((renderer, frame) => {
    TORCHES.forEach(([x, y], i) => level.setLight(`torch-${i}`, { position: [x + frame, y], radius: TORCH_RADIUS }));
    if (!level.draw(renderer, { camera: { x: 0, y: 0, zoom: 1 }, time: frame / 60 })) {
      throw new Error('A lightmap page is missing, so the times mean nothing.');
    }
  });
}

let timeFrame: (() => LiveTime) | undefined;

function open(draw: (renderer: Renderer, frame: number) => void): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const renderer = createRenderer(canvas);
  const gl = canvas.getContext('webgl');
  if (!gl) throw new Error('The browser has no WebGL.');
  const pixel = new Uint8Array(4);
  let frame = 0;
  timeFrame = () => {
    const start = performance.now();
    draw(renderer, frame++);
    const drawn = performance.now();
    gl.readPixels(WIDTH / 2, HEIGHT / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    const time = { frameMs: performance.now() - start, scriptMs: drawn - start };
    if (gl.getError() !== gl.NO_ERROR || gl.isContextLost())
      throw new Error('WebGL failed, so the times mean nothing.');
    return time;
  };
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  return String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

export async function time(frames: number): Promise<LiveTime[]> {
  const times: LiveTime[] = [];
  while (timeFrame && times.length < frames) {
    times.push(timeFrame());
    await new Promise((resolve) => setTimeout(resolve));
  }
  return times;
}
