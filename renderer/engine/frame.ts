import type { Box } from '../../shared/geometry/box';
import type { Scene } from '../../shared/scene/schema';
import type { Heightmap } from '../../shared/world/heightmap';
import type { Mesh } from '../../shared/world/mesh';
import type { BakedLight } from './baked-light';

export interface Camera {
  /** The world point at the canvas's top-left corner. */
  readonly x: number;
  readonly y: number;
  /** Canvas pixels per world unit. */
  readonly zoom: number;
}

/** How one layer is seen, after parallax. */
export interface LayerView {
  readonly camera: Camera;
  /** What the canvas shows of the layer. */
  readonly box: Box;
  readonly time: number;
}

/** The outdoor world's files, as read. Each is compared by identity. */
export interface WorldAssets {
  /** By path. A prop whose model is absent is not drawn. */
  readonly models: ReadonlyMap<string, Mesh>;
  readonly heightmap: Heightmap | undefined;
}

/** Everything that one picture depends on, apart from the canvas's size. */
export interface Frame {
  readonly scene: Scene;
  readonly camera: Camera;
  /**
   * Results of `decodeImage`, by path. A sprite or tile whose image is absent is drawn as a placeholder.
   * Like the scene, it is compared by identity: pass a new map when an image changes.
   */
  readonly images: ReadonlyMap<string, ImageBitmap>;
  /** Images on their way. They are left out, not drawn as placeholders. */
  readonly loading?: ReadonlySet<string>;
  /** `light` shows the light on white; `overexposure` marks where it burns out. Neither draws the foreground. */
  readonly view: 'lit' | 'unlit' | 'light' | 'overexposure';
  /** One flat colour that stands in for the background plane. It is lit, and the foreground is drawn over it. */
  readonly backdrop?: string | undefined;
  /** Whether layers scroll at their own rates; true by default. A picture of a whole level has no centre for it. */
  readonly parallax?: boolean;
  /** Seconds on the clock of animated lights, tiles and sprites; 0 by default. */
  readonly time?: number;
  /** Pages that stand in for the scene's baked lights, so that only the live ones are drawn. Compared by identity. */
  readonly baked?: BakedLight | undefined;
  /** Dims the world outside the scene's bounds, under the screen-space layers. */
  readonly dimOutside?: boolean;
  /** Lets a view of very many lights or tiles start as a draft, which later draws refine. */
  readonly progressive?: boolean;
  /** Lets the outdoor world alone arrive over several frames, from workers. */
  readonly streaming?: boolean;
  /** Outdoors, crowns and props open around this point, where they would hide someone who stands on it. */
  readonly reveal?: readonly [x: number, y: number] | undefined;
  readonly assets?: WorldAssets | undefined;
  /** Canvas pixels per unit of screen-space layers; 1 by default. */
  readonly screenScale?: number;
  /** The point of screen-space layers at the canvas's top-left corner, when the canvas is one tile of a screen. */
  readonly screenOrigin?: readonly [x: number, y: number];
}
