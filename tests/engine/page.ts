// Runs in the browser: one canvas and one renderer, driven by stage.ts.
import { decodeImage } from '../../renderer/engine/decode';
import { createRenderer } from '../../renderer/engine/renderer';

let canvas, gl, renderer, images, restored, lastFrame;
let known = new Map();

/** Gives equal parts of successive scenes one identity, as the editor's edits do. */
function share(scene) {
  const next = new Map();
  const one = (value) => {
    const key = JSON.stringify(value);
    next.set(key, known.get(key) ?? value);
    return next.get(key);
  };
  const shareChunk = (chunk) => one({ ...chunk, cells: Uint32Array.from(Object.values(chunk.cells)) });
  const shareTiles = (tiles) => tiles && { ...tiles, chunks: one(tiles.chunks.map(shareChunk)) };
  const shareLayer = (layer) => one({ ...layer, tiles: shareTiles(layer.tiles), sprites: one(layer.sprites.map(one)) });
  const { lights, hulls, layers } = scene;
  const shared = {
    ...scene,
    lights: one(lights.map(one)),
    tilesets: one(scene.tilesets.map(one)),
    groups: one(scene.groups),
    zones: one(scene.zones),
    hulls: one(hulls.map(one)),
    layers: one(layers.map(shareLayer)),
  };
  known = next;
  return shared;
}

function withBytes(baked) {
  const revive = (image) => ({ ...image, rgb: Uint8Array.from(Object.values(image.rgb)) });
  return { ...baked, pages: baked.pages.map((page) => ({ ...page, image: revive(page.image) })) };
}

function read() {
  const pixels = new Uint8Array(canvas.width * canvas.height * 4);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  if (gl.getError() !== gl.NO_ERROR) throw new Error('WebGL reported an error');
  return pixels.toBase64();
}

window.stage = {
  async reset(files) {
    renderer?.destroy();
    gl?.getExtension('WEBGL_lose_context').loseContext();
    canvas = document.createElement('canvas');
    renderer = createRenderer(canvas, { onRestored: () => restored() });
    gl = canvas.getContext('webgl');
    images = new Map();
    for (const [name, bytes] of Object.entries(files)) {
      images.set(name, await decodeImage(new Blob([new Uint8Array(bytes)])));
    }
  },

  draw({ scene, size, baked, ...frame }) {
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    lastFrame = { ...frame, scene: share(scene), baked: baked && withBytes(baked), images };
    window.stage.finished = renderer.draw(lastFrame);
    return read();
  },

  /** Draws the last frame again until it is no longer a draft. */
  finish() {
    while (!renderer.draw(lastFrame));
  },

  async loseAndRestore() {
    const extension = gl.getExtension('WEBGL_lose_context');
    const lost = new Promise((done) => canvas.addEventListener('webglcontextlost', () => setTimeout(done)));
    extension.loseContext();
    renderer.draw(lastFrame);
    await lost;
    renderer.draw(lastFrame);
    await new Promise((done) => {
      restored = done;
      extension.restoreContext();
    });
  },
};
