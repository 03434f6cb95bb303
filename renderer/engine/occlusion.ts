import type { DefaultContext, Framebuffer2D, Regl } from 'regl';
import frag from '../../shaders/occlusion.frag?raw';
import vert from '../../shaders/occlusion.vert?raw';
import type { LightField } from '../../shared/lighting/field';
import { gridBox } from '../../shared/lighting/grid';
import type { TexelGrid } from '../../shared/lighting/grid';
import { planDraft } from './draft';
import { FAN_LAYOUT, writeDisc, writeFan } from './fan';
import { VertexStream } from './gpu';
import { subgrid } from './rect';
import type { Rect } from './rect';

/** Bounds the memory of a view with very many lights. */
const VERTICES_PER_DRAW = 300_000;

/**
 * Replaces `rect` of the target with the sum of the field's lights.
 * With more small lights than `allowed` it leaves their shadows out, and returns true.
 */
export type OcclusionPass = (field: LightField, grid: TexelGrid, rect: Rect, allowed: number) => boolean;

interface Props {
  readonly size: [number, number];
  readonly rect: Rect;
  readonly count: number;
}

/** Draws each light's visibility polygon as a fan, so that it costs only the texels that it lights. */
export function createOcclusionPass(regl: Regl, target: Framebuffer2D): OcclusionPass {
  // Not instanced: software rasterisers pay for each instance as for a draw call.
  const stream = new VertexStream(regl, FAN_LAYOUT);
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

  return (field, grid, rect, allowed) => {
    const emitters = field.emittersIn(gridBox(subgrid(grid, rect)));
    const draft = planDraft(field, emitters, grid.texelSize, allowed);
    const flush = (): void => addFans({ size: [grid.width, grid.height], count: stream.upload() });
    within({ rect }, () => {
      regl.clear({ color: [0, 0, 0, 0] });
      // Rounding depends on the order of a sum. A fixed order makes a redrawn part match the rest exactly.
      if (!draft) emitters.sort((a, b) => a.x - b.x || a.y - b.y);
      for (const emitter of emitters) {
        if (draft?.includes(emitter)) writeDisc(stream, emitter, draft.share, grid);
        else writeFan(stream, emitter, field.outline(emitter), grid);
        if (stream.vertices >= VERTICES_PER_DRAW) flush();
      }
      if (stream.vertices > 0) flush();
    });
    return draft !== undefined;
  };
}
