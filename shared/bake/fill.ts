import type { Emitter } from '../lighting/emitter';
import type { TexelGrid } from '../lighting/grid';
import { addShapedLight } from './fill-shaped';
import { TEXEL_BYTES } from './kernels';
import type { PageLight } from './pages';
import { anchorOn, spansOf } from './spans';
import type { Workspace } from './workspace';

/** A texel centre this near a shadow's edge, in texels, is on it: its ray touches a hull, so it stays dark. */
const TOUCHING = 1e-7;

/** Adds one light to the workspace's sharp band. */
export function addLight(workspace: Workspace, band: TexelGrid, light: PageLight): void {
  const { emitter, regions } = light;
  if (emitter.profile || regions.extras.length > 0) addShapedLight(workspace.sharp, band, light);
  else addPlainLight(workspace, band, emitter, regions.outline);
}

function addPlainLight(workspace: Workspace, band: TexelGrid, emitter: Emitter, outline: Float64Array): void {
  const anchor = anchorOn(band, emitter.x, emitter.y);
  const { values, length } = spansOf(outline, anchor, band, TOUCHING);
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
