import { useVirtualizer } from '@tanstack/react-virtual';
import { Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Button, releaseFocus } from '../Button';
import { startAssetDrag } from './drag';

/** In CSS pixels, as in assets.css. */
const SLOT = [84, 88] as const;

interface TileGridProps {
  count: number;
  /** The room that a tile takes, in CSS pixels. */
  slot?: readonly [width: number, height: number];
  /** Shown when there are no tiles. */
  empty: ReactNode;
  render: (index: number) => ReactElement;
}

/** Rows of tiles that fill the width. Only the rows in view exist. */
export function TileGrid({ count, slot: [width, height] = SLOT, empty, render }: TileGridProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(1);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      setColumns(Math.max(1, Math.floor((entry?.contentRect.width ?? 0) / width)));
    });
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [width]);
  const virtualizer = useVirtualizer({
    count: Math.ceil(count / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 1,
  });
  const rows = virtualizer.getVirtualItems();
  const first = (rows[0]?.index ?? 0) * columns;
  const length = Math.min(rows.length * columns, count - first);
  const gridTemplateColumns = `repeat(${columns}, ${width}px)`;
  return (
    <div className="asset-scroller" ref={scroller}>
      {count === 0 && <div className="asset-empty">{empty}</div>}
      <div
        className="asset-grid"
        style={{ height: virtualizer.getTotalSize(), paddingTop: rows[0]?.start, gridTemplateColumns }}
      >
        {Array.from({ length }, (_, offset) => render(first + offset))}
      </div>
    </div>
  );
}

interface TileProps {
  label: string;
  /** The accessible name, which says what a click does. */
  action: string;
  detail?: string;
  armed: boolean;
  missing?: boolean;
  onClick: () => void;
  /** Arms the tool that a drag onto the canvas will use. */
  onDrag?: (() => void) | undefined;
  remove?: { readonly label: string; readonly run: () => void } | undefined;
  children: ReactNode;
}

export function Tile(props: TileProps): ReactElement {
  const { label, action, detail, armed, missing, onClick, onDrag, remove, children } = props;
  return (
    <div className="asset-slot">
      <button
        className={missing ? 'asset-tile missing' : 'asset-tile'}
        aria-label={action}
        aria-pressed={armed}
        title={detail ?? action}
        draggable={onDrag !== undefined}
        onDragStart={(event) => {
          startAssetDrag(event);
          onDrag?.();
        }}
        onClick={(event) => {
          releaseFocus(event);
          onClick();
        }}
      >
        <span className="asset-picture">{children}</span>
        <span className="ellipsis">{label}</span>
      </button>
      {remove && <Button label={remove.label} icon={Trash2} look="small" onClick={remove.run} />}
    </div>
  );
}
