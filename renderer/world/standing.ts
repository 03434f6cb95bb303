import type { Box } from '../../shared/geometry/box';
import type { Page } from '../../shared/world/page';
import type { WorldAssets } from '../engine/frame';
import type { WorldView } from './view';

export interface WorldContext extends WorldView {
  readonly assets: WorldAssets;
  /** The pages that are at hand, coarser where they are seen smaller. The rest are asked for. */
  readonly pagesIn: (box: Box) => readonly Page[];
  /** 0 in a scene with no terrain. */
  readonly heightAt: (x: number, y: number) => number;
}

/** Draws one kind of thing that stands on the ground. The target and the world's uniforms are bound for it. */
export interface StandingPass {
  /**
   * `cover` casts no shadow, and gives way to sprites and tiles. `still` casts into a map that is kept, and `moving`
   * into one that is drawn again as time passes.
   */
  readonly kind: 'cover' | 'still' | 'moving';
  /** Called once a frame. A new `revision` means that the shadows differ though the scene and the pages do not. */
  prepare(view: WorldContext): { readonly finished: boolean; readonly revision: unknown };
  draw(view: WorldContext): void;
  /** The view's `box` and `shows` describe the shadow map. */
  cast?(view: WorldContext): void;
}
