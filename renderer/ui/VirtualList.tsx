import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';

const ROW_HEIGHT = 24;
/** Rows drawn beyond each end of the view. */
const OVERSCAN = 1;

interface VirtualListProps<Item> {
  /** An array, or anything that makes its items on demand. */
  items: { readonly length: number; readonly at: (index: number) => Item | undefined };
  /** Shown when there are no items. */
  empty: string;
  /** An index to scroll into view whenever it changes. */
  reveal?: number;
  render: (item: Item) => ReactElement;
}

/** A list of `.row` elements, of which only those in view exist. */
export function VirtualList<Item>({ items, empty, reveal = -1, render }: VirtualListProps<Item>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const [rowsInView, setRowsInView] = useState(0);
  /** The first row in view. Keys count from `anchor`, which follows a jump, so that the rows' elements are reused. */
  const [{ top, anchor }, setScroll] = useState({ top: 0, anchor: 0 });

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRowsInView(Math.ceil(entry.contentRect.height / ROW_HEIGHT)));
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const list = scroller.current;
    if (reveal < 0 || !list) return;
    // A new observer reports just after the next layout, when measuring and scrolling force no other.
    const observer = new ResizeObserver(([{ contentRect }]) => {
      observer.disconnect();
      const y = reveal * ROW_HEIGHT;
      const wanted = Math.min(y, Math.max(list.scrollTop, y + ROW_HEIGHT - contentRect.height));
      if (wanted !== list.scrollTop) list.scrollTop = wanted;
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [reveal]);

  function follow(scrollTop: number): void {
    const next = Math.floor(scrollTop / ROW_HEIGHT);
    if (next !== top)
      setScroll({ top: next, anchor: Math.abs(next - top) > rowsInView ? anchor + next - top : anchor });
  }

  /** The arrows move the focus from row to row. The next row exists, since one is drawn beyond the view. */
  function moveFocus(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    if (!(event.target instanceof HTMLButtonElement)) return;
    const line = event.target.closest('.row')?.parentElement;
    const next = event.key === 'ArrowDown' ? line?.nextElementSibling : line?.previousElementSibling;
    event.preventDefault();
    next?.querySelector('button')?.focus();
  }

  const end = Math.min(items.length, top + rowsInView + 1 + OVERSCAN);
  const start = Math.max(0, Math.min(top, end - rowsInView) - OVERSCAN);
  return (
    <div
      className="list"
      ref={scroller}
      onKeyDown={moveFocus}
      onScroll={(event) => follow(event.currentTarget.scrollTop)}
    >
      {items.length === 0 && <p className="empty">{empty}</p>}
      <div style={{ height: items.length * ROW_HEIGHT, paddingTop: start * ROW_HEIGHT, overflowAnchor: 'none' }}>
        {Array.from({ length: end - start }, (_, place) => (
          <div key={start + place - anchor}>{render(items.at(start + place) as Item)}</div>
        ))}
      </div>
    </div>
  );
}
