import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { boxAround, grow } from '../../shared/geometry/box';
import { distanceToOutline, encloses } from '../../shared/geometry/polygon';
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

/** The ids of the objects in a map's text that are instances of a template. */
function instancesIn(text) {
  if (text.startsWith('<')) return [...text.matchAll(/<object id="(\d+)" template=/g)].map(([, id]) => id);
  const objects = JSON.parse(text).layers.flatMap((layer) => layer.objects ?? []);
  return objects.filter(({ template }) => template).map(({ id }) => String(id));
}

/**
 * Whether a reference picture shows something at a point that is not the map's art: the shape, pin or text of an
 * object in a layer that has tile objects too, or the empty square that stands there for an instance of a template.
 */
export function marksOf({ layers, objects }, text) {
  const shown = new Set(layers.filter(({ visible, sprites }) => visible && sprites.length > 0).map(({ name }) => name));
  const instances = new Set(instancesIn(text));
  const marked = objects.filter(({ id, layer, tile }) => shown.has(layer) && (!tile || instances.has(id)));
  const tests = marked.map(({ id, outline: { points, open } }) => {
    const box = boxAround(points);
    // The square is 20 pixels wide and a pin 30 tall, a path starts with a dot, and all have a shadow.
    const near = grow(box, points.length === 1 || instances.has(id) ? 13 : 7);
    const top = points.length === 1 ? box.minY - 33 : near.minY;
    const isOnShape = (point) =>
      (!open && encloses([points], point)) || distanceToOutline(point, points, !open) <= (instances.has(id) ? 18 : 7);
    return (x, y) =>
      x >= near.minX && x <= near.maxX && y >= top && y <= near.maxY && (points.length === 1 || isOnShape([x, y]));
  });
  return (x, y) => tests.some((covers) => covers(x, y));
}

/** Layers are blended in 8 bits, by Tiled and here, each with its own rounding. */
const TOLERANCE = 3;

/** Gives a test of whether `picture` shows at a pixel what `reference` does, laid over `background`. */
export function comparison(picture, reference, background) {
  const under = toRgb(background).map((value) => value * 255);
  return (x, y) => {
    const at = (y * picture.width + x) * 4;
    const alpha = reference.rgba[at + 3] / 255;
    for (let c = 0; c < 3; c++) {
      const expected = reference.rgba[at + c] * alpha + under[c] * (1 - alpha);
      if (!(Math.abs(picture.rgba[at + c] - expected) <= TOLERANCE)) return false;
    }
    return true;
  };
}
