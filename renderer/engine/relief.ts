import type { Framebuffer2D, Regl } from 'regl';
import type { Point } from '../../shared/geometry/box';
import type { LightField } from '../../shared/lighting/field';
import { gridBox, type TexelGrid } from '../../shared/lighting/grid';
import { DRAFT_LIGHTS } from './draft';
import type { Frame } from './frame';
import { createTarget } from './gpu';
import type { LightPainter } from './occlusion';

/**
 * What normal maps add to the light and take from it; alpha is the sum of the plain light's channels. It is kept
 * apart from the lightmap, whose blur would smear the bumps.
 */
export interface Relief {
  readonly target: Framebuffer2D;
  readonly grid: TexelGrid;
}

/** `normals` covers a canvas of `size` pixels. Undefined if the view has too many lights for bumps to show. */
export type ReliefPass = (frame: Frame, size: Point, lightmap: TexelGrid, normals: Framebuffer2D) => Relief | undefined;

export function createReliefPass(regl: Regl, field: LightField, paint: LightPainter): ReliefPass {
  const target = createTarget(regl, 'half float', 'nearest');
  return (frame, [width, height], lightmap, normals) => {
    const { camera, scene, progressive } = frame;
    const canvas = { x: camera.x, y: camera.y, width, height, texelSize: 1 / camera.zoom };
    const grid = scene.lighting.pixelLock ? lightmap : canvas;
    const emitters = field.emittersIn(gridBox(canvas)).filter(({ red, green, blue }) => red + green + blue > 0);
    if (progressive && emitters.length > DRAFT_LIGHTS) return undefined;
    const scale = grid.texelSize * camera.zoom;
    // The canvas's rows count from the bottom, and a grid's from the top.
    const toNormals = [
      scale / width,
      -scale / height,
      ((grid.x - camera.x) * camera.zoom) / width,
      1 - ((grid.y - camera.y) * camera.zoom) / height,
    ];
    target.resize(grid.width, grid.height);
    target.use(() => {
      regl.clear({ color: [0, 0, 0, 0] });
      paint({ frame, grid, emitters, relief: { normals, toNormals } });
    });
    return { target, grid };
  };
}
