import type { DefaultContext, Framebuffer2D, Regl } from 'regl';
import frag from '../../shaders/occlusion.frag?raw';
import vert from '../../shaders/occlusion.vert?raw';
import type { Emitter, LightField } from '../../shared/lighting/field';
import { gridBox } from '../../shared/lighting/grid';
import type { TexelGrid } from '../../shared/lighting/grid';
import { VertexStream } from './gpu';
import { subgrid } from './rect';
import type { Rect } from './rect';

const LAYOUT = { position: 2, offset: 2, color: 3, wall: 3 };
/** Bounds the memory of a view with very many lights. */
const VERTICES_PER_DRAW = 300_000;
/** In texels. A texel centre this near a wall counts as touching it; rounding in the shader stays well below. */
const WALL_CLEARANCE = 1 / 512;
/** In texels. A side of an outline that passes this near the light is a shadow's edge, not a wall. */
const RADIAL = 1e-6;

/** Replaces `rect` of the target with the sum of the field's lights. */
export type OcclusionPass = (field: LightField, grid: TexelGrid, rect: Rect) => void;

interface Props {
  readonly size: [number, number];
  readonly rect: Rect;
  readonly count: number;
}

/** Draws each light's visibility polygon as a fan, so that it costs only the texels that it lights. */
export function createOcclusionPass(regl: Regl, target: Framebuffer2D): OcclusionPass {
  // Not instanced: software rasterisers pay for each instance as for a draw call.
  const stream = new VertexStream(regl, LAYOUT);
  const within = regl({ framebuffer: target, scissor: { enable: true, box: regl.prop<Props, 'rect'>('rect') } });
  const addFans = regl({
    vert,
    frag,
    attributes: stream.attributes,
    uniforms: { size: (_: DefaultContext, props: Props) => props.size },
    count: regl.prop<Props, 'count'>('count'),
    depth: { enable: false },
    blend: { enable: true, func: { src: 'one', dst: 'one' } },
  });

  return (field, grid, rect) => {
    const flush = (): void => addFans({ size: [grid.width, grid.height], count: stream.upload() });
    within({ rect }, () => {
      regl.clear({ color: [0, 0, 0, 0] });
      for (const emitter of field.emittersIn(gridBox(subgrid(grid, rect)))) {
        writeFan(stream, emitter, field.outline(emitter), grid);
        if (stream.vertices >= VERTICES_PER_DRAW) flush();
      }
      if (stream.vertices > 0) flush();
    });
  };
}

/** One triangle for each side of the outline. Positions become relative to the grid while still doubles. */
function writeFan(stream: VertexStream, emitter: Emitter, outline: Float64Array, grid: TexelGrid): void {
  const data = stream.reserve((outline.length / 2) * 3);
  const { red, green, blue } = emitter;
  const scale = 1 / grid.texelSize;
  const perRadius = grid.texelSize / emitter.radius;
  const x = (emitter.x - grid.x) * scale;
  const y = (emitter.y - grid.y) * scale;
  let at = stream.length;

  for (let i = 0, before = outline.length - 2; i < outline.length; before = i, i += 2) {
    const ax = outline[before] * scale;
    const ay = outline[before + 1] * scale;
    const bx = outline[i] * scale;
    const by = outline[i + 1] * scale;
    const length = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
    if (length === 0) continue;

    // Outlines turn from +x towards +y, so this normal faces the light. A shadow's edge makes a triangle
    // of no area, which is still drawn: once snapped, it seals the crack between its neighbours.
    const distance = (ax * by - ay * bx) / length;
    const isWall = distance > RADIAL;
    const normalX = isWall ? (ay - by) / length : 0;
    const normalY = isWall ? (bx - ax) / length : 0;
    const constant = isWall ? distance - normalX * x - normalY * y - WALL_CLEARANCE : 1;

    for (let corner = 0; corner < 3; corner++) {
      const dx = corner === 0 ? 0 : corner === 1 ? ax : bx;
      const dy = corner === 0 ? 0 : corner === 1 ? ay : by;
      data[at++] = x + dx;
      data[at++] = y + dy;
      data[at++] = dx * perRadius;
      data[at++] = dy * perRadius;
      data[at++] = red;
      data[at++] = green;
      data[at++] = blue;
      data[at++] = normalX;
      data[at++] = normalY;
      data[at++] = constant;
    }
  }
  stream.length = at;
}
