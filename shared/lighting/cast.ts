// What a point source lights.
import type { Point } from '../geometry/box';
import { encloses } from '../geometry/polygon';
import type { Sector } from '../geometry/sector';
import { liesOn, visibilityOutline } from '../geometry/visibility';
import type { Rgb } from '../scene/color';
import type { Material, Occluder } from './primitives';
import type { Region, Regions } from './regions';
import { type Eye, letsLightIn, sweep, throughGlass } from './sweep';

const NO_EXTRAS: readonly Region[] = [];

/** Of every 30° in half a turn. Those on the axes are exact, because walls often run along them. */
const SINES = [0, 0.5, Math.sqrt(0.75), 1, Math.sqrt(0.75), 0.5];

/** All that a point light at (x, y) reaches. */
export function cast(x: number, y: number, radius: number, occluders: readonly Occluder[]): Regions {
  const outline = visibilityOutline(x, y, radius, occluders);
  if (!occluders.some(({ hull }) => letsLightIn(hull))) return { outline, extras: NO_EXTRAS };
  const eye = eyeAt([x, y], [0, 0], 1, occluders);
  return {
    outline,
    extras: eye ? sweep({ ...eye, outlined: outline.length > 0 }, allAround(radius, 4), occluders) : [],
  };
}

/** A point source of some share of a light. On an opaque edge it lights nothing, and there is no eye. */
export function eyeAt(position: Point, apex: Point, share: number, occluders: readonly Occluder[]): Eye | undefined {
  let weight: Rgb = [share, share, share];
  const crossed = new Set<Material>();
  const walls = new Set<Material>();
  for (const occluder of occluders) {
    const { hull } = occluder;
    if (hull.depth > 0) walls.add(hull);
    if (crossed.has(hull) || !liesOn(position, occluder)) continue;
    if (!hull.transmission) return undefined;
    crossed.add(hull);
    weight = throughGlass(weight, hull.transmission);
  }
  const buried = [...walls].some(({ source }) => encloses([source.points, ...source.holes], position));
  return { position, apex, weight, crossed, buried, outlined: false };
}

/** Sectors that together hold the disc of a radius. Four are quicker to sweep; twelve leave less to fill. */
export function allAround(radius: number, count: 4 | 12 = 12): Sector[] {
  const reach = radius / Math.cos(Math.PI / count);
  const along = (step: number): number => SINES[step % 6] * (step % 12 < 6 ? reach : -reach);
  const corner = (i: number): Point => [along((12 / count) * i + 3), along((12 / count) * i)];
  return Array.from({ length: count }, (_, i) => ({ from: corner(i), to: corner(i + 1) }));
}
