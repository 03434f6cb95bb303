import type { Point } from '../../../shared/geometry/box';
import { distance } from '../../../shared/geometry/polygon';
import { clamp, toRadians } from '../../../shared/geometry/scalar';
import { LIMITS } from '../../../shared/scene/limits';
import type { EditorState, Handle, ToolId } from '../state';
import type { EditorStore } from '../store';

export interface PointerInput {
  readonly type: 'down' | 'move' | 'up';
  /** In world units. */
  readonly point: Point;
  readonly shift: boolean;
  readonly alt?: boolean;
  /** Ctrl, or Command on a Mac. */
  readonly ctrl?: boolean;
  /** 2 for the press and release that complete a double click. */
  readonly clicks?: number;
}

/** Cancelling is not an event: the editor restores the scene and starts the tool afresh. */
export type ToolEvent = PointerInput | { readonly type: 'finish' } | { readonly type: 'back' };

export interface ToolMachine {
  readonly handle: (event: ToolEvent) => void;
  readonly isBusy: () => boolean;
}

export interface Tool {
  readonly id: ToolId;
  readonly label: string;
  readonly key: string;
  /** One line for the status bar. */
  readonly hint: string;
  readonly start: (editor: EditorStore) => ToolMachine;
}

/** A handle, where it was pressed, and the editor as it was then. */
export interface Grip {
  readonly handle: Handle;
  readonly from: Point;
  readonly start: EditorState;
}

export const IDLE = { name: 'idle' } as const;
export type Idle = typeof IDLE;

/** Makes a tool's `start` from its transition function. */
export function machine<State extends { readonly name: string }>(
  step: (state: State | Idle, event: ToolEvent, editor: EditorStore) => State | Idle,
): Tool['start'] {
  return (editor) => {
    let state: State | Idle = IDLE;
    return {
      handle: (event) => void (state = step(state, event, editor)),
      isBusy: () => state !== IDLE,
    };
  };
}

/** A name such as "Light 3" for the next entity of a list, so that the outliner need not show a random id. */
export function nextName(kind: string, list: readonly unknown[]): string {
  return `${kind} ${list.length + 1}`;
}

/** CSS pixels that a pressed pointer must travel before a click becomes a drag. */
const DRAG_DISTANCE = 4;

export function isDrag(editor: EditorStore, from: Point, to: Point): boolean {
  return distance(from, to) * editor.getState().camera.zoom >= DRAG_DISTANCE;
}

// Adding 0 turns -0 into 0.
const whole = (value: number): number => clamp(Math.round(value), -LIMITS.coordinate, LIMITS.coordinate) + 0;

/** To a whole degree, or if `coarse`, as with Shift held, to 15. */
export function steppedAngle(degrees: number, coarse: boolean): number {
  const step = coarse ? 15 : 1;
  return Math.round(degrees / step) * step;
}

/** How far a move goes in a direction given in degrees. */
export function travelAlong(from: Point, to: Point, degrees: number): number {
  const angle = toRadians(degrees);
  return (to[0] - from[0]) * Math.cos(angle) + (to[1] - from[1]) * Math.sin(angle);
}

/** The nearest whole pixel that a scene may hold. Whole pixels keep sprites sharp and files tidy. */
export function snap([x, y]: Point): Point {
  return [whole(x), whole(y)];
}

/** The offset between two points in whole pixels, held to the nearer axis if `straight`. */
export function offset(from: Point, to: Point, straight: boolean): Point {
  const [dx, dy] = snap([to[0] - from[0], to[1] - from[1]]);
  if (!straight) return [dx, dy];
  return Math.abs(dx) >= Math.abs(dy) ? [dx, 0] : [0, dy];
}
