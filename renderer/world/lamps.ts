import type { Framebuffer2D, Regl } from 'regl';
import type { Box } from '../../shared/geometry/box';
import type { Frame } from '../engine/frame';
import { createLightmapPasses } from '../engine/lightmap';
import type { WorldView } from './view';

/** The most texels along the map's longer side, near enough. */
const SIDE = 640;

/** Lamplight seen from above. */
export interface Lamps {
  readonly live: Framebuffer2D;
  readonly baked: Framebuffer2D | undefined;
  readonly zones: Framebuffer2D | undefined;
  /** Scale and shift from metres past the view's origin to their texture coordinates. */
  readonly toLamps: readonly number[];
  readonly finished: boolean;
}

/**
 * What stands on the ground takes the light at its foot, which may lie outside the picture. So it has a lightmap of
 * its own, wider and coarser than the composite's. Undefined for a scene that has nothing to put in it.
 */
export function createLampPass(regl: Regl): (frame: Frame, view: WorldView, box: Box) => Lamps | undefined {
  let lightmap: ReturnType<typeof createLightmapPasses> | undefined;
  return (frame, { pixelsPerMetre, origin }, box) => {
    const { scene } = frame;
    if (scene.lights.length + scene.zones.length === 0) return undefined;
    const [width, height] = [(box.maxX - box.minX) * pixelsPerMetre, (box.maxY - box.minY) * pixelsPerMetre];
    // Never one texel to a pixel, where the lightmap would leave half of its blur to the composite.
    const zoom = 0.75 * 2 ** Math.round(Math.log2(SIDE / Math.max(width, height)));
    const camera = { x: box.minX * pixelsPerMetre, y: box.minY * pixelsPerMetre, zoom };
    lightmap ??= createLightmapPasses(regl);
    const { light, baked, zones, coverage, finished } = lightmap({ ...frame, camera }, [width * zoom, height * zoom]);
    const { grid } = coverage;
    const [across, down] = [grid.width * grid.texelSize, grid.height * grid.texelSize];
    const toLamps = [
      pixelsPerMetre / across,
      pixelsPerMetre / down,
      (origin[0] * pixelsPerMetre - grid.x) / across,
      (origin[1] * pixelsPerMetre - grid.y) / down,
    ];
    return { live: light, baked, zones, toLamps, finished };
  };
}
