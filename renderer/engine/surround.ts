import type { Regl } from 'regl';
import frag from '../../shaders/surround.frag?raw';
import type { Point } from '../../shared/geometry/box';
import type { Frame } from './frame';
import { onDemand, wholeTarget } from './gpu';

/** Dims what lies outside the scene's bounds. */
export function createSurroundPass(regl: Regl): (frame: Frame, size: Point) => void {
  const dim = onDemand(regl, {
    ...wholeTarget(regl),
    frag,
    uniforms: { inside: regl.prop<{ inside: number[] }, 'inside'>('inside') },
    blend: { enable: true, func: { src: 'src alpha', dst: 'one minus src alpha' } },
  });
  return ({ scene: { origin, size }, camera }, [width, height]) => {
    const left = (origin[0] - camera.x) * camera.zoom;
    const top = height - (origin[1] - camera.y) * camera.zoom;
    const right = left + size[0] * camera.zoom;
    const bottom = top - size[1] * camera.zoom;
    if (left > 0 || bottom > 0 || right < width || top < height) dim({ inside: [left, bottom, right, top] });
  };
}
