// The wedges of one corner: it looks back for their shares of the source, and ahead for their shapes.
import type { Point } from '../geometry/box';
import { addSpans, fronts, nearnessAt, type Sector, type Span, spanBetween } from '../geometry/sector';
import { SHRINK } from '../geometry/visibility';
import { type Graze, sectorAhead, sectorBehind } from '../geometry/wedge';
import type { Corner, WedgeEdges } from '../geometry/wedge-edges';
import type { Rgb } from '../scene/color';
import { type BackView, fitSlices } from './penumbra-fit';
import type { Source } from './penumbra-source';
import type { Material, Occluder } from './primitives';
import { CELL, type Region } from './regions';
import { letsLightIn, sweep, throughGlass } from './sweep';

export interface SoftLight {
  readonly source: Source;
  /** No light goes farther from the centre. */
  readonly reach: number;
  readonly buried: boolean;
  readonly edges: WedgeEdges<Occluder>;
}

/** Light that has passed a corner on one side. */
interface Beam {
  readonly weight: Rgb;
  readonly crossed: ReadonlySet<Material>;
}

type Side = Span<Material | undefined>;

const LIMIT: Side = spanBetween(0, 1, 1, 1, undefined);
const NO_GLASS: ReadonlySet<Material> = new Set();
const NO_PANES: readonly Material[] = [];
const ADDED: Beam = { weight: [1, 1, 1], crossed: NO_GLASS };
const TAKEN: Beam = { weight: [-1, -1, -1], crossed: NO_GLASS };
/** Closer borders between panes of glass are one, as directions of a sector. */
const SAME_BORDER = 1e-9;

const isOpaque = ({ hull }: Occluder): boolean => !hull.transmission;
const isEntered = ({ hull }: Occluder): boolean => letsLightIn(hull);

export function addWedges(regions: Region[], light: SoftLight, corner: Corner<Occluder>, graze: Graze<Occluder>): void {
  const { clockwise, anticlockwise } = graze;
  const blocksClockwise = clockwise.some(isOpaque);
  const blocksAnticlockwise = anticlockwise.some(isOpaque);
  if (blocksClockwise && blocksAnticlockwise) return;
  if (!blocksClockwise && !blocksAnticlockwise && sameHulls(clockwise, anticlockwise)) return;

  const { source, reach, buried } = light;
  const apex: Point = [corner.x, corner.y];
  const opensClockwise = blocksAnticlockwise || (!blocksClockwise && anticlockwise.length > clockwise.length);
  const sector = sectorBehind(graze, opensClockwise, Math.sqrt(corner.x ** 2 + corner.y ** 2) + 2 * source.radius);
  const view: BackView = { source, apex, sector, opensClockwise };
  const { inside, opposite } = light.edges.around(corner, graze, sector);
  const walls: Side[] = [];
  const panes: Side[] = [];
  for (const { edges, hull } of inside) addSpans(hull.transmission ? panes : walls, apex, sector, edges, hull);

  const borders = bordersOf(panes);
  for (let i = 1; i < borders.length; i++) {
    const glass = panes.length > 0 ? glassBehind(view, panes, (borders[i - 1] + borders[i]) / 2) : NO_PANES;
    const beams: Beam[] = [];
    if (!blocksClockwise) beams.push(tint(ADDED, glass, clockwise));
    if (!blocksAnticlockwise) beams.push(tint(TAKEN, glass, anticlockwise));
    for (const front of fronts(walls, LIMIT, borders[i - 1], borders[i])) {
      for (const { start, end, penumbra } of fitSlices(view, front.span, front.start, front.end)) {
        const ahead = sectorAhead(sector, start, end, apex, reach);
        if (!ahead) continue;
        for (const { weight, crossed } of merge(beams, apex, ahead, opposite)) {
          if (!opposite.some(isEntered)) {
            const cells = cellsBefore(opposite, apex, ahead);
            regions.push({ x: apex[0], y: apex[1], weight, depth: Infinity, cells, penumbra });
            continue;
          }
          const eye = { position: apex, apex, weight, crossed, buried, outlined: false };
          for (const { x, y, weight, depth, cells } of sweep(eye, [ahead], opposite)) {
            regions.push({ x, y, weight, depth, cells, penumbra });
          }
        }
      }
    }
  }
}

/** What `sweep` gives among dark walls, which is the common case and needs no layers. */
function cellsBefore(walls: readonly Occluder[], apex: Point, sector: Sector): Float64Array {
  const { from, to } = sector;
  const sides: Side[] = [];
  for (const { edges, hull } of walls) addSpans(sides, apex, sector, edges, hull);
  const nearest = fronts(sides, LIMIT, 0, 1);
  const cells = new Float64Array(CELL * nearest.length);
  for (let i = 0; i < 2 * nearest.length; i++) {
    const front = nearest[i >> 1];
    const s = i & 1 ? front.end : front.start;
    const scale = SHRINK / nearnessAt(front.span, s);
    const at = CELL * (i >> 1) + 2 * (i & 1);
    cells[at] = (from[0] + s * (to[0] - from[0])) * scale;
    cells[at + 1] = (from[1] + s * (to[1] - from[1])) * scale;
  }
  return cells;
}

function sameHulls(first: readonly Occluder[], second: readonly Occluder[]): boolean {
  const holds = (all: readonly Occluder[], some: readonly Occluder[]): boolean =>
    some.every(({ hull }) => all.some((edge) => edge.hull === hull));
  return holds(first, second) && holds(second, first);
}

/** 0, 1 and the directions between them at which a pane starts or ends, in order. */
function bordersOf(panes: readonly Side[]): number[] {
  if (panes.length === 0) return [0, 1];
  const all = [0, 1, ...panes.flatMap(({ start, end }) => [start, end])].sort((a, b) => a - b);
  return all.filter((border, i) => i === 0 || border - all[i - 1] > SAME_BORDER);
}

/** The glass that the ray in direction `s` crosses before it comes level with the source's centre. */
function glassBehind({ apex, sector: { from, to } }: BackView, panes: readonly Side[], s: number): Material[] {
  const x = from[0] + s * (to[0] - from[0]);
  const y = from[1] + s * (to[1] - from[1]);
  const level = -(apex[0] * x + apex[1] * y) / (x * x + y * y);
  return panes.flatMap((pane) =>
    pane.owner && pane.start < s && s <= pane.end && nearnessAt(pane, s) * level > 1 ? [pane.owner] : [],
  );
}

function tint(beam: Beam, glass: readonly Material[], grazed: readonly Occluder[]): Beam {
  if (glass.length === 0 && grazed.length === 0) return beam;
  const crossed = new Set([...glass, ...grazed.map(({ hull }) => hull)]);
  let { weight } = beam;
  for (const { transmission } of crossed) if (transmission) weight = throughGlass(weight, transmission);
  return { weight, crossed };
}

/** The beams on the two sides of a glass corner are one, unless glass that only one has crossed lies ahead. */
function merge(beams: readonly Beam[], apex: Point, ahead: Sector, others: readonly Occluder[]): readonly Beam[] {
  if (beams.length === 1) return beams;
  const [first, second] = beams;
  const spans: Side[] = [];
  for (const { edges, hull } of others) {
    if (first.crossed.has(hull) !== second.crossed.has(hull)) addSpans(spans, apex, ahead, edges, hull);
  }
  if (spans.length > 0) return beams;
  const sum = (channel: number): number => first.weight[channel] + second.weight[channel];
  const weight: Rgb = [sum(0), sum(1), sum(2)];
  return weight.some((value) => value !== 0) ? [{ weight, crossed: first.crossed }] : [];
}
