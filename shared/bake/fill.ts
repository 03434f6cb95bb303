import { overlaps } from '../geometry/box';
import type { Emitter } from '../lighting/emitter';
import { falloff } from '../lighting/falloff';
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

function addPlainSpans(sharp: Float64Array, band: TexelGrid, anchor: Anchor, emitter: Emitter, spans: Spans): void {
  const { values, length } = spans;
  // The unary plus unboxes each once, outside the loop.
  const red = +emitter.red;
  const green = +emitter.green;
  const blue = +emitter.blue;
  const step = band.texelSize / emitter.radius;
  for (let i = 0; i < length; i += 3) {
    const start = values[i] * band.width;
    const end = 3 * (start + values[i + 2]);
    const dy = (values[i] - anchor.row) * step;
    let dx = (values[i + 1] - anchor.column) * step;
    for (let at = 3 * (start + values[i + 1]); at < end; at = (at + 3) | 0, dx += step) {
      const share = falloff(Math.sqrt(dx * dx + dy * dy));
      sharp[at] += red * share;
      sharp[(at + 1) | 0] += green * share;
      sharp[(at + 2) | 0] += blue * share;
    }
  }
}
