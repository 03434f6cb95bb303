import { useEffect, useRef, type PointerEvent as ReactPointerEvent } from 'react';
import { clamp } from '../../../shared/geometry/scalar';
import { useSession } from '../context';

interface Drag {
  /** Previews the value under the pointer. */
  readonly move: (event: PointerEvent) => void;
  readonly end?: (kept: boolean) => void;
}

/** Returns a function that turns a press into one gesture: releasing commits it, and Escape cancels it. */
export function useDrag(): (press: ReactPointerEvent, drag: Drag) => void {
  const { editor } = useSession();
  const abandon = useRef<() => void>(undefined);
  useEffect(() => () => abandon.current?.(), []);

  return (press, { move, end }) => {
    press.preventDefault();
    if (press.button !== 0 || abandon.current) return;
    // Half-typed text applies first, as a step of its own.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (editor.isBusy()) editor.interrupt();
    press.currentTarget.setPointerCapture(press.pointerId);

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    function finish(kept: boolean): void {
      listening.abort();
      abandon.current = undefined;
      if (kept) editor.commit();
      else editor.cancel();
      end?.(kept);
    }
    function onKeyDown(event: KeyboardEvent): void {
      // No command may run in the middle of the gesture.
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.key === 'Escape') finish(false);
    }
    abandon.current = () => finish(false);
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', () => finish(true), options);
    window.addEventListener('pointercancel', () => finish(false), options);
    window.addEventListener('keydown', onKeyDown, options);
    move(press.nativeEvent);
  };
}

/** Where the pointer is in a box, from 0 to 1 across and down. */
export function fractionIn(box: DOMRect, { clientX, clientY }: PointerEvent): [number, number] {
  return [clamp((clientX - box.left) / box.width, 0, 1), clamp((clientY - box.top) / box.height, 0, 1)];
}
