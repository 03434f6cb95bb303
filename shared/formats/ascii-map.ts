// A scene as text, for terminals, reviews and diffs.
import { boxAround, boxAt, boxNear, overlaps, type Box, type Point } from '../geometry/box';
import { encloses } from '../geometry/polygon';
import { clamp } from '../geometry/scalar';
import type { Hull, Scene } from '../scene/schema';
import type { Land } from '../world/land';
import { placementsIn } from '../world/placements';
import { propHulls } from '../world/props';

const COLUMNS = 120;
const MOST_ROWS = 600;
/** A character is about twice as high as it is wide. */
const ASPECT = 2;
/** Metres. Where a character is wider, only this much of it is searched for trees, so that any region maps quickly. */
const TREE_SAMPLE = 4;

const LEGEND = {
  '.': 'floor',
  '~': 'water',
  ',': 'earth',
  '^': 'rock',
  ':': 'sand',
  t: 'bush',
  T: 'tree',
  '%': 'inside a solid hull',
  '#': 'hull',
  '+': 'door',
  P: 'prop',
  '@': 'marker',
  '*': 'light',
} as const;
type Mark = keyof typeof LEGEND;
/** In the order of the weights. */
const GROUNDS: readonly Mark[] = ['.', ',', '^', ':'];

interface Sheet {
  readonly region: Box;
  /** The world units that a character covers. */
  readonly cell: Point;
  readonly rows: Mark[][];
}

function put({ region, cell, rows }: Sheet, [x, y]: Point, mark: Mark): void {
  if (x < region.minX || x > region.maxX || y < region.minY || y > region.maxY) return;
  const row = Math.min(rows.length - 1, Math.floor((y - region.minY) / cell[1]));
  rows[row][Math.min(COLUMNS - 1, Math.floor((x - region.minX) / cell[0]))] = mark;
}

/** The centres of the characters that lie in a box. */
function* centresIn({ region, cell, rows }: Sheet, box: Box): Generator<Point> {
  const first = (from: number, start: number, step: number): number =>
    Math.max(0, Math.ceil((from - start) / step - 0.5));
  for (let row = first(box.minY, region.minY, cell[1]); row < rows.length; row++) {
    const y = region.minY + (row + 0.5) * cell[1];
    if (y > box.maxY) return;
    for (let column = first(box.minX, region.minX, cell[0]); column < COLUMNS; column++) {
      const x = region.minX + (column + 0.5) * cell[0];
      if (x > box.maxX) break;
      yield [x, y];
    }
  }
}

function drawLand(sheet: Sheet, land: Land): void {
  const { pixelsPerMetre: scale, waterLevel } = land.terrain;
  const { region, cell } = sheet;
  for (const [x, y] of centresIn(sheet, region)) {
    const weights = land.weightsAt(x / scale, y / scale);
    const isWet = land.heightAt(x / scale, y / scale) < waterLevel;
    put(sheet, [x, y], isWet ? '~' : GROUNDS[weights.indexOf(Math.max(...weights))]);
  }
  const searched =
    cell[0] / scale <= TREE_SAMPLE
      ? [region]
      : Array.from(centresIn(sheet, region), (centre) => boxNear(centre, (TREE_SAMPLE * scale) / 2));
  const trees = searched.flatMap(({ minX, minY, maxX, maxY }) =>
    placementsIn(land, { minX: minX / scale, minY: minY / scale, maxX: maxX / scale, maxY: maxY / scale }),
  );
  for (const mark of ['t', 'T'] as const) {
    for (const { species, position } of trees) {
      if ((species === 'bush') === (mark === 't')) put(sheet, [position[0] * scale, position[1] * scale], mark);
    }
  }
}

function drawEdge(sheet: Sheet, a: Point, b: Point, mark: Mark): void {
  const { region, cell } = sheet;
  const span = [b[0] - a[0], b[1] - a[1]];
  // Only the part in the region is walked, however long the edge.
  let [from, to] = [0, 1];
  for (const [axis, least, most] of [
    [0, region.minX, region.maxX],
    [1, region.minY, region.maxY],
  ]) {
    if (span[axis] === 0) continue;
    const [enter, leave] = [least, most].map((side) => (side - a[axis]) / span[axis]);
    [from, to] = [Math.max(from, Math.min(enter, leave)), Math.min(to, Math.max(enter, leave))];
  }
  if (from > to) return;
  const steps = 1 + Math.ceil(2 * (to - from) * Math.max(Math.abs(span[0]) / cell[0], Math.abs(span[1]) / cell[1]));
  for (let step = 0; step <= steps; step++) {
    const share = from + ((to - from) * step) / steps;
    put(sheet, [a[0] + share * span[0], a[1] + share * span[1]], mark);
  }
}

function drawHulls(sheet: Sheet, hulls: readonly Hull[]): void {
  const shown = hulls
    .filter(({ enabled }) => enabled)
    .map((hull) => ({ hull, rings: [hull.points, ...hull.holes] }))
    .filter(({ rings }) => overlaps(boxAround(rings.flat()), sheet.region));
  for (const { hull, rings } of shown) {
    if (!hull.solid || hull.open) continue;
    for (const centre of centresIn(sheet, boxAround(rings.flat())))
      if (encloses(rings, centre)) put(sheet, centre, '%');
  }
  for (const { hull, rings } of shown) {
    for (const ring of rings) {
      const edges = hull.open && ring === hull.points ? ring.length - 1 : ring.length;
      for (let i = 0; i < edges; i++) drawEdge(sheet, ring[i], ring[(i + 1) % ring.length], hull.door ? '+' : '#');
    }
  }
}

/** The map of a region, in world units, then a legend of the marks that it holds. */
export function asciiMap(scene: Scene, land: Land | undefined, origin: Point, size: Point): string {
  const length = clamp(Math.round((COLUMNS * size[1]) / size[0] / ASPECT), 1, MOST_ROWS);
  const rows = Array.from({ length }, () => Array<Mark>(COLUMNS).fill('.'));
  const sheet: Sheet = { region: boxAt(origin, size), cell: [size[0] / COLUMNS, size[1] / length], rows };
  if (land) drawLand(sheet, land);
  drawHulls(sheet, [...propHulls(scene), ...scene.hulls]);
  for (const { position } of scene.props) put(sheet, position, 'P');
  for (const { position } of scene.markers) put(sheet, position, '@');
  for (const { position, enabled } of scene.lights) if (enabled) put(sheet, position, '*');

  const used = new Set<string>(rows.flat());
  const legend = Object.entries(land ? { ...LEGEND, '.': 'grass' } : LEGEND).flatMap(([mark, name]) =>
    used.has(mark) ? `${mark} ${name}` : [],
  );
  const [across, down] = sheet.cell.map((extent) => Number(extent.toPrecision(4)));
  return [
    ...rows.map((row) => row.join('')),
    '',
    `Region ${[...origin, ...size].join()}; a character is ${across} x ${down} units.`,
    'Legend:',
    ...legend.map((entry) => `  ${entry}`),
  ].join('\n');
}
