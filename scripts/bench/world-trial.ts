// What the benchmark's Node side and its outdoor page say to each other.

export interface Crowd {
  /** What the poorest frame drew, leaving out shadow maps. */
  readonly trees: number;
  readonly blades: number;
  readonly birds: number;
  /** Of the frame with the most, shadow maps included. */
  readonly drawCalls: number;
  /** Median. */
  readonly scriptMs: number;
}

export interface WorldPage {
  /** Goes on to this many metres from the origin, and returns the bytes that the GPU then holds. */
  travelTo(metres: number): Promise<number>;
  /** The 99th percentile of a frame's script, with the workers' messages, while the view crosses new land. */
  stream(): Promise<number>;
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
  readonly streamingMs: number;
  readonly crowd: Crowd;
  readonly farDrift: number;
}
