// The mean radiance at a coarse lattice of points. For each direction, parallel lines are traced across the page once
// and every probe reads the nearest, so a ray costs a lookup and not a trace. Lattice and lines are anchored to the
// scene's origin, which makes a probe's value the same on whichever page it lies.
import { edgesNear } from './buckets';
import { GOLDEN, Line } from './line';
import type { BounceJob } from './solve';

/** Probe (i, j) lies at `(i + 0.5, j + 0.5) × spacing` texels from the scene's origin. */
export interface Lattice {
  readonly firstColumn: number;
  readonly firstRow: number;
  readonly columns: number;
  readonly rows: number;
}

export interface Probes extends Lattice {
  readonly rgb: Float32Array;
  /** 0 where a wall is so near that a line read by the probe may pass on its other side. */
  readonly usable: Uint8Array;
}

/** Lines lie this share of the lattice's spacing apart. Below √½, so that no two probes of a column share one. */
const LINE_GAP = 0.5;
/** Numbers in a stretch, the part of a line between two crossings: the RGB seen both ways, and where it ends. */
const STRETCH = 4;

export function gatherProbes(job: BounceJob, lattice: Lattice): Probes {
  const { walls, radiance, spacing, orientations } = job;
  const { firstColumn, firstRow, columns, rows } = lattice;
  const sweep = new Sweep(new Line(walls, radiance), lattice, spacing);
  for (let turn = 0; turn < orientations; turn++) {
    // From −45° to 135°, so that the direction's larger component is positive.
    const angle = Math.PI * ((turn + 0.5) / orientations - 0.25);
    sweep.add(Math.cos(angle), Math.sin(angle), ((turn + 1) * GOLDEN) % 1);
  }
  const { rgb } = sweep;
  for (let i = 0; i < rgb.length; i++) rgb[i] /= 2 * orientations;
  const usable = new Uint8Array(columns * rows);
  const clearance = 0.501 * LINE_GAP * spacing;
  for (let i = 0; i < usable.length; i++) {
    const x = (firstColumn + (i % columns) + 0.5) * spacing;
    const y = (firstRow + Math.floor(i / columns) + 0.5) * spacing;
    usable[i] = edgesNear(walls, x, y, clearance) ? 0 : 1;
  }
  return { ...lattice, rgb, usable };
}

class Sweep {
  /** For each probe, the sum over the directions so far. */
  readonly rgb: Float32Array;
  private stretches = new Float64Array(1 << 16);
  /** For each line, the stretch that the sweep has reached. */
  private readonly cursors: Int32Array;
  private readonly line: Line;
  private readonly lattice: Lattice;
  private readonly spacing: number;

  constructor(line: Line, lattice: Lattice, spacing: number) {
    this.line = line;
    this.lattice = lattice;
    this.spacing = spacing;
    this.rgb = new Float32Array(3 * lattice.columns * lattice.rows);
    this.cursors = new Int32Array((lattice.columns + lattice.rows) / LINE_GAP + 4);
  }

  /** Adds a direction and its opposite. Line `k` passes `(k + shift) × gap` to the side of the origin. */
  add(dx: number, dy: number, shift: number): void {
    const { spacing } = this;
    const { firstColumn, firstRow, columns, rows } = this.lattice;
    const gap = LINE_GAP * spacing;
    const left = (firstColumn + 0.5) * spacing;
    const top = (firstRow + 0.5) * spacing;
    const right = left + (columns - 1) * spacing;
    const bottom = top + (rows - 1) * spacing;
    const lineAt = (x: number, y: number): number => (y * dx - x * dy) / gap - shift + 0.5;
    const corners = [lineAt(left, top), lineAt(right, top), lineAt(left, bottom), lineAt(right, bottom)];
    const firstLine = Math.floor(Math.min(...corners)) - 1;
    const lines = Math.floor(Math.max(...corners)) + 2 - firstLine;
    for (let k = 0, length = 0; k < lines; k++) {
      const x = -(firstLine + k + shift) * gap * dy;
      const y = (firstLine + k + shift) * gap * dx;
      const x1 = (left - gap - x) / dx;
      const x2 = (right + gap - x) / dx;
      const y1 = (top - gap - y) / dy;
      const y2 = (bottom + gap - y) / dy;
      const from = Math.max(Math.min(x1, x2), Math.min(y1, y2));
      this.line.span(x, y, dx, dy, from, Math.min(Math.max(x1, x2), Math.max(y1, y2)));
      this.cursors[k] = length;
      length = this.keepStretches(length);
    }
    this.read(corners[0] - firstLine, left * dx + top * dy, dx, dy);
  }

  private keepStretches(start: number): number {
    const { line } = this;
    const end = start + STRETCH * (line.count + 1);
    if (end > this.stretches.length) {
      const larger = new Float64Array(2 * end);
      larger.set(this.stretches);
      this.stretches = larger;
    }
    const { stretches } = this;
    for (let i = 0, at = start; at < end; i++, at += STRETCH) {
      stretches[at] = stretches[at + 1] = stretches[at + 2] = 0;
      line.addSeen(stretches, at, i, 1);
      line.addSeen(stretches, at, i - 1, -1);
      stretches[at + 3] = i < line.count ? line.distances[i] : Infinity;
    }
    return end;
  }

  /** Visits the probes in ranks that face the direction, so that each line is read from its start to its end. */
  private read(firstLine: number, firstDistance: number, dx: number, dy: number): void {
    const { rgb, stretches, cursors, spacing } = this;
    const { columns, rows } = this.lattice;
    const level = dx > Math.abs(dy);
    const ranks = level ? columns : rows;
    const files = level ? rows : columns;
    const rankStride = level ? 3 : 3 * columns;
    const fileStride = level ? 3 * columns : 3;
    const linesPerRank = (level ? -dy : dx) / LINE_GAP;
    const linesPerFile = (level ? dx : -dy) / LINE_GAP;
    const distancePerRank = (level ? dx : dy) * spacing;
    const distancePerFile = (level ? dy : dx) * spacing;
    for (let rank = 0; rank < ranks; rank++) {
      let line = firstLine + rank * linesPerRank;
      let distance = firstDistance + rank * distancePerRank;
      for (let file = 0, at = rank * rankStride; file < files; file++, at = (at + fileStride) | 0) {
        let stretch = cursors[line | 0];
        while (stretches[(stretch + 3) | 0] < distance) cursors[line | 0] = stretch = (stretch + STRETCH) | 0;
        rgb[at] += stretches[stretch];
        rgb[(at + 1) | 0] += stretches[(stretch + 1) | 0];
        rgb[(at + 2) | 0] += stretches[(stretch + 2) | 0];
        line += linesPerFile;
        distance += distancePerFile;
      }
    }
  }
}
