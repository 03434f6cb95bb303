// Runs in the browser: the renderer with the outdoor world, driven by live.test.ts.
import { createRenderer } from '../../renderer/engine/renderer';
import { createPerspective, world } from '../../renderer/world';
import { parseScene } from '../../shared/scene/parse';

const images = new Map();
const scenes = new Map();
const counts = { depthClears: 0 };

function open(create) {
  const canvas = document.createElement('canvas');
  const renderer = create(canvas, { world });
  const gl = canvas.getContext('webgl');
  const clear = gl.clear.bind(gl);
  gl.clear = (mask) => {
    if (mask === gl.DEPTH_BUFFER_BIT) counts.depthClears++;
    clear(mask);
  };
  return { canvas, renderer, gl };
}

const views = {};

window.live = {
  /** Four blocks of one colour each. */
  async addMaterials(name, colors) {
    const context = new OffscreenCanvas(24, 24).getContext('2d');
    colors.forEach((color, i) => {
      context.fillStyle = color;
      context.fillRect(12 * (i % 2), 12 * (i >> 1), 12, 12);
    });
    images.set(name, await createImageBitmap(context.canvas));
  },

  async draw({ text, size, ...frame }) {
    if (!scenes.has(text)) scenes.set(text, parseScene(text));
    const kind = frame.eye ? 'eye' : 'flat';
    const { canvas, renderer, gl } = (views[kind] ??= open(frame.eye ? createPerspective : createRenderer));
    [canvas.width, canvas.height] = size;
    counts.depthClears = 0;
    let frames = 1;
    for (; !renderer.draw({ view: 'lit', ...frame, scene: scenes.get(text), images }); frames++) {
      await new Promise((done) => setTimeout(done, 50));
    }
    const pixels = new Uint8Array(size[0] * size[1] * 4);
    gl.readPixels(0, 0, ...size, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    if (gl.getError() !== gl.NO_ERROR) throw new Error('WebGL reported an error');
    return { pixels: pixels.toBase64(), frames, depthClears: counts.depthClears };
  },
};
