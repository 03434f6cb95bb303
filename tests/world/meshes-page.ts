// Runs in the browser: draws one scene, flat or in 3D, for meshes.test.ts.
import { createRenderer } from '../../renderer/engine/renderer';
import { world } from '../../renderer/world';
import { createPerspective } from '../../renderer/world/perspective';
import { meterGl } from '../../scripts/bench/page/gl-meter';
import { parseScene } from '../../shared/scene/parse';
import { buildMesh } from '../../shared/world/mesh';

/** A grey board that stands from (0, 0) to (2, 0) m, is 3 m high and faces down the map. */
function board(part = {}, color = [0.5, 0.5, 0.5]) {
  const corner = (x, z) => ({ position: [x, 0, z], normal: [0, 1, 0], uv: [x / 2, 1 - z / 3], color });
  return buildMesh(
    [corner(0, 0), corner(2, 0), corner(2, 3), corner(0, 3)],
    [{ indices: [0, 1, 2, 0, 2, 3], ...part }],
  );
}

/** Its sides are no powers of two. The left half is red, and the right half clear. */
function halfRed() {
  const canvas = new OffscreenCanvas(30, 10);
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 15, 10);
  return canvas.transferToImageBitmap();
}

const images = new Map([['half.png', halfRed()]]);
const models = new Map([
  ['board.obj', board()],
  ['pale.obj', board({}, [0.95, 0.9, 0.8])],
  ['cut.obj', board({ texture: 'half.png' })],
  ['bare.obj', board({ texture: 'lost.png' })],
  ['window.obj', board({ glow: [0, 0.4, 0] })],
]);

const [flat, deep] = [(canvas) => createRenderer(canvas, { world }), createPerspective].map((create) => {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  return { canvas, gl, meter: meterGl(gl), renderer: create(canvas) };
});

window.draw = (fields, frame) => {
  const scene = parseScene(JSON.stringify({ version: 1, ...fields }));
  const { canvas, gl, meter, renderer } = frame.eye ? deep : flat;
  [canvas.width, canvas.height] = scene.size;
  const camera = { x: scene.origin[0], y: scene.origin[1], zoom: 1 };
  renderer.draw({ scene, images, assets: { models }, view: 'lit', time: 0, progressive: false, camera, ...frame });
  const pixels = new Uint8Array(4 * canvas.width * canvas.height);
  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  if (gl.getError() !== gl.NO_ERROR) throw new Error('WebGL reported an error');
  return { pixels: pixels.toBase64(), calls: meter.takeCalls(), bytes: meter.bytes() };
};
