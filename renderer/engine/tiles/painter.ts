import type { Framebuffer2D, Regl, Texture2D } from 'regl';
import { boxAt, boxCorners } from '../../../shared/geometry/box';
import type { Camera } from '../frame';
import { createTarget } from '../gpu';
import { QuadQueue, type Mix } from '../quads';
import type { Channel } from '../surface-quads';

/** Texels along a page. Its texture has one more on every side, so that filtering reads what truly lies there. */
export const PAGE = 256;
export const PAGE_TEXTURE = PAGE + 2;

/** Plain "over", which leaves a page premultiplied. */
export const OVER: Mix = { blend: 'normal', lightStrength: 1 };

/**
 * Fills a page's texture, bottom row first, with the quads that `fill` queues for the camera that it is given.
 * With `supersample` they are drawn at twice the size and averaged.
 */
export type PagePainter = (
  texture: Texture2D,
  camera: Camera,
  supersample: boolean,
  fill: (queue: QuadQueue, camera: Camera) => void,
) => void;

/** Pages are copied out of one shared target, since a framebuffer for each would stall on its completeness check. */
export function createPagePainter(regl: Regl, channel: Channel): PagePainter {
  const queue = new QuadQueue(regl, channel);
  const exact = createTarget(regl, 'uint8', 'nearest');
  const doubled = regl.texture({ width: 1, height: 1, min: 'linear', mag: 'linear' });
  const large = regl.framebuffer({ color: doubled, depth: false, stencil: false });
  const side = PAGE_TEXTURE;
  const halved = {
    picture: { texture: doubled, size: [side, side] },
    source: [0, 0, side, side],
    corners: boxCorners(boxAt([0, side], [side, -side])),
    nearest: false,
    finished: true,
  } as const;

  function flushInto(target: Framebuffer2D, size: number, then?: () => void): void {
    target.resize(size, size);
    target.use(() => {
      regl.clear({ color: [0, 0, 0, 0] });
      queue.flush([size, size]);
      then?.();
    });
  }

  return (texture, camera, supersample, fill) => {
    fill(queue, supersample ? { ...camera, zoom: 2 * camera.zoom } : camera);
    if (supersample) {
      flushInto(large, 2 * side);
      queue.add(halved, { x: 0, y: 0, zoom: 1 }, [1, 1, 1, 1], OVER);
    }
    flushInto(exact, side, () => texture({ copy: true, width: side, height: side, min: 'linear', mag: 'linear' }));
  };
}
