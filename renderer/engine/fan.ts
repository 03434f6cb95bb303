// Turns a light's outline into triangles, one wedge for each wall that the light sees. Lengths are in texels.
//
// A rasteriser snaps vertices to as little as 1/16 texel, which would move shadows and push light over walls.
// So each triangle is made slightly too large, its vertices are snapped here, and each carries its exact distance
// to the wedge's sides, by which occlusion.frag cuts it. The cut along a ray is a steep ramp, not a step,
// so that rounding cannot open a crack between two wedges or count a texel twice.
import type { Emitter } from '../../shared/lighting/field';
import type { TexelGrid } from '../../shared/lighting/grid';
import type { VertexStream } from './gpu';

export const FAN_LAYOUT = { position: 2, offset: 2, color: 3, sides: 4 };

const SUBPIXELS = 16;
/** Neighbouring wedges whose shared ray differs in length by less than this meet at a corner. */
const SAME_CORNER = 1 / 512;
/** Twice the area of the smallest wedge. The sides of an outline that run along a ray have less. */
const LEAST_AREA = 1e-7;

/**
 * The wedges of the light in hand, `STRIDE` numbers each: x, y and length of the first ray, the same of the second,
 * the wall's length, and the distance from the light to the wall's line.
 */
const STRIDE = 8;
let wedges = new Float64Array(STRIDE * 256);
/** The triangle in hand: three x, y pairs relative to the light. */
const triangle = new Float64Array(6);

/** Positions become relative to the grid while still doubles. */
export function writeFan(stream: VertexStream, emitter: Emitter, outline: Float64Array, grid: TexelGrid): void {
  const end = findWedges(outline, 1 / grid.texelSize);
  const data = stream.reserve((3 * end) / STRIDE);
  const { red, green, blue } = emitter;
  const perRadius = grid.texelSize / emitter.radius;
  // Ramps per texel. Floats are coarser across a huge light, which therefore needs wider ramps.
  const steepness = Math.min(256, Math.max(16, 2 ** 19 * perRadius));
  // A texel centre this near a wall counts as touching it. That keeps a ramp from running on past a corner.
  const wallGap = Math.min(1.25 / steepness, 1 / 128);
  const lightX = (emitter.x - grid.x) / grid.texelSize;
  const lightY = (emitter.y - grid.y) / grid.texelSize;
  // Where all the ramps meet they do not add up to one, so that point keeps clear of texel centres.
  const clearance = 2.5 / steepness;
  const centreX = Math.floor(lightX) + 0.5;
  const centreY = Math.floor(lightY) + 0.5;
  const onCentre = Math.abs(lightX - centreX) < clearance && Math.abs(lightY - centreY) < clearance;
  const x = onCentre ? centreX + clearance : lightX;
  const y = onCentre ? centreY + 0.6 * clearance : lightY;
  // Covers snapping here, snapping again after clipping, the ramp, and that move.
  const slack = 1.5 / SUBPIXELS + 2 * clearance;

  let at = stream.length;
  let firstBias = end > 0 ? rayBias(end - STRIDE, 0) : 0;
  for (let i = 0; i < end; i += STRIDE) {
    const ax = wedges[i];
    const ay = wedges[i + 1];
    const bx = wedges[i + 3];
    const by = wedges[i + 4];
    const firstSlope = steepness / wedges[i + 2];
    const secondSlope = steepness / wedges[i + 5];
    const secondBias = rayBias(i, i + STRIDE < end ? i + STRIDE : 0);
    const aheadX = ax * firstSlope + bx * secondSlope;
    const aheadY = ay * firstSlope + by * secondSlope;
    // Outlines turn from +x towards +y, so this normal faces the light.
    const normalX = (ay - by) / wedges[i + 6];
    const normalY = (bx - ax) / wedges[i + 6];
    const distance = wedges[i + 7] - wallGap;

    enclose(i, slack);
    for (let corner = 0; corner < 6; corner += 2) {
      const px = Math.floor((x + triangle[corner]) * SUBPIXELS + 0.5) / SUBPIXELS;
      const py = Math.floor((y + triangle[corner + 1]) * SUBPIXELS + 0.5) / SUBPIXELS;
      data[at++] = px;
      data[at++] = py;
      data[at++] = (px - lightX) * perRadius;
      data[at++] = (py - lightY) * perRadius;
      data[at++] = red;
      data[at++] = green;
      data[at++] = blue;
      data[at++] = (ax * (py - y) - ay * (px - x)) * firstSlope + firstBias;
      data[at++] = (bx * (py - y) - by * (px - x)) * secondSlope + secondBias;
      data[at++] = normalX * (px - lightX) + normalY * (py - lightY) + distance;
      data[at++] = aheadX * (px - x) + aheadY * (py - y);
    }
    firstBias = secondBias;
  }
  stream.length = at;
}

