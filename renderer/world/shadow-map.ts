import type { Framebuffer2D, Regl, Texture2D } from 'regl';
import type { Point } from '../../shared/geometry/box';
import { createChangeCheck } from '../../shared/scene/memo';

/** A depth target that keeps its picture while what it was drawn from stays the same. */
export class ShadowMap {
  readonly depths: Texture2D;
  private readonly target: Framebuffer2D;
  private readonly hasChanged = createChangeCheck();
  private readonly regl: Regl;

  constructor(regl: Regl) {
    this.regl = regl;
    this.depths = regl.texture({ width: 1, height: 1, format: 'depth', type: 'uint32' });
    // Some drivers refuse a target that has no colour.
    const color = regl.renderbuffer({ width: 1, height: 1, format: 'rgba4' });
    this.target = regl.framebuffer({ color, depth: this.depths });
  }

  /** Returns whether it had to draw. `inputs` are compared by identity. */
  update(size: Point, inputs: readonly unknown[], cast: () => void): boolean {
    if (!this.hasChanged(inputs)) return false;
    this.target.resize(...size);
    this.target.use(() => {
      this.regl.clear({ depth: 1 });
      cast();
    });
    return true;
  }
}
