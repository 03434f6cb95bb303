// Turns a light's regions into triangles. Lengths are in texels.
//
// A rasteriser snaps vertices to as little as 1/16 texel, which would move shadows and push light over walls.
// So each triangle is made slightly too large, its vertices are snapped here, and each carries its exact distance
// to the wedge's sides, by which occlusion.frag cuts it.
import { clamp } from '../../shared/geometry/scalar';
import { FALLOFFS } from '../../shared/lighting/falloff';
import type { Emitter } from '../../shared/lighting/field';
import type { TexelGrid } from '../../shared/lighting/grid';
import { CELL, type Region, type Regions } from '../../shared/lighting/regions';
import type { Rgb } from '../../shared/scene/color';
import { corners, enclose } from './enclose';
import type { VertexStream } from './gpu';
import { BIAS_FIRST, BIAS_SECOND, NEAR_FIRST, NEAR_SECOND, STRIDE, Wedges } from './wedges';

/** Bits for the terms that a variant of the occlusion shader has. A plain light has none, and pays for none. */
export const TERMS = { PROFILE: 1, PENUMBRA: 2, ENTRY: 4, RELIEF: 8 } as const;
const { PROFILE, PENUMBRA, ENTRY, RELIEF } = TERMS;

/** The attributes of occlusion.vert, in the order in which they are written. */
export function fanLayout(terms: number): Record<string, number> {
  return {
    place: 4,
    color: 3,
    sides: 4,
    ...(terms & PROFILE ? { profile: 4 } : {}),
    ...(terms & PENUMBRA ? { fromApex: 3, cubic: 4 } : {}),
    ...(terms & ENTRY ? { entry: 4 } : {}),
    ...(terms & RELIEF ? { toLight: 3 } : {}),
  };
}

/** Where triangles go. */
export interface FanTarget {
  readonly grid: TexelGrid;
  /** The terms that every triangle has. */
  readonly terms: number;
  readonly streamFor: (terms: number) => VertexStream;
}

const SUBPIXELS = 16;
const wedges = new Wedges();
const biases = new Map<number, number>();

/** Writes all of a light, times `factor`. */
export function writeLight(target: FanTarget, emitter: Emitter, { outline, extras }: Regions, factor: Rgb): void {
  const scale = 1 / target.grid.texelSize;
  const terms = target.terms | (emitter.profile ? PROFILE : 0);
  wedges.setOutline(outline, scale);
  writeWedges(target, terms, emitter, undefined, factor);
  if (extras.length === 0) return;

  let [apexX, apexY] = [0, 0];
  biases.clear();
  if (extras.some(({ penumbra }) => !penumbra)) wedges.agreeWith(biases);
  for (const region of extras) {
    wedges.setRegion(region, scale);
    if (!region.penumbra) {
      if (region.x !== apexX || region.y !== apexY) biases.clear();
      [apexX, apexY] = [region.x, region.y];
      wedges.agreeWith(biases);
    }
    writeWedges(target, terms | termsOf(region), emitter, region, factor);
  }
}

function termsOf({ cells, depth, penumbra }: Region): number {
  let hasEntry = depth < Infinity;
  for (let i = 4; i < cells.length && !hasEntry; i += CELL) hasEntry = cells[i] > 0;
  return (penumbra ? PENUMBRA : 0) | (hasEntry ? ENTRY : 0);
}

