// Negative lights subtract within their group only. The lightmap sums all groups at once, so around a negative light
// its group is summed again alone, and what that sum lies below zero is given back.
import type { DefaultContext, Framebuffer2D, Regl } from 'regl';
import blurAcrossFrag from '../../shaders/blur-across.frag?raw';
import blurDownFrag from '../../shaders/blur-down.frag?raw';
import frag from '../../shaders/refund.frag?raw';
import type { LightField } from '../../shared/lighting/field';
import { gridBox } from '../../shared/lighting/grid';
import type { BakedPagePass } from './baked-pages';
import { createBlurPass, UNCLAMPED, type BlurProps } from './blur';
import type { Frame } from './frame';
import { ADDITIVE, createPreciseTarget, createRectScope, createTarget, onDemand, wholeTarget } from './gpu';
import type { LightPainter } from './occlusion';
import { expand, intersect, rectAroundAll, subgrid, type Rect } from './rect';

export type RefundPass = (frame: Frame, blur: Omit<BlurProps, 'light'>, rect: Rect) => void;

/** The pass adds to `rect` of `target`, which holds the blurred sum of all groups' live light. */
export function createRefundPass(
  regl: Regl,
  target: Framebuffer2D,
  { field, paint, addPages }: { field: LightField; paint: LightPainter; addPages: BakedPagePass },
): RefundPass {
  const group = createPreciseTarget(regl);
  const spare = createTarget(regl, 'half float', 'nearest');
  const blurAcross = createBlurPass(regl, blurAcrossFrag, spare);
  const blurDown = createBlurPass(regl, blurDownFrag, group);
  const within = createRectScope(regl);
  const giveBack = onDemand(regl, {
    ...wholeTarget(regl),
    frag,
    uniforms: {
      group,
      texel: ({ viewportWidth, viewportHeight }: DefaultContext) => [1 / viewportWidth, 1 / viewportHeight],
    },
    blend: ADDITIVE,
  });

  return (frame, blur, dirty) => {
    const { grid, weights } = blur.coverage;
    const emittersAround = (rect: Rect) => field.emittersIn(gridBox(subgrid(grid, expand(rect, weights.length))));
    const negatives = emittersAround(dirty).filter(({ red, green, blue }) => red + green + blue < 0);
    for (const name of [...new Set(negatives.map((emitter) => emitter.group))].sort()) {
      const inGroup = (emitter: { readonly group: string | undefined }): boolean => emitter.group === name;
      const reached = rectAroundAll(negatives.filter(inGroup), grid, weights.length);
      const rect = reached && intersect(reached, dirty);
      if (!rect) continue;
      const around = expand(rect, weights.length);
      for (const scratch of [group, spare]) scratch.resize(grid.width, grid.height);
      within(group, around, () => {
        regl.clear({ color: [0, 0, 0, 0] });
        paint({ frame, grid, emitters: emittersAround(rect).filter(inGroup) });
      });
      blurAcross({ ...blur, light: group, rect: around, maxLuminosity: UNCLAMPED });
      blurDown({ ...blur, light: spare, rect, maxLuminosity: UNCLAMPED });
      group.use(() => addPages(frame, grid, rect, (other) => other === name));
      within(target, rect, () => giveBack());
    }
  };
}
