import type { Point } from '../../shared/geometry/box';

/** By position on the keyboard, so WASD is ZQSD on a French one. */
const HEADINGS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};
const USE_KEYS = ['KeyE', 'Space'];

/** Listens until the signal ends. Returns a function that gives the way to walk: a unit vector, or zero. */
export function listenToPlayer(element: HTMLElement, onUse: () => void, signal: AbortSignal): () => Point {
  const held = new Set<string>();
  element.addEventListener(
    'keydown',
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code in HEADINGS) held.add(event.code);
      else if (!USE_KEYS.includes(event.code)) return;
      else if (!event.repeat) onUse();
      event.preventDefault();
    },
    { signal },
  );
  element.addEventListener('keyup', (event) => held.delete(event.code), { signal });
  // A key that is let go elsewhere sends nothing here.
  element.addEventListener('blur', () => held.clear(), { signal });

  return () => {
    const [x, y] = [0, 1].map((axis) => Math.sign([...held].reduce((sum, code) => sum + HEADINGS[code][axis], 0)));
    const length = Math.hypot(x, y) || 1;
    return [x / length, y / length];
  };
}
