// Passes over a whole target.
import type { Framebuffer2D, Regl } from 'regl';
import copyFrag from '../../shaders/world-copy.frag?raw';
import uncoverFrag from '../../shaders/world-uncover.frag?raw';
import { definesOf, LAID_OVER, wholeTarget } from '../engine/gpu';
import { pixelOf } from './bindings';

/** Colour with 24 bits of depth, which WebGL 1 gives only together with a stencil. */
export function createDepthTarget(regl: Regl): Framebuffer2D {
  const color = regl.texture({ width: 1, height: 1, min: 'linear', mag: 'linear' });
  return regl.framebuffer({ color, depthStencil: true });
}

/** Lays a premultiplied picture over the current target, which is of the same size. */
export function createCopyPass(regl: Regl, smooth: boolean): (picture: Framebuffer2D) => void {
  const copy = regl({
    ...wholeTarget(regl),
    frag: definesOf({ SMOOTH: smooth }) + copyFrag,
    uniforms: { picture: regl.prop<{ picture: Framebuffer2D }, 'picture'>('picture'), pixel: pixelOf },
    blend: LAID_OVER,
  });
  return (picture) => copy({ picture });
}

/** Clears the current target wherever `background` is not the bare ground. */
export function createUncoverPass(regl: Regl, ground: Framebuffer2D): (background: Framebuffer2D) => void {
  const background = regl.prop<{ background: Framebuffer2D }, 'background'>('background');
  const uncover = regl({ ...wholeTarget(regl), frag: uncoverFrag, uniforms: { ground, background, pixel: pixelOf } });
  return (background) => uncover({ background });
}
