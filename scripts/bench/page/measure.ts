// Runs in the browser: times frames of the renderer that the editor uses.
import { decodeImage } from '../../../renderer/engine/decode';
import { createRenderer } from '../../../renderer/engine/renderer';
import { unpack } from '../../../shared/host/transfer';
import { median } from '../median';
import type { LiveResult, LiveTime, Trial } from '../trial';
import { HEIGHT, MOTIONS, WIDTH } from './motions';

const WARM_UP_FRAMES = 20;
const FRAMES = 31;

const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

export async function measure(text: string): Promise<LiveResult> {
  const trial = unpack<Trial>(bytesOf(text).buffer);
  const images = new Map<string, ImageBitmap>();
  for (const [path, bytes] of trial.images) {
    images.set(path, await decodeImage(new Blob([bytesOf(bytes)])));
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const renderer = createRenderer(canvas);
  const gl = canvas.getContext('webgl');
  if (!gl) throw new Error('The browser has no WebGL.');

  let { scene } = trial;
  const advance = MOTIONS[trial.motion](scene);
  const pixel = new Uint8Array(4);
  const times: LiveTime[] = [];
  for (let frame = 0; frame < WARM_UP_FRAMES + FRAMES; frame++) {
    const start = performance.now();
    const shot = advance(scene, frame);
    scene = shot.scene;
    renderer.draw({ ...shot, images, view: 'lit' });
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
