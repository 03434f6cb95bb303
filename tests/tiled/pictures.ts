import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { boxAround, grow } from '../../shared/geometry/box';
import { distanceToOutline } from '../../shared/geometry/polygon';
import { toRgb } from '../../shared/scene/color';

/** RGBA rows of an 8-bit PNG of any colour type. */
export function readPicture(path) {
  const { width, height, data, channels, palette, depth } = decode(readFileSync(path));
  const rgba = new Uint8Array(width * height * 4).fill(255);
  const rowBytes = Math.ceil((width * depth) / 8);
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (palette) {
      const bit = (pixel % width) * depth;
      const byte = data[Math.floor(pixel / width) * rowBytes + (bit >> 3)];
      rgba.set(palette[(byte >> (8 - depth - (bit & 7))) & (2 ** depth - 1)], pixel * 4);
      continue;
    }
    for (let c = 0; c < 3; c++) rgba[pixel * 4 + c] = data[pixel * channels + (channels < 3 ? 0 : c)];
    if (channels % 2 === 0) rgba[pixel * 4 + 3] = data[(pixel + 1) * channels - 1];
  }
  return { width, height, rgba };
}

/** Whether Tiled's picture may show an object's shape, pin or text at a point, where Gloam draws nothing. */
export function marksOf(objects) {
  const tests = objects.map(({ outline: { points, open }, properties }) => {
    const box = boxAround(points);
    // A pin stands 30 pixels tall and 20 wide, and has a shadow.
    const near = points.length === 1 ? { ...grow(box, 13), minY: box.minY - 33 } : grow(box, 4);
    const isFilled = !open || 'text' in properties;
    return (x, y) =>
      x >= near.minX &&
      x <= near.maxX &&
      y >= near.minY &&
      y <= near.maxY &&
      (isFilled || distanceToOutline([x, y], points, false) <= 4);
  });
  return (x, y) => tests.some((covers) => covers(x, y));
}

/** The pixels at which `picture` is more than `tolerance` from `reference` laid over `background`. */
export function mismatches(picture, reference, background, tolerance) {
  const under = toRgb(background).map((value) => value * 255);
  const found = [];
  for (let at = 0; at < reference.rgba.length; at += 4) {
    const alpha = reference.rgba[at + 3] / 255;
    let worst = 0;
    for (let c = 0; c < 3; c++) {
      const expected = reference.rgba[at + c] * alpha + under[c] * (1 - alpha);
      worst = Math.max(worst, Math.abs(picture.rgba[at + c] - expected));
    }
    if (worst > tolerance) found.push([(at / 4) % reference.width, Math.floor(at / 4 / reference.width)]);
  }
  return found;
}
