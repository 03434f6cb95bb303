// What a drag of each tile tool does. A gesture is given the pointer in the layer's own units, at each step.
import { boxAround, boxNear, type Box, type Point } from '../../../shared/geometry/box';
import { clamp } from '../../../shared/geometry/scalar';
import { EditError } from '../../../shared/scene/edits';
import { cellOfPoint } from '../../../shared/scene/grid';
import type { Scene, TileGrid } from '../../../shared/scene/schema';
import { fillRectangle, floodFill, setCells } from '../../../shared/scene/tile-edits';
import type { Edit, EditorStore } from '../store';
import { pickedStamp } from './tile-stamp';
import { painting, type Pattern } from './tile-target';

export interface Gesture {
  /** Returns the range of cells to outline. */
  readonly move: (point: Point) => Box;
  readonly end: () => void;
}

export type BeginGesture = (editor: EditorStore, pattern: Pattern, from: Point) => Gesture;

/** Quarters of a cell. A pointer that moves farther in one event, as when zoomed far out, lifts the brush. */
const MAX_STEPS = 4096;
const MAX_PICKED_SIDE = 128;

/** The cells that the stamp covers with its middle on `cell`. */
export function footprint(stamp: Pattern['stamp'], [x, y]: Point): Box {
  const { columns, rows } = stamp === null || stamp === 'erase' ? { columns: 1, rows: 1 } : stamp;
  const [minX, minY] = [x - Math.floor((columns - 1) / 2), y - Math.floor((rows - 1) / 2)];
  return { minX, minY, maxX: minX + columns - 1, maxY: minY + rows - 1 };
}

export function paintingRange(pattern: Pattern, range: Box): Edit {
  const anchor: Point = [range.minX, range.minY];
  return painting({ ...pattern, anchor }, (scene, paint) => fillRectangle(scene, pattern.layer.id, range, paint));
}

export function cellsOf({ minX, minY, maxX, maxY }: Box): Point[] {
  const columns = maxX - minX + 1;
  return Array.from({ length: columns * (maxY - minY + 1) }, (_, i) => [
    minX + (i % columns),
    minY + Math.floor(i / columns),
  ]);
}

function paintingCells(pattern: Pattern, ranges: readonly Box[]): Edit {
  return painting(pattern, (scene, paint) =>
    setCells(
      scene,
      pattern.layer.id,
      ranges.flatMap(cellsOf).map(([x, y]) => [x, y, paint(x, y)]),
    ),
  );
}

/** The cells after that of `from`, up to that of `to`, so that a fast stroke leaves no gaps. */
function cellsAlong(grid: TileGrid, from: Point, to: Point): Point[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.ceil((4 * Math.hypot(dx, dy)) / Math.min(...grid.cellSize));
  if (steps > MAX_STEPS) return [cellOfPoint(grid, to)];
  const cells = [cellOfPoint(grid, from)];
  for (let step = 1; step <= steps; step++) {
    const cell = cellOfPoint(grid, [from[0] + (dx * step) / steps, from[1] + (dy * step) / steps]);
    if (cell.join() !== cells.at(-1)?.join()) cells.push(cell);
  }
  return cells.slice(1);
}

const labelOf = ({ stamp }: Pattern, verb: string): string => `${stamp === 'erase' ? 'Erase' : verb} tiles`;

export const stroke: BeginGesture = (editor, given, from) => {
  const { layer, stamp } = given;
  const under = (point: Point): Box => footprint(stamp, cellOfPoint(layer.tiles.grid, point));
  const pattern: Pattern = { ...given, anchor: [under(from).minX, under(from).minY] };
  const ranges: Box[] = [];
  let last = from;
  let known: { start: Scene; result: Scene; ranges: number } | undefined;

  // Going on from the last result keeps the chunks behind the pointer, so a long stroke costs no more than a short one.
  function add(more: readonly Box[]): void {
    ranges.push(...more);
    const change: Edit = (start) => {
      const base = known?.start === start ? known : { result: start, ranges: 0 };
      known = { start, result: paintingCells(pattern, ranges.slice(base.ranges))(base.result), ranges: ranges.length };
      return known.result;
    };
    editor.preview(change, undefined, labelOf(pattern, 'Paint'));
  }

  add([under(from)]);
  return {
    move(point) {
      const cells = cellsAlong(layer.tiles.grid, last, point);
      last = point;
      if (cells.length > 0) add(cells.map((cell) => footprint(stamp, cell)));
      return under(point);
    },
    end: editor.commit,
  };
};

export const rectangle: BeginGesture = (editor, pattern) => {
  let corner: Point | undefined;
  return {
    move(point) {
      const cell = cellOfPoint(pattern.layer.tiles.grid, point);
      const range = boxAround([pattern.anchor, cell]);
      if (cell.join() !== corner?.join())
        editor.preview(paintingRange(pattern, range), undefined, labelOf(pattern, 'Paint'));
      corner = cell;
      return range;
    },
    end: editor.commit,
  };
};

export const flood: BeginGesture = (editor, pattern) => {
  const { layer, anchor } = pattern;
  const change = painting(pattern, (scene, paint) => floodFill(scene, layer.id, anchor, paint));
  editor.preview(change, undefined, labelOf(pattern, 'Fill'));
  return { move: () => boxNear(anchor), end: editor.commit };
};

export const pick: BeginGesture = (editor, { layer, anchor }) => {
  let range = boxNear(anchor);
  return {
    move(point) {
      const [x, y] = cellOfPoint(layer.tiles.grid, point);
      const near = (to: number, from: number): number =>
        clamp(to, from - MAX_PICKED_SIDE + 1, from + MAX_PICKED_SIDE - 1);
      return (range = boxAround([anchor, [near(x, anchor[0]), near(y, anchor[1])]]));
    },
    end() {
      const tileStamp = pickedStamp(layer.tiles, editor.getState().scene.tilesets, range);
      if (tileStamp) return editor.set({ tileStamp });
      editor.edit(() => {
        throw new EditError('There is no tile there to pick.');
      });
    },
  };
};
