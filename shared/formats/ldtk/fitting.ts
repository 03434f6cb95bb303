// How LDtk fills a box with part of an image. Each axis is cut into spans, and each pair of spans is one piece.
import type { Point } from '../../geometry/box';
import { createSprite } from '../../scene/create';
import type { Sprite } from '../../scene/schema';

const MAX_PIECES = 4096;

/** Image pixels `from` to `from + length`, drawn at `at` in the box. */
interface Span {
  readonly at: number;
  readonly from: number;
  readonly length: number;
  readonly scale: number;
}

interface Axis {
  readonly box: number;
  readonly image: number;
  readonly pivot: number;
  /** The fixed ends of a nine-slice. */
  readonly borders: Point;
}

interface Fitting {
  readonly mode: string;
  readonly position: Point;
  readonly size: Point;
  readonly source: NonNullable<Sprite['source']>;
  readonly pivot: Point;
  /** Up, right, down, left. */
  readonly borders?: readonly number[];
}

function whole({ box, image, pivot }: Axis, scale: number): Span[] {
  return [{ at: pivot * (box - image * scale), from: 0, length: image, scale }];
}

function cropped({ box, image, pivot }: Axis, scale: number): Span[] {
  const length = Math.min(image, box / scale);
  return [{ at: pivot * (box - length * scale), from: pivot * (image - length), length, scale }];
}

/** Copies of the image's `from` to `from + period` between `start` and `end`, one of which begins at `anchor`. */
function repeated(from: number, period: number, start: number, end: number, anchor: number): Span[] {
  const spans: Span[] = [];
  const first = anchor - Math.ceil((anchor - start) / period) * period;
  for (let copy = first; period > 0 && copy < end && spans.length <= MAX_PIECES; copy += period) {
    const at = Math.max(copy, start);
    spans.push({ at, from: from + at - copy, length: Math.min(copy + period, end) - at, scale: 1 });
  }
  return spans;
}

function sliced({ box, image, borders: [before, after] }: Axis): Span[] {
  return [
    { at: 0, from: 0, length: before, scale: 1 },
    ...repeated(before, image - before - after, before, box - after, before),
    { at: box - after, from: image - after, length: after, scale: 1 },
  ];
}

function spansOf(mode: string, axis: Axis, other: Axis): Span[] | undefined {
  const { box, image, pivot } = axis;
  const ratios = [box / image, other.box / other.image];
  switch (mode) {
    case 'Stretch':
      return whole(axis, box / image);
    case 'FitInside':
      return whole(axis, Math.min(...ratios));
    case 'FullSizeUncropped':
      return whole(axis, 1);
    case 'Cover':
      return cropped(axis, Math.max(...ratios));
    // Version 0.9's name for it.
    case 'Crop':
    case 'FullSizeCropped':
      return cropped(axis, 1);
    case 'Repeat':
      return repeated(0, image, 0, box, Math.round(pivot * (box - image)));
    case 'NineSlice':
      return sliced(axis);
    default:
      return undefined;
  }
}

/** The sprites that fill the box, of which the first has the given id. If there can be none, `refuse` is told why. */
export function fittedSprites(
  look: Pick<Sprite, 'id' | 'name' | 'image' | 'opacity'>,
  { mode, position, size, source, pivot, borders = [] }: Fitting,
  refuse: (reason: string) => void,
): Sprite[] {
  const [up = 0, right = 0, down = 0, left = 0] = borders;
  const x: Axis = { box: size[0], image: source[2], pivot: pivot[0], borders: [left, right] };
  const y: Axis = { box: size[1], image: source[3], pivot: pivot[1], borders: [up, down] };
  const shows = ({ length, scale }: Span): boolean => length * scale > 0;
  const columns = spansOf(mode, x, y)?.filter(shows);
  const rows = spansOf(mode, y, x)?.filter(shows);
  if (!columns || !rows || columns.length * rows.length > MAX_PIECES) {
    refuse(columns ? `it repeats more than ${MAX_PIECES} times` : `the render mode "${mode}" is not supported`);
    return [];
  }
  const common = createSprite({ ...look, filter: 'nearest' });
  return rows.flatMap((row, j) =>
    columns.map((column, i): Sprite => ({
      ...common,
      id: i + j === 0 ? look.id : `${look.id}/${i},${j}`,
      position: [position[0] + column.at, position[1] + row.at],
      scale: [column.scale, row.scale],
      source: [source[0] + column.from, source[1] + row.from, column.length, row.length],
    })),
  );
}
