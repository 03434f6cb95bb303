import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';

const ROW_HEIGHT = 24;

interface VirtualListProps<Item> {
  items: readonly Item[];
  /** Shown when there are no items. */
  empty: string;
  /** An index to scroll into view whenever it changes. */
  reveal?: number;
  render: (item: Item) => ReactElement;
}

/** A list of `.row` elements, of which only those in view exist. */
export function VirtualList<Item>({ items, empty, reveal = -1, render }: VirtualListProps<Item>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  useEffect(() => {
    // `scrollToIndex` forces layouts for several frames, into the drag that follows a pick. Rows have one height.
    if (reveal < 0 || !scroller.current) return;
    const top = reveal * ROW_HEIGHT;
    const offset = virtualizer.scrollOffset ?? 0;
    const height = Math.max(ROW_HEIGHT, virtualizer.scrollRect?.height ?? 0);
    const wanted = Math.min(top, Math.max(offset, top + ROW_HEIGHT - height));
    if (wanted !== offset) scroller.current.scrollTop = wanted;
  }, [virtualizer, reveal]);

  /** The arrows move the focus from row to row. The next row exists, since a few are drawn beyond the view. */
  function moveFocus(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    if (!(event.target instanceof HTMLButtonElement)) return;
    const line = event.target.closest('.row')?.parentElement;
    const next = event.key === 'ArrowDown' ? line?.nextElementSibling : line?.previousElementSibling;
    event.preventDefault();
    next?.querySelector('button')?.focus();
  }

  const rows = virtualizer.getVirtualItems();
  return (
    <div className="list" ref={scroller} onKeyDown={moveFocus}>
      {items.length === 0 && <p className="empty">{empty}</p>}
      <div style={{ height: virtualizer.getTotalSize(), paddingTop: rows[0]?.start }}>
        {rows.map(({ index }) => (
          <div key={index}>{render(items[index] as Item)}</div>
        ))}
      </div>
    </div>
  );
}