/** Positions become relative to the grid while still doubles. `region` is undefined for the light's outline. */
function writeWedges(
  target: FanTarget,
  terms: number,
  emitter: Emitter,
  region: Region | undefined,
  factor: Rgb,
): void {
  const { data: table, end } = wedges;
  if (end === 0) return;
  const { grid } = target;
  const stream = target.streamFor(terms);
  const data = stream.reserve((6 * end) / STRIDE);
  const { profile } = emitter;
  const penumbra = region?.penumbra;
  const red = emitter.red * factor[0] * (region ? region.weight[0] : 1);
  const green = emitter.green * factor[1] * (region ? region.weight[1] : 1);
  const blue = emitter.blue * factor[2] * (region ? region.weight[2] : 1);
  const perRadius = grid.texelSize / emitter.radius;
  const perDepth = region ? grid.texelSize / region.depth : 0;
  const axisX = profile ? profile.axisX * perRadius : perRadius;
  const axisY = profile ? profile.axisY * perRadius : 0;
  const curve = profile ? FALLOFFS.indexOf(profile.falloff) : 0;
  // Ramps per texel. Floats are coarser across a huge light, which therefore needs wider ramps.
  const steepness = clamp(2 ** 19 * perRadius, 16, 256);
  // A texel centre this near a wall counts as touching it. That keeps a ramp from running on past a corner.
  const wallGap = Math.min(1.25 / steepness, 1 / 128);
  const lightX = (emitter.x - grid.x) / grid.texelSize;
  const lightY = (emitter.y - grid.y) / grid.texelSize;
  const apexX = region ? lightX + region.x / grid.texelSize : lightX;
  const apexY = region ? lightY + region.y / grid.texelSize : lightY;
  // Where all the ramps of a fan meet they do not add up to one, so that point keeps clear of texel centres.
  // A penumbra moves with its light, to stay on the hard shadow's ray.
  const clearance = 2.5 / steepness;
  const pastCentreX = pastCentre(penumbra ? lightX : apexX);
  const pastCentreY = pastCentre(penumbra ? lightY : apexY);
  const onCentre = Math.abs(pastCentreX) < clearance && Math.abs(pastCentreY) < clearance;
  const x = onCentre ? apexX - pastCentreX + clearance : apexX;
  const y = onCentre ? apexY - pastCentreY + 0.6 * clearance : apexY;
  // Covers snapping here, snapping again after clipping, the ramp, and that move.
  const slack = 1.5 / SUBPIXELS + 2 * clearance;

  let at = stream.length;
  for (let i = 0; i < end; i += STRIDE) {
    const ax = table[i];
    const ay = table[i + 1];
    const bx = table[i + 3];
    const by = table[i + 4];
    const firstSlope = steepness / table[i + 2];
    const secondSlope = steepness / table[i + 5];
    const aheadX = ax * firstSlope + bx * secondSlope;
    const aheadY = ay * firstSlope + by * secondSlope;
    // Wedges turn from +x towards +y, so this normal faces the apex.
    const normalX = (ay - by) / table[i + 6];
    const normalY = (bx - ax) / table[i + 6];
    const distance = table[i + 7] - wallGap;

    const count = enclose(table, i, slack);
    for (let corner = 0; corner < count; corner += 2) {
      const px = Math.floor((x + corners[corner]) * SUBPIXELS + 0.5) / SUBPIXELS;
      const py = Math.floor((y + corners[corner + 1]) * SUBPIXELS + 0.5) / SUBPIXELS;
      const dx = px - apexX;
      const dy = py - apexY;
      data[at++] = px;
      data[at++] = py;
      data[at++] = (px - lightX) * axisX + (py - lightY) * axisY;
      data[at++] = (py - lightY) * axisX - (px - lightX) * axisY;
      data[at++] = red;
      data[at++] = green;
      data[at++] = blue;
      data[at++] = (ax * (py - y) - ay * (px - x)) * firstSlope + table[i + BIAS_FIRST];
      data[at++] = (bx * (py - y) - by * (px - x)) * secondSlope + table[i + BIAS_SECOND];
      data[at++] = normalX * dx + normalY * dy + distance;
      data[at++] = aheadX * (px - x) + aheadY * (py - y);
      if (terms === 0) continue;
      if (profile) {
        data[at++] = profile.halfLength / emitter.radius;
        data[at++] = profile.cosOuter;
        data[at++] = profile.cosInner;
        data[at++] = curve;
      }
      if (penumbra) {
        data[at++] = dx;
        data[at++] = dy;
        data[at++] = penumbra.axisX * dy - penumbra.axisY * dx;
        data[at++] = penumbra.c0;
        data[at++] = penumbra.c1;
        data[at++] = penumbra.c2;
        data[at++] = penumbra.c3;
      }
      if (terms & ENTRY) {
        data[at++] = dx * perDepth;
        data[at++] = dy * perDepth;
        writeEntry(data, at, i, dx, dy, wallGap);
        at += 2;
      }
      if (terms & RELIEF) {
        data[at++] = lightX - px;
        data[at++] = lightY - py;
        data[at++] = emitter.height / grid.texelSize;
      }
    }
  }
  stream.length = at;
}

const pastCentre = (position: number): number => position - Math.floor(position) - 0.5;

/**
 * Writes how far a point lies past the near side of wedge `i`, and past the apex, both at right angles to that side.
 * The near side starts `gap` early, which is where the wedge before it stops.
 */
function writeEntry(data: Float32Array, at: number, i: number, x: number, y: number, gap: number): void {
  const { data: table } = wedges;
  const startX = table[i] * table[i + NEAR_FIRST];
  const startY = table[i + 1] * table[i + NEAR_FIRST];
  const alongX = table[i + 3] * table[i + NEAR_SECOND] - startX;
  const alongY = table[i + 4] * table[i + NEAR_SECOND] - startY;
  if (table[i + NEAR_FIRST] === 0) {
    data[at] = data[at + 1] = 1;
    return;
  }
  const perLength = 1 / Math.sqrt(alongX * alongX + alongY * alongY);
  data[at] = ((x - startX) * alongY - (y - startY) * alongX) * perLength + gap;
  data[at + 1] = (x * alongY - y * alongX) * perLength;
}

/** A triangle around the unit circle. */
const AROUND_DISC = [0, -2, Math.sqrt(3), 1, -Math.sqrt(3), 1];

/** A `share` of a plain light with no shadows, as one triangle that occlusion.frag leaves uncut. */
export function writeDisc({ grid, streamFor }: FanTarget, emitter: Emitter, share: number, factor: Rgb): void {
  const { x, y, radius, red, green, blue } = emitter;
  const stream = streamFor(0);
  const data = stream.reserve(3);
  let at = stream.length;
  for (let corner = 0; corner < 6; corner += 2) {
    data[at++] = (x - grid.x + AROUND_DISC[corner] * radius) / grid.texelSize;
    data[at++] = (y - grid.y + AROUND_DISC[corner + 1] * radius) / grid.texelSize;
    data[at++] = AROUND_DISC[corner];
    data[at++] = AROUND_DISC[corner + 1];
    data[at++] = red * factor[0];
    data[at++] = green * factor[1];
    data[at++] = blue * factor[2];
    data[at++] = share;
    data[at++] = 0;
    data[at++] = 1;
    data[at++] = 1;
  }
  stream.length = at;
}
