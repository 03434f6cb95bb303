// Resizing a map can move all that is in it. A few objects and patterns of cells, saved with the scene, show how far.
import type { Point } from '../../geometry/box';
import { distance, rounded, translate } from '../../geometry/polygon';
import { cellAt, CHUNK, forEachCell, type Chunk } from '../../scene/cells';
import { cellCentre, cellOfPoint } from '../../scene/grid';
import { isCoordinate } from '../../scene/limits';
import type { Link, Tiles } from '../../scene/schema';
import type { SourceMap } from '../source-map';
import { cellLayers } from './facts';
import { remembering } from './remembering';

export type Anchor = NonNullable<Link['anchor']>;
type Landmark = Anchor['landmarks'][number];

/** Cells along each side of a pattern. */
const SIDE = 4;
const PATTERNS = 8;
const OBJECTS = 4;
const CHUNKS_SEARCHED = 16;
/** A pattern that occurs more often than this proposes no further shifts. */
const PROPOSALS = 256;

/** At most `count` items, spread evenly. */
const sample = <Item>(list: readonly Item[], count: number): Item[] =>
  list.filter((_, index) => index % Math.ceil(list.length / count) === 0);

/** Busy patterns are the likeliest to occur once. Gives the busiest of each patch of 8 by 8 cells. */
function patternsIn(layer: string, { grid }: Tiles, chunk: Chunk): (Landmark & { changes: number })[] {
  const patches = new Map<number, { first: number; changes: number }>();
  const { cells } = chunk;
  const indexOf = (first: number, i: number): number => first + Math.floor(i / SIDE) * CHUNK + (i % SIDE);
  for (let y = 0; y <= CHUNK - SIDE; y++) {
    for (let x = 0; x <= CHUNK - SIDE; x++) {
      const first = y * CHUNK + x;
      let [across, down] = [0, 0];
      for (let i = 0; i < SIDE * SIDE; i++) {
        const at = indexOf(first, i);
        if (i % SIDE > 0 && cells[at] !== cells[at - 1]) across++;
        if (i >= SIDE && cells[at] !== cells[at - CHUNK]) down++;
      }
      const patch = (y >> 3) * CHUNK + (x >> 3);
      if (across * down > (patches.get(patch)?.changes ?? 0)) patches.set(patch, { first, changes: across * down });
    }
  }
  return [...patches.values()].map(({ first, changes }) => ({
    key: `${Array.from({ length: SIDE * SIDE }, (_, i) => cells[indexOf(first, i)]).join(' ')}@${layer}`,
    at: cellCentre(grid, chunk.x + (first % CHUNK), chunk.y + Math.floor(first / CHUNK)),
    changes,
  }));
}

export const anchorOf = remembering((map: SourceMap): Anchor => {
  // LDtk picks the tiles over an IntGrid at random by their place, so they change when the level shifts.
  const patternsOf = (layers: Iterable<readonly [string, Tiles]>): ReturnType<typeof patternsIn> =>
    [...layers].flatMap(([id, tiles]) =>
      sample(tiles.chunks, CHUNKS_SEARCHED).flatMap((chunk) => patternsIn(id, tiles, chunk)),
    );
  const ofGrids = patternsOf(map.intGrids.map(({ id, cells }) => [id, cells]));
  const patterns = (ofGrids.length > 0 ? ofGrids : patternsOf(cellLayers(map))).sort((a, b) => b.changes - a.changes);
  const landmarks = [
    ...[...new Map(patterns.map(({ key, at }) => [key, { key, at }])).values()].slice(0, PATTERNS),
    ...sample(map.objects, OBJECTS).map(({ id, outline }) => ({ key: `object@${id}`, at: rounded(outline.points[0]) })),
  ];
  // One that no scene could hold would keep the scene from opening again.
  return { origin: map.origin, size: map.size, landmarks: landmarks.filter(({ at }) => at.every(isCoordinate)) };
});

/** Where a landmark may be now, and whether it is at a given point. */
interface Sighting {
  places(): Point[];
  isAt(point: Point): boolean;
}

function sightingOf(map: SourceMap, { key }: Landmark): Sighting | undefined {
  const what = key.slice(0, key.indexOf('@'));
  const owner = key.slice(what.length + 1);
  if (what === 'object') {
    const place = map.objects.find(({ id }) => id === owner)?.outline.points[0];
    return place && { places: () => [place], isAt: (point) => distance(point, place) < 0.01 };
  }
  const tiles = cellLayers(map).get(owner);
  if (!tiles) return undefined;
  const { grid, chunks } = tiles;
  const pattern = what.split(' ').map(Number);
  const startsAt = (x: number, y: number): boolean =>
    pattern.every((cell, i) => cellAt(chunks, x + (i % SIDE), y + Math.floor(i / SIDE)) === cell);
  const lead = pattern.findIndex((cell) => cell !== 0);
  return {
    isAt: (point) => {
      const cell = cellOfPoint(grid, point);
      return distance(cellCentre(grid, ...cell), point) < 0.01 && startsAt(...cell);
    },
    places: () => {
      const found: Point[] = [];
      forEachCell(chunks, (x, y, cell) => {
        if (cell !== pattern[lead] || found.length >= PROPOSALS) return;
        const [left, top] = [x - (lead % SIDE), y - Math.floor(lead / SIDE)];
        if (startsAt(left, top)) found.push(cellCentre(grid, left, top));
      });
      return found;
    },
  };
}

/** How far a resize since `anchor` moved the map's content: by what most landmarks agree on. */
export const shiftSince = remembering((map: SourceMap, anchor: Anchor): Point | undefined => {
  if (distance(anchor.origin, map.origin) === 0 && distance(anchor.size, map.size) === 0) return undefined;
  const marks = anchor.landmarks.flatMap((landmark) => {
    const sighting = sightingOf(map, landmark);
    return sighting ? [{ ...sighting, at: landmark.at }] : [];
  });
  const votesFor = (delta: Point): number => marks.filter((mark) => mark.isAt(translate(mark.at, delta))).length;
  let shift: Point | undefined;
  // Cropping and repainting lose landmarks, so a third of them is enough if no other shift does better.
  let most = Math.max(votesFor([0, 0]), Math.ceil(marks.length / 3) - 1);
  for (const mark of marks) {
    if (most > marks.length * 0.75) break;
    for (const [x, y] of mark.places()) {
      const delta = rounded([x - mark.at[0], y - mark.at[1]]);
      const votes = votesFor(delta);
      if (votes > most) [shift, most] = [delta, votes];
    }
  }
  return shift;
});
