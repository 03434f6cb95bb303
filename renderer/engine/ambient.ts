import type { Framebuffer2D, Regl } from 'regl';
import shapeFrag from '../../shaders/zone-shape.frag?raw';
import shapeVert from '../../shaders/zone-shape.vert?raw';
import frag from '../../shaders/zone.frag?raw';
import { boxAround, type Point } from '../../shared/geometry/box';
import type { TexelGrid } from '../../shared/lighting/grid';
import { toRgb } from '../../shared/scene/color';
import { createChangeCheck } from '../../shared/scene/memo';
import type { Scene, Zone } from '../../shared/scene/schema';
import { createRectScope, createTarget, LAID_OVER, onDemand, VertexStream, wholeTarget } from './gpu';
import { rectAroundAll } from './rect';

/** The ambient light on the lightmap's grid, or undefined if it is the same everywhere. */
export type AmbientPass = (scene: Scene, grid: TexelGrid) => Framebuffer2D | undefined;

interface Props {
  readonly size: Point;
  readonly count: number;
  readonly color: readonly number[];
}

/** The corners of a rectangle as two triangles. */
const RECTANGLE: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/** Each zone's shape is drawn alone, at a cost that follows its area and its outline, and then laid over the rest. */
export function createAmbientPass(regl: Regl): AmbientPass {
  const ambient = createTarget(regl, 'half float', 'linear');
  const shape = createTarget(regl, 'half float', 'nearest');
  const stream = new VertexStream(regl, { position: 2, edge: 4 });
  const within = createRectScope(regl);
  const size = regl.prop<Props, 'size'>('size');
  const drawShape = onDemand(regl, {
    vert: shapeVert,
    frag: shapeFrag,
    attributes: stream.attributes,
    uniforms: { size },
    count: regl.prop<Props, 'count'>('count'),
    depth: { enable: false },
    blend: {
      enable: true,
      func: { srcRGB: 'one minus dst color', dstRGB: 'one minus src color', srcAlpha: 'one', dstAlpha: 'one' },
      equation: { rgb: 'add', alpha: 'max' },
    },
  });
  const layOver = onDemand(regl, {
    ...wholeTarget(regl),
    frag,
    uniforms: { shape, size, color: regl.prop<Props, 'color'>('color') },
    blend: LAID_OVER,
  });
  const hasChanged = createChangeCheck();

  return ({ zones, lighting }, grid) => {
    if (zones.length === 0) return undefined;
    if (!hasChanged([zones, lighting.ambient, grid.x, grid.y, grid.width, grid.height, grid.texelSize])) return ambient;
    for (const target of [ambient, shape]) target.resize(grid.width, grid.height);
    regl.clear({ framebuffer: ambient, color: [...toRgb(lighting.ambient), 1] });
    for (const zone of zones) {
      const rect = zone.enabled && rectAroundAll([boxAround(zone.points)], grid, 0);
      if (!rect) continue;
      writeZone(stream, zone, grid);
      const props = { size: [grid.width, grid.height], count: stream.upload(), color: toRgb(zone.color) };
      within(shape, rect, () => {
        regl.clear({ color: [0, 0, 0, 0] });
        drawShape(props);
      });
      within(ambient, rect, () => layOver(props));
    }
    return ambient;
  };
}

function writeZone(stream: VertexStream, zone: Zone, grid: TexelGrid): void {
  const points = zone.points.map(([x, y]): Point => [(x - grid.x) / grid.texelSize, (y - grid.y) / grid.texelSize]);
  const feather = zone.feather / grid.texelSize;
  const data = stream.reserve(9 * points.length);
  const write = (...vertex: number[]): void => {
    data.set(vertex, stream.length);
    stream.length += vertex.length;
  };
  points.forEach((start, i) => {
    const end = points[(i + 1) % points.length];
    for (const [x, y] of [points[0], start, end]) write(x, y, 0, 0, 0, 1);
    const half = Math.hypot(end[0] - start[0], end[1] - start[1]) / 2;
    if (feather === 0 || half === 0) return;
    const [ux, uy] = [(end[0] - start[0]) / (2 * half), (end[1] - start[1]) / (2 * half)];
    for (const corner of RECTANGLE) {
      // A texel to spare, for the rasteriser's snapping.
      const [along, across] = [corner[0] * (half + feather + 1), corner[1] * (feather + 1)];
      const x = start[0] + (half + along) * ux - across * uy;
      const y = start[1] + (half + along) * uy + across * ux;
      write(x, y, along / feather, across / feather, half / feather, 0);
    }
  });
}
