import { mountViewport } from '../../renderer/viewport/viewport';
import { drive } from './driver';

// The viewport alone, at the page's top-left corner, with its draw calls counted.
const draws = { picture: 0, overlay: 0 };
function count(prototype, method, canvas) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    draws[canvas]++;
    return original.apply(this, args);
  };
}
count(WebGLRenderingContext.prototype, 'drawArrays', 'picture');
count(CanvasRenderingContext2D.prototype, 'stroke', 'overlay');

const user = drive();
const missing = [];
const element = document.body.appendChild(document.createElement('div'));
element.style.cssText = 'position: fixed; left: 0; top: 0; width: 400px; height: 300px';
mountViewport(element, user.editor, {
  async loadImage(path) {
    if (path !== 'box.png') throw new Error('No such file');
    const canvas = new OffscreenCanvas(30, 20);
    canvas.getContext('2d').fillRect(0, 0, 30, 20);
    return canvas.convertToBlob();
  },
  onImageError: (path) => missing.push(path),
});

const frame = () => new Promise(requestAnimationFrame);
async function drawsSinceLastAsked() {
  for (let n = 0; n < 3; n++) await frame();
  const counted = { ...draws };
  Object.assign(draws, { picture: 0, overlay: 0 });
  return counted;
}

Object.assign(window, { user, missing, drawsSinceLastAsked });
