// Follows light through glass and into lit walls, by peeling the nearest edges off a sector one layer at a time.
import type { Point } from '../geometry/box';
import { addSpans, fronts, nearnessAt, type Sector, type Span, spanBetween } from '../geometry/sector';
import { SHRINK } from '../geometry/visibility';
import type { Rgb } from '../scene/color';
import type { Material, Occluder } from './primitives';
import type { Region } from './regions';

/** Where a sweep starts from. */
export interface Eye {
  /** In the world. */
  readonly position: Point;
  /** The same point relative to the emitter. */
  readonly apex: Point;
  /** What is left of the light there. */
  readonly weight: Rgb;
  /** Glass that the weight already accounts for. */
  readonly crossed: ReadonlySet<Material>;
  /** The light is inside a lit wall, so it lights no wall from without. */
  readonly buried: boolean;
  /** Leaves out the cells before the first edge, because an outline covers them. */
  readonly outlined: boolean;
}

/** A span without an owner is a limit: the light's rim, or the end of a fade. */
type Side = Span<Material | undefined>;

/** Light that has entered a wall. */
interface Entry {
  readonly face: Side;
  readonly weight: Rgb;
  readonly depth: number;
  /** Nothing is lit beyond this. */
  readonly limit: Side;
}

/** Lit hulls closer than this along a ray, in world units, are one wall. It covers the rounding of saved points. */
const TOUCHING = 0.01;
/** Glass is moved back by this share of its distance, so that a wall that is flush with it always comes first. */
const GLASS_SETBACK = 1e-9;
/** Light that glass has dimmed below this is dropped. */
const FAINTEST = 1e-6;

/** What an eye lights within some sectors, which must not overlap. */
export function sweep(eye: Eye, sectors: readonly Sector[], occluders: readonly Occluder[]): Region[] {
  const layers = new Map<string, { weight: Rgb; depth: number; cells: number[] }>();
  const cellsOf = (weight: Rgb, depth: number): number[] => {
    const key = weight === eye.weight ? `${depth}` : `${depth} ${weight.join()}`;
    let layer = layers.get(key);
    if (!layer) layers.set(key, (layer = { weight, depth, cells: [] }));
    return layer.cells;
  };
  for (const sector of sectors) {
    const sides: Side[] = [];
    for (const { edges, hull } of occluders) {
      if (!eye.crossed.has(hull)) addSpans(sides, eye.position, sector, edges, hull);
    }
    if (eye.outlined && !sides.some(({ owner }) => owner && letsLightIn(owner))) continue;
    peel(eye, sector, sides.map(setBackGlass), cellsOf);
  }
  const [x, y] = eye.apex;
  return [...layers.values()].map(({ weight, depth, cells }) => ({
    x,
    y,
    weight,
    depth,
    cells: new Float64Array(cells),
  }));
}

export function letsLightIn({ transmission, depth }: Material): boolean {
  return transmission !== undefined || depth > 0;
}

export function throughGlass(weight: Rgb, transmission: Rgb): Rgb {
  return [weight[0] * transmission[0], weight[1] * transmission[1], weight[2] * transmission[2]];
}

function setBackGlass(side: Side): Side {
  if (!side.owner?.transmission) return side;
  return { ...side, nearness: side.nearness * (1 - GLASS_SETBACK), slope: side.slope * (1 - GLASS_SETBACK) };
}

function peel(eye: Eye, { from, to }: Sector, all: Side[], cellsOf: (weight: Rgb, depth: number) => number[]): void {
  const rim: Side = spanBetween(0, 1, 1, 1, undefined);
  const rayX = (s: number): number => from[0] + s * (to[0] - from[0]);
  const rayY = (s: number): number => from[1] + s * (to[1] - from[1]);
  const rayLength = (s: number): number => Math.sqrt(rayX(s) ** 2 + rayY(s) ** 2);

  function addCell(weight: Rgb, depth: number, near: Side | undefined, far: Side, start: number, end: number): void {
    const first = nearnessAt(far, start);
    const last = nearnessAt(far, end);
    const nearFirst = near ? Math.min(1, first / nearnessAt(near, start)) : 0;
    const nearLast = near ? Math.min(1, last / nearnessAt(near, end)) : 0;
    if (Math.min(nearFirst, nearLast) > SHRINK) return;
    const a = SHRINK / first;
    const b = SHRINK / last;
    cellsOf(weight, depth).push(rayX(start) * a, rayY(start) * a, rayX(end) * b, rayY(end) * b, nearFirst, nearLast);
  }

  /** A limit at least `distance` behind a side along every ray. */
  function limitBehind(side: Side, distance: number, start: number, end: number): Side {
    const first = rayLength(start);
    const last = rayLength(end);
    const cosine = (rayX(start) * rayX(end) + rayY(start) * rayY(end)) / (first * last);
    // A straight line sags between its ends by the cosine of half the angle that it spans.
    const step = distance / Math.sqrt((1 + cosine) / 2);
    const atStart = 1 / (1 / nearnessAt(side, start) + step / first);
    return spanBetween(start, end, atStart, 1 / (1 / nearnessAt(side, end) + step / last), undefined);
  }

  function throughAir(sides: Side[], near: Side | undefined, weight: Rgb, low: number, high: number): void {
    for (const { start, end, span, behind } of fronts(sides, rim, low, high)) {
      if (near || !eye.outlined) addCell(weight, Infinity, near, span, start, end);
      const hull = span.owner;
      if (hull?.transmission) {
        const left = throughGlass(weight, hull.transmission);
        const others = behind.filter(({ owner }) => owner !== hull);
        if (Math.max(...left.map(Math.abs)) > FAINTEST) throughAir(others, span, left, start, end);
      } else if (hull && hull.depth > 0 && !eye.buried) {
        const { depth } = hull;
        const limit = depth > rayLength(0) ? rim : limitBehind(span, depth, start, end);
        const opaque = behind.filter(({ owner }) => !owner?.transmission);
        throughWall(opaque, { face: span, weight, depth, limit }, [hull], span, start, end);
      }
    }
  }

  /** `within` lists the hulls that the rays are in after crossing `last`. With none, only a touching one goes on. */
  function throughWall(sides: Side[], entry: Entry, within: Material[], last: Side, low: number, high: number): void {
    const isOut = within.length === 0;
    const limit = isOut ? limitBehind(last, TOUCHING, low, high) : entry.limit;
    for (const { start, end, span, behind } of fronts(sides, limit, low, high)) {
      const hull = span.owner;
      if (hull?.depth !== entry.depth) {
        addCell(entry.weight, entry.depth, entry.face, isOut ? last : span, start, end);
        continue;
      }
      const next = within.includes(hull) ? within.filter((other) => other !== hull) : [...within, hull];
      // The narrow limit of a gap hid sides that count again in the next hull.
      throughWall(isOut ? sides.filter((side) => side !== span) : behind, entry, next, span, start, end);
    }
  }

  throughAir(all, undefined, eye.weight, 0, 1);
}
