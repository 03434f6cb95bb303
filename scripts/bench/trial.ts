// What the benchmark's Node side and its page say to each other.
import type { Scene } from '../../shared/scene/schema';

/**
 * `all`: every light moves, seen from the scene's origin. `one`: the light nearest the middle moves, seen there.
 * `pan`: the view slides from the origin. `paint`: a brush crosses that view, on the first tile layer.
 */
export type Motion = 'all' | 'one' | 'pan' | 'paint';

export interface Trial {
  readonly scene: Scene;
  readonly motion: Motion;
  /** Each image's path in the scene, and its bytes in base 64. */
  readonly images: readonly (readonly [path: string, bytes: string])[];
}

export interface LiveTime {
  /** From the edit until a pixel has been read back. */
  readonly frameMs: number;
  /** From the edit until `draw` returns. */
  readonly scriptMs: number;
}

export interface LiveResult extends LiveTime {
  /** The name that WebGL gives its driver. */
  readonly driver: string;
}

/** Opening returns the name of the driver. */
export interface BenchPage {
  /** Opens the export that lies beside the page in the runtime, with four live lights that move. */
  openGame(): Promise<string>;
  /** Takes a `Trial`, packed and in base 64, which reaches the page far faster than an object does. */
  openScene(trial: string): Promise<string>;
  /** Draws the next frames of what is open. */
  time(frames: number): Promise<LiveTime[]>;
}

/** A page's marks in the trace: `start` and `stop` go around script that counts, and `frame` ends a frame. */
export type Stamp = 'start' | 'stop' | 'frame';

/** In milliseconds. */
export interface ScriptTime {
  /** While the page's thread had a core. */
  readonly running: number;
  /** By the clock, so with the turns that the software GPU and the workers took on that core. */
  readonly elapsed: number;
}

/** In milliseconds, but for `idleDraws`. */
export interface EditorTimes {
  /** From navigation until the frame after the first picture. */
  readonly open: number;
  /** Mean script time of one action, with the drawing that it causes. */
  readonly pick: ScriptTime;
  readonly dragStep: ScriptTime;
  readonly inspectorEdit: ScriptTime;
  readonly undo: ScriptTime;
  /** The longest that the page left a timer waiting. */
  readonly selectAll: number;
  readonly save: number;
  readonly autosave: number;
  /** Median time between frames while the whole level is panned. */
  readonly zoomedOutFrame: number;
  readonly idleDraws: number;
}

/** Milliseconds, by the name of what was timed. */
export type Timings = Record<string, number>;
