// What the benchmark's Node side and its outdoor page say to each other.
import type { ScriptTime } from './trial';

export interface Crowd {
  /** What the poorest frame drew, leaving out shadow maps. */
  readonly trees: number;
  readonly blades: number;
  readonly birds: number;
  /** Of the frame with the most, shadow maps included. */
  readonly drawCalls: number;
}

export interface WorldPage {
  /** Goes on to this many metres from the origin, and returns the bytes that the GPU then holds. */
  travelTo(metres: number): Promise<number>;
  /** Crosses new land. This and `crowd` stamp their frames, of which the first is the wait for the opening view. */
  stream(): Promise<void>;
  crowd(): Promise<Crowd>;
  /** The share of pixels that differ between two views of one place, this many metres out, whose cameras differ. */
  drift(metres: number): Promise<number>;
}

export interface Megabytes {
  readonly cpu: number;
  readonly gpu: number;
}

export interface WorldResult {
  readonly after10Km: Megabytes;
  readonly after100Km: Megabytes;
  /** The 99th percentile of frames, with the workers' messages. */
  readonly streaming: ScriptTime;
  readonly crowd: Crowd;
  /** Of the median frame. */
  readonly crowdScript: ScriptTime;
  readonly farDrift: number;
}
