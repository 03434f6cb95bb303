import { overlaps } from '../geometry/box';
import type { Emitter } from '../lighting/emitter';
import { falloff, falloffNear } from '../lighting/falloff';
import { gridBox, type TexelGrid } from '../lighting/grid';
import { addShapedLight } from './fill-shaped';
import type { PageLight } from './pages';
import { type Anchor, anchorOn, type Spans, spansOf } from './spans';

/** A texel centre this near a shadow's edge, in texels, is on it: its ray touches a hull, so it stays dark. */
const TOUCHING = 1e-7;

// Scenes on a grid put texel centres exactly on the borders between regions. Moving all regions by a hair, in texels
// and in no direction that a wall is likely to have, gives each such texel to one side only.
const NUDGE_X = 1.0472e-9;
const NUDGE_Y = 0.61803e-9;

/** From this radius in texels, a guessed distance changes a light by under 4 millionths of its power. */
const GUESSED_FROM = 64;

const NO_OUTLINE = new Float64Array(0);

/** Adds lights to a band of RGB texels. */
export function addLights(sharp: Float64Array, band: TexelGrid, lights: readonly PageLight[]): void {
  const box = gridBox(band);
  for (const light of lights) if (overlaps(light.emitter, box)) addLight(sharp, band, light);
}

/** The outline of a round, cubic light takes the short way. */
function addLight(sharp: Float64Array, band: TexelGrid, light: PageLight): void {
  const { emitter, regions } = light;
  const { outline, extras } = regions;
  const anchor = anchorOn(band, emitter.x, emitter.y);
  if (!emitter.profile && extras.length === 0) {
    return addPlainSpans(sharp, band, anchor, emitter, spansOf(outline, anchor, band, TOUCHING));
  }
  const nudged = { column: anchor.column + NUDGE_X, row: anchor.row + NUDGE_Y };
  if (emitter.profile) return addShapedLight(sharp, band, nudged, light);
  addPlainSpans(sharp, band, anchor, emitter, spansOf(outline, nudged, band, 0));
  addShapedLight(sharp, band, nudged, { ...light, regions: { outline: NO_OUTLINE, extras } });
}

/**
 * Square roots bound this loop, so every other texel guesses its distance from its neighbours'. Which those are follows
 * the light and not the page, so that pages agree along their borders.
 */
function addPlainSpans(sharp: Float64Array, band: TexelGrid, anchor: Anchor, emitter: Emitter, spans: Spans): void {
  const { values, length } = spans;
  // The unary plus unboxes each once, outside the loop.
  const red = +emitter.red;
  const green = +emitter.green;
  const blue = +emitter.blue;
  const step = band.texelSize / emitter.radius;
  const guesses = step <= 1 / GUESSED_FROM;
  const parity = Math.floor(anchor.column + NUDGE_X) & 1;
  for (let i = 0; i < length; i += 3) {
    const start = values[i] * band.width;
    const first = 3 * (start + values[i + 1]);
    const end = 3 * (start + values[i + 2]);
    const dy = (values[i] - anchor.row) * step;
    const dySquared = dy * dy;
    const lead = (values[i + 1] ^ parity) & 1;
    let dx = (values[i + 1] - lead - anchor.column) * step;
    let distance = Math.sqrt(dx * dx + dySquared);
    for (let at = first - 3 * lead; at < end; at = (at + 6) | 0) {
      const square = (dx + step) * (dx + step) + dySquared;
      dx += 2 * step;
      const next = Math.sqrt(dx * dx + dySquared);
      if (at >= first) addTexel(sharp, at, red, green, blue, falloff(distance));
      if (((at + 3) | 0) < end) {
        addTexel(
          sharp,
          (at + 3) | 0,
          red,
          green,
          blue,
          falloffNear(square, guesses ? 0.5 * (distance + next) : Math.sqrt(square)),
        );
      }
      distance = next;
    }
  }
}

function addTexel(sharp: Float64Array, at: number, red: number, green: number, blue: number, share: number): void {
  sharp[at] += red * share;
  sharp[(at + 1) | 0] += green * share;
  sharp[(at + 2) | 0] += blue * share;
}
