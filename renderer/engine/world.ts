// The seam between the 2D passes and the outdoor world. Only types stand here, so a 2D game ships none of it.
import type { Framebuffer2D, Regl } from 'regl';
import type { Point } from '../../shared/geometry/box';
import type { Scene } from '../../shared/scene/schema';
import type { Frame, WorldAssets } from './frame';

export interface LoadedWorld {
  readonly assets: WorldAssets;
  /** The textures of the models. */
  readonly images: ReadonlyMap<string, ImageBitmap>;
  readonly warnings: readonly string[];
}

/** What the world adds to one frame. */
export interface Outdoors {
  /** The frame to light: it has the hour's ambient light, and trunks among its hulls. */
  readonly frame: Frame;
  /** False while more is on its way. */
  readonly finished: boolean;
  /** Fills the current target, under the background layers. It is the same function while it draws the same. */
  readonly drawGround: (() => void) | undefined;
  /** The sun's light on each pixel, which the composite adds to the lightmap. */
  sunlight(normals: Framebuffer2D | undefined): Framebuffer2D | undefined;
  /** Draws what stands on the ground over the canvas. `background` is the ground with the layers on it. */
  drawStanding(background: Framebuffer2D): void;
}

export interface WorldPasses {
  /** Undefined if the scene has nothing of the outdoors. */
  begin(frame: Frame, size: Point): Outdoors | undefined;
  /** Frees what the GPU's context does not own. */
  destroy(): void;
}

/** The outdoors at the 2 × 2 texels that start at a column and row from the scene's origin. */
export type WorldMeter = (
  state: Pick<Frame, 'scene' | 'images' | 'assets'> & { time: number },
  column: number,
  row: number,
) => {
  /** With those of props and nearby trunks. */
  readonly hulls: Scene['hulls'];
  readonly ambient: string;
  /** Dimmed where they shine only after dark. */
  readonly groups: Scene['groups'];
  /** Red, green and blue, row by row, before the group's factor. */
  readonly sun: Float64Array;
};

export interface WorldPlugin {
  /** Turned on where the browser has them. */
  readonly extensions: readonly string[];
  createPasses(regl: Regl): WorldPasses;
  createMeter(): WorldMeter;
  /** Gives the outdoor part of an export's scene its defaults. */
  fill(scene: Scene): Scene;
  /** Reads the models and the heightmap that a scene names. */
  load(scene: Scene, read: (path: string) => Promise<Blob>): Promise<LoadedWorld>;
}
