import type { Point } from '../../shared/geometry/box';
import { blurWeights } from '../../shared/lighting/blur';
import type { TexelGrid } from '../../shared/lighting/grid';
import { visibleBox } from '../../shared/scene/layer-view';
import type { Frame } from './frame';
import type { Synced } from './light-sync';
import { contains, intersect, rectAround, rectAroundAll, subgrid, wholeRect, type Rect } from './rect';

/** Texels double in size when they would be smaller than this many pixels. */
const SMALLEST_TEXEL = 0.7;
/** The lightmap's corner moves in steps of this many texels, so that a slow pan mostly draws no light. */
const STEP = 64;

/** Where the lightmap lies in the world, and what it holds. */
export interface Coverage {
  readonly grid: TexelGrid;
  readonly weights: Float64Array;
  /** Each canvas pixel is exactly one texel and nothing is added after the blur, so the composite can finish it. */
  readonly aligned: boolean;
  /** The settings that the texels were drawn with, and the size and lattice of the grid. */
  readonly key: string;
  /** The texels that are up to date after this frame. Blurred light is right up to a blur radius from its border. */
  readonly valid: Rect;
  /** The texels whose light this frame must draw. */
  readonly dirtyLight: Rect | undefined;
  /** Set if the grid has moved by this many texels, and the light that is still on it need only move with it. */
  readonly scroll?: Point;
  /** The texels whose distance to the walls this frame must measure. */
  readonly dirtyReach: Rect | undefined;
}

/** Decides the least work that makes the lightmap right for a frame on a canvas of `size` pixels. */
export function planCoverage(
  previous: Coverage | undefined,
  { scene, camera, progressive }: Frame,
  size: Point,
  { changes, refunds }: Synced,
  maxTextureSize: number,
): Coverage {
  const { blur, maxLuminosity } = scene.lighting;
  const view = visibleBox(camera, size);
  const texelsAcross = (texelSize: number): number => (Math.max(...size) / camera.zoom + 2 * blur) / texelSize;
  let { texelSize } = scene.lighting;
  while (texelSize * camera.zoom < SMALLEST_TEXEL || texelsAcross(texelSize) + 3 * STEP > maxTextureSize) {
    texelSize *= 2;
  }

  const lattice = { x: scene.origin[0], y: scene.origin[1], texelSize };
  const weights = blurWeights(blur, texelSize);
  // The blur's radius, and one texel for interpolation.
  const margin = weights.length;
  const aligned =
    !refunds &&
    texelSize * camera.zoom === 1 &&
    Number.isInteger((camera.x - lattice.x) / texelSize) &&
    Number.isInteger((camera.y - lattice.y) / texelSize);

  const grid = subgrid(lattice, inSteps(rectAround(view, lattice, margin)));
  const whole = wholeRect(grid);
  const needed = intersect(rectAround(view, grid, margin), whole) ?? whole;
  const key = [lattice.x, lattice.y, grid.width, grid.height, texelSize, blur, maxLuminosity].join();
  const placed = { grid, weights, aligned, key };

  const afresh = { ...placed, valid: whole, dirtyLight: whole, dirtyReach: whole };
  if (!previous || previous.key !== key || changes.everything) return afresh;
  if (grid.x !== previous.grid.x || grid.y !== previous.grid.y) {
    const x = Math.round((grid.x - previous.grid.x) / texelSize);
    const y = Math.round((grid.y - previous.grid.y) / texelSize);
    const isIntact = contains(previous.valid, whole) && changes.light.length + changes.walls.length === 0;
    // Moved light can differ from fresh light in its last bit, which only a progressive frame may.
    return progressive && isIntact ? { ...afresh, dirtyLight: undefined, scroll: [x, y] } : afresh;
  }
  const dirtyReach = rectAroundAll(changes.walls, grid, margin);
  // An aligned frame skips the last blur pass, so it leaves that pass's target out of date.
  if (!contains(previous.valid, needed) || (previous.aligned && !aligned)) {
    return { ...placed, valid: whole, dirtyLight: whole, dirtyReach };
  }
  const changed = rectAroundAll([...changes.light, ...changes.walls], grid, margin);
  if (!changed || contains(needed, changed)) {
    return { ...placed, valid: previous.valid, dirtyLight: changed, dirtyReach };
  }
  return { ...placed, valid: needed, dirtyLight: intersect(changed, needed), dirtyReach };
}

/** A rectangle around `rect` with its corner on a step, and a size that panning does not change. */
function inSteps({ x, y, width, height }: Rect): Rect {
  return {
    x: Math.floor(x / STEP) * STEP,
    y: Math.floor(y / STEP) * STEP,
    width: (Math.ceil(width / STEP) + 1) * STEP,
    height: (Math.ceil(height / STEP) + 1) * STEP,
  };
}
