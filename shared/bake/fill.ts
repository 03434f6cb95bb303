import type { Emitter } from '../lighting/emitter';
import type { TexelGrid } from '../lighting/grid';
import { addShapedLight } from './fill-shaped';
import { TEXEL_BYTES } from './kernels';
import type { PageLight } from './pages';
import { type Anchor, anchorOn, type Spans, spansOf } from './spans';
import type { Workspace } from './workspace';

/** A texel centre this near a shadow's edge, in texels, is on it: its ray touches a hull, so it stays dark. */
const TOUCHING = 1e-7;

// Scenes on a grid put texel centres exactly on the borders between regions. Moving all regions by a hair, in texels
// and in no direction that a wall is likely to have, gives each such texel to one side only.
const NUDGE_X = 1.0472e-9;
const NUDGE_Y = 0.61803e-9;

const NO_OUTLINE = new Float64Array(0);

/** Adds one light to the workspace's sharp band. The outline of a round, cubic light goes to the vector kernel. */
export function addLight(workspace: Workspace, band: TexelGrid, light: PageLight): void {
  const { emitter, regions } = light;
  const { outline, extras } = regions;
  const anchor = anchorOn(band, emitter.x, emitter.y);
  if (!emitter.profile && extras.length === 0) {
    return addPlainSpans(workspace, band, anchor, emitter, spansOf(outline, anchor, band, TOUCHING));
  }
  const nudged = { column: anchor.column + NUDGE_X, row: anchor.row + NUDGE_Y };
  if (emitter.profile) return addShapedLight(workspace.sharp, band, nudged, light);
  addPlainSpans(workspace, band, anchor, emitter, spansOf(outline, nudged, band, 0));
  addShapedLight(workspace.sharp, band, nudged, { ...light, regions: { outline: NO_OUTLINE, extras } });
}

function addPlainSpans(workspace: Workspace, band: TexelGrid, anchor: Anchor, emitter: Emitter, spans: Spans): void {
  const { values, length } = spans;
  const { kernels, colour, sharp } = workspace;
  const { addSpan } = kernels;
  colour[0] = emitter.red;
  colour[1] = emitter.green;
  colour[2] = emitter.blue;
  const colourAt = colour.byteOffset;
  const sharpAt = sharp.byteOffset;
  const step = band.texelSize / emitter.radius;
  const nearest = Math.round(anchor.column);
  const shift = nearest - anchor.column;
  for (let i = 0; i < length; i += 3) {
    const row = values[i];
    const first = values[i + 1];
    const at = sharpAt + (row * band.width + first) * TEXEL_BYTES;
    addSpan(at, first - nearest, values[i + 2] - nearest, shift, step, (row - anchor.row) * step, colourAt);
  }
}
