import type { Framebuffer2D, Regl } from 'regl';
import frag from '../../shaders/scroll.frag?raw';
import type { Point } from '../../shared/geometry/box';
import { onDemand, wholeTarget } from './gpu';

interface Props {
  readonly source: Framebuffer2D;
  readonly target: Framebuffer2D;
  readonly shift: Point;
  readonly size: Point;
}

/** Moves the texel at `shift` to the target's corner, by way of `spare`. Texels that come into view hold rubbish. */
export function createScrollPass(
  regl: Regl,
  spare: Framebuffer2D,
): (target: Framebuffer2D, shift: Point, size: Point) => void {
  const copy = onDemand(regl, {
    ...wholeTarget(regl),
    frag,
    framebuffer: regl.prop<Props, 'target'>('target'),
    uniforms: {
      source: regl.prop<Props, 'source'>('source'),
      shift: regl.prop<Props, 'shift'>('shift'),
      size: regl.prop<Props, 'size'>('size'),
    },
  });
  return (target, shift, size) => {
    copy({ source: target, target: spare, shift, size });
    copy({ source: spare, target, shift: [0, 0], size });
  };
}
