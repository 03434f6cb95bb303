import type { Vec3 } from '../../../shared/world/mesh';
import { listenToPlayer } from '../../play/controls';
import { approached, moved, turned, type Rig } from './rig';

const RADIANS_A_PIXEL = 0.005;
/** A pixel of a pan moves as far as a key held for this many seconds. */
const SECONDS_A_PIXEL = 0.002;
const PIXELS_A_NOTCH = 100;
const HURRY = 4;
const RISES: Readonly<Record<string, number>> = { KeyE: 1, KeyQ: -1 };

/** Steers by mouse until the signal ends. Returns a function that gives the way that the keys ask for. */
export function listenToPilot(
  element: HTMLElement,
  steer: (change: (rig: Rig) => Rig) => void,
  signal: AbortSignal,
): () => Vec3 {
  const on = <Name extends keyof HTMLElementEventMap>(name: Name, act: (event: HTMLElementEventMap[Name]) => void) =>
    element.addEventListener(name, act, { signal, passive: false });
  const heading = listenToPlayer(element, () => undefined, signal);
  let [rise, pace] = [0, 1];
  let last: PointerEvent | undefined;

  on('keydown', ({ code, shiftKey }) => ([rise, pace] = [RISES[code] ?? rise, shiftKey ? HURRY : 1]));
  on('keyup', ({ code, shiftKey }) => ([rise, pace] = [RISES[code] === rise ? 0 : rise, shiftKey ? HURRY : 1]));
  on('blur', () => ([rise, pace] = [0, 1]));
  on('contextmenu', (event) => event.preventDefault());
  on('pointerdown', (event) => element.setPointerCapture((last = event).pointerId));
  on('lostpointercapture', () => (last = undefined));
  on('pointermove', (event) => {
    if (event.pointerId !== last?.pointerId) return;
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    last = event;
    if (event.buttons === 1) steer((rig) => turned(rig, dx * RADIANS_A_PIXEL, -dy * RADIANS_A_PIXEL));
    else steer((rig) => moved(rig, [-dx, dy, 0], SECONDS_A_PIXEL));
  });
  on('wheel', (event) => {
    event.preventDefault();
    steer((rig) => approached(rig, -event.deltaY / PIXELS_A_NOTCH));
  });

  return () => {
    const [right, back] = heading();
    return [right * pace, -back * pace, rise * pace];
  };
}
