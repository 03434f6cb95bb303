import { useEffect, useId, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/box';
import { clamp } from '../../../shared/geometry/scalar';
import { cellAt, cellNearest, rangeBetween, rectangleOf, type CellRange, type Slicing } from './slicing';

const ARROW_STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface SheetPickerProps {
  label: string;
  bitmap: ImageBitmap;
  slicing: Slicing;
  /** Columns and rows. */
  grid: Point;
  /** CSS pixels for each of the image's. */
  zoom: number;
  chosen: CellRange | undefined;
  /** The numbers of the cells to flag. */
  marked?: readonly number[] | undefined;
  onPick: (range: CellRange) => void;
}

function Whole({ bitmap }: { bitmap: ImageBitmap }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    context?.reset();
    // A bitmap that was replaced has been closed, and has no size.
    if (bitmap.width > 0) context?.drawImage(bitmap, 0, 0);
  }, [bitmap]);
  return <canvas ref={canvas} width={bitmap.width} height={bitmap.height} />;
}

/** A sheet in its own layout. A click, a drag or the arrow keys pick a block of cells. */
export function SheetPicker(props: SheetPickerProps): ReactElement {
  const { bitmap, slicing, grid, zoom, chosen, marked = [], onPick } = props;
  const pattern = useId();
  const outline = useRef<SVGRectElement>(null);
  const [pending, setPending] = useState<{ from: Point; to: Point; dragging: boolean }>();
  const shown = pending ? rangeBetween(pending.from, pending.to) : chosen;

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { x, y } = currentTarget.getBoundingClientRect();
    return cellNearest(slicing, grid, [(clientX - x) / zoom, (clientY - y) / zoom]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    const corner: Point = chosen ? [chosen.column, chosen.row] : [0, 0];
    const { from, to } = pending ?? { from: corner, to: corner };
    if (!step) return onPick(rangeBetween(from, to));
    const along = (axis: 0 | 1): number => clamp(to[axis] + step[axis], 0, grid[axis] - 1);
    const next: Point = [along(0), along(1)];
    const anchor = event.shiftKey ? from : next;
    setPending({ from: anchor, to: next, dragging: false });
    onPick(rangeBetween(anchor, next));
    requestAnimationFrame(() => outline.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }

  const box = (range: CellRange): Record<'x' | 'y' | 'width' | 'height', number> => {
    const [x, y, width, height] = rectangleOf(slicing, range);
    return { x, y, width, height };
  };
  const marks = marked.map((index) => {
    const [x, y, width, height] = cellAt(slicing, grid[0], index);
    return `M${x} ${y}h${width}v${height}h${-width}z`;
  });
  const { width, height, margin, spacing } = slicing;
  return (
    <div
      className={zoom < 1 ? 'sheet-picker' : 'sheet-picker magnified'}
      role="application"
      tabIndex={0}
      aria-label={props.label}
      aria-description={shown && `Column ${shown.column + 1}, row ${shown.row + 1}, ${shown.columns} by ${shown.rows}`}
      style={{ width: bitmap.width * zoom, height: bitmap.height * zoom }}
      onKeyDown={onKeyDown}
      onBlur={() => setPending(undefined)}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setPending({ from: cellUnder(event), to: cellUnder(event), dragging: true });
      }}
      onPointerMove={(event) => pending?.dragging && setPending({ ...pending, to: cellUnder(event) })}
      onPointerUp={(event) => {
        if (pending?.dragging) onPick(rangeBetween(pending.from, cellUnder(event)));
        setPending(undefined);
      }}
      onPointerCancel={() => setPending(undefined)}
    >
      <Whole bitmap={bitmap} />
      <svg viewBox={`0 0 ${bitmap.width} ${bitmap.height}`} aria-hidden>
        <pattern
          id={pattern}
          patternUnits="userSpaceOnUse"
          x={margin}
          y={margin}
          width={width + spacing}
          height={height + spacing}
        >
          <rect className="sheet-cell" width={width} height={height} strokeWidth={1 / zoom} />
        </pattern>
        <rect {...box({ column: 0, row: 0, columns: grid[0], rows: grid[1] })} fill={`url(#${pattern})`} />
        <path className="sheet-marks" d={marks.join('')} />
        {shown && <rect ref={outline} className="sheet-chosen" {...box(shown)} />}
      </svg>
    </div>
  );
}