/** A triangle around the unit circle. */
const AROUND_DISC = [0, -2, Math.sqrt(3), 1, -Math.sqrt(3), 1];

/** A `share` of a light with no shadows, as one triangle that occlusion.frag leaves uncut. */
export function writeDisc(stream: VertexStream, emitter: Emitter, share: number, grid: TexelGrid): void {
  const { x, y, radius, red, green, blue } = emitter;
  const data = stream.reserve(3);
  let at = stream.length;
  for (let corner = 0; corner < 6; corner += 2) {
    data[at++] = (x - grid.x + AROUND_DISC[corner] * radius) / grid.texelSize;
    data[at++] = (y - grid.y + AROUND_DISC[corner + 1] * radius) / grid.texelSize;
    data[at++] = AROUND_DISC[corner];
    data[at++] = AROUND_DISC[corner + 1];
    data[at++] = red;
    data[at++] = green;
    data[at++] = blue;
    data[at++] = share;
    data[at++] = 0;
    data[at++] = 1;
    data[at++] = 1;
  }
  stream.length = at;
}

/** Fills `wedges`, and returns how many numbers it wrote. */
function findWedges(outline: Float64Array, scale: number): number {
  if (wedges.length < (STRIDE * outline.length) / 2) wedges = new Float64Array(STRIDE * outline.length);
  let end = 0;
  for (let i = 0, before = outline.length - 2; i < outline.length; before = i, i += 2) {
    const ax = outline[before] * scale;
    const ay = outline[before + 1] * scale;
    const bx = outline[i] * scale;
    const by = outline[i + 1] * scale;
    const cross = ax * by - ay * bx;
    if (cross < LEAST_AREA) continue;
    const wall = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
    wedges[end++] = ax;
    wedges[end++] = ay;
    wedges[end++] = Math.sqrt(ax * ax + ay * ay);
    wedges[end++] = bx;
    wedges[end++] = by;
    wedges[end++] = Math.sqrt(bx * bx + by * by);
    wedges[end++] = wall;
    wedges[end++] = cross / wall;
  }
  return end;
}

/**
 * The ramp's value on the ray between two wedges, which puts it wholly inside one of them. At a shadow's edge that is
 * the longer one, since a ray that touches a hull is blocked. At a corner it is the one whose wall's line is farther:
 * the nearer wall may run almost along the ray, and then only its own wedge may be let past the ray.
 */
function rayBias(before: number, after: number): number {
  const step = wedges[after + 2] - wedges[before + 5];
  const isInsideAfter = Math.abs(step) > SAME_CORNER ? step > 0 : wedges[after + 7] > wedges[before + 7];
  return isInsideAfter ? -0.25 : 1.25;
}

/** Sets `triangle` to hold wedge `i` with `slack` to spare on every side. */
function enclose(i: number, slack: number): void {
  const ax = wedges[i];
  const ay = wedges[i + 1];
  const a = wedges[i + 2];
  const bx = wedges[i + 3];
  const by = wedges[i + 4];
  const b = wedges[i + 5];
  const cross = ax * by - ay * bx;
  const perimeter = a + b + wedges[i + 6];
  const growth = (slack * perimeter) / cross;
  if (growth < 2) {
    // Scaled about the centre of its incircle, which moves all three sides out by the same distance.
    const shiftX = (-growth * (b * ax + a * bx)) / perimeter;
    const shiftY = (-growth * (b * ay + a * by)) / perimeter;
    triangle[0] = shiftX;
    triangle[1] = shiftY;
    triangle[2] = shiftX + ax * (1 + growth);
    triangle[3] = shiftY + ay * (1 + growth);
    triangle[4] = shiftX + bx * (1 + growth);
    triangle[5] = shiftY + by * (1 + growth);
    return;
  }
  // That would make a sliver enormously long, so it gets a spike along its longer ray. No wedge is obtuse at the light.
  const length = Math.max(a, b);
  const ux = (a > b ? ax : bx) / length;
  const uy = (a > b ? ay : by) / length;
  const halfWidth = 3 * (cross / length + slack);
  triangle[0] = -ux * (length + 2 * slack);
  triangle[1] = -uy * (length + 2 * slack);
  triangle[2] = ux * (length + slack) + uy * halfWidth;
  triangle[3] = uy * (length + slack) - ux * halfWidth;
  triangle[4] = ux * (length + slack) - uy * halfWidth;
  triangle[5] = uy * (length + slack) + ux * halfWidth;
}
