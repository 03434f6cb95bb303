import type { Box } from './box';
import { clamp } from './scalar';
import type { Sector } from './sector';
import type { EdgeRun } from './visibility';

/** An edge that leaves a corner, as a direction. */
export interface Spoke<Edge> {
  readonly x: number;
  readonly y: number;
  readonly edge: Edge;
  /** The edge's place in its `WedgeEdges`. */
  readonly index: number;
}

/** A point where edges end. An edge that merely passes through it gives two opposite spokes. */
export interface Corner<Edge> {
  readonly x: number;
  readonly y: number;
  readonly spokes: readonly Spoke<Edge>[];
}

/** Things this near, in world units, touch. It is a few roundings of a coordinate of 10⁸. */
const TOUCH = 1e-7;

/** The squared distance from a point to a run of one edge. */
export function gapSquared({ edges }: EdgeRun, x: number, y: number): number {
  const x1 = edges[0];
  const y1 = edges[1];
  const dx = edges[2] - x1;
  const dy = edges[3] - y1;
  const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)));
  const gapX = x1 - x + along * dx;
  const gapY = y1 - y + along * dy;
  return gapX * gapX + gapY * gapY;
}

const meets = (x1: number, y1: number, x2: number, y2: number): boolean =>
  Math.abs(x1 - x2) < TOUCH && Math.abs(y1 - y2) < TOUCH;

/** Runs of one edge, filed by the directions of the rays that can meet them from a disc around the origin. */
export class WedgeEdges<Edge extends EdgeRun & Box> {
  private readonly bins: number[][];
  private readonly binsPerRadian: number;
  /** For each edge, the last search that returned it. */
  private readonly seen: Int32Array;
  private searches = 0;

  constructor(
    private readonly edges: readonly Edge[],
    discRadius: number,
  ) {
    const count = 2 ** clamp(Math.floor(Math.log2(edges.length)), 3, 11);
    this.bins = Array.from({ length: count }, () => []);
    this.binsPerRadian = count / (2 * Math.PI);
    this.seen = new Int32Array(edges.length);
    edges.forEach((edge, index) => {
      const [x1, y1, x2, y2] = edge.edges;
      const gap = Math.sqrt(gapSquared(edge, 0, 0));
      const spread = gap > discRadius ? Math.asin(discRadius / gap) + 1e-6 : Math.PI;
      const start = Math.atan2(y1, x1);
      const end = start + Math.atan2(x1 * y2 - y1 * x2, x1 * x2 + y1 * y2);
      const first = this.binOf(Math.min(start, end) - spread);
      const last = Math.min(first + count - 1, this.binOf(Math.max(start, end) + spread));
      for (let bin = first; bin <= last; bin++) this.bins[bin & (count - 1)].push(index);
    });
  }

  /**
   * The edges that may lie in a corner's sector or opposite it, less the corner's own. `directions` are the angles of
   * the opposite rays.
   */
  around(
    { x, y, spokes }: Corner<Edge>,
    directions: { readonly from: number; readonly to: number },
    { from, to }: Sector,
  ): { inside: Edge[]; opposite: Edge[] } {
    const { bins, seen } = this;
    const search = ++this.searches;
    const inside: Edge[] = [];
    const opposite: Edge[] = [];
    for (const { index } of spokes) seen[index] = search;
    for (let bin = this.binOf(directions.from), last = this.binOf(directions.to); bin <= last; bin++) {
      for (const index of bins[bin & (bins.length - 1)]) {
        if (seen[index] === search) continue;
        seen[index] = search;
        const edge = this.edges[index];
        const ends = edge.edges;
        const past1 = from[0] * (ends[1] - y) - from[1] * (ends[0] - x);
        const past2 = from[0] * (ends[3] - y) - from[1] * (ends[2] - x);
        const short1 = (ends[0] - x) * to[1] - (ends[1] - y) * to[0];
        const short2 = (ends[2] - x) * to[1] - (ends[3] - y) * to[0];
        if ((past1 > 0 || past2 > 0) && (short1 > 0 || short2 > 0)) inside.push(edge);
        if ((past1 < 0 || past2 < 0) && (short1 < 0 || short2 < 0)) opposite.push(edge);
      }
    }
    return { inside, opposite };
  }

  /** The corners within `reach` of the centre, each once however many hulls share it. */
  corners(reach: number): Corner<Edge>[] {
    const corners: Corner<Edge>[] = [];
    const add = (index: number, x: number, y: number): void => {
      const spokes = x * x + y * y < reach * reach && this.spokesAt(index, x, y);
      if (spokes) corners.push({ x, y, spokes });
    };
    this.edges.forEach(({ edges: ends }, index) => {
      const before = index > 0 && this.edges[index - 1].edges;
      if (!before || !meets(ends[0], ends[1], before[2], before[3])) add(index, ends[0], ends[1]);
      add(index, ends[2], ends[3]);
    });
    return corners;
  }

  /** Undefined if an edge before `first` ends here too, and so has given this corner already. */
  private spokesAt(first: number, x: number, y: number): Spoke<Edge>[] | undefined {
    const spokes: Spoke<Edge>[] = [];
    for (const index of this.bins[this.binOf(Math.atan2(y, x)) & (this.bins.length - 1)]) {
      const edge = this.edges[index];
      if (x < edge.minX - TOUCH || x > edge.maxX + TOUCH || y < edge.minY - TOUCH || y > edge.maxY + TOUCH) continue;
      if (gapSquared(edge, x, y) >= TOUCH * TOUCH) continue;
      const [x1, y1, x2, y2] = edge.edges;
      const starts = meets(x, y, x1, y1);
      const ends = meets(x, y, x2, y2);
      if (index < first && (starts || ends)) return undefined;
      if (!ends) spokes.push({ x: x2 - x1, y: y2 - y1, edge, index });
      if (!starts) spokes.push({ x: x1 - x2, y: y1 - y2, edge, index });
    }
    return spokes;
  }

  private binOf(angle: number): number {
    return Math.floor(angle * this.binsPerRadian);
  }
}
