import type { DefaultContext, DrawCommand, Framebuffer2D, Regl, Texture2D } from 'regl';
import normalGlsl from '../../shaders/normal.glsl?raw';
import frag from '../../shaders/occlusion.frag?raw';
import vert from '../../shaders/occlusion.vert?raw';
import penumbraGlsl from '../../shaders/penumbra.glsl?raw';
import profileGlsl from '../../shaders/profile.glsl?raw';
import type { Emitter, LightField } from '../../shared/lighting/field';
import type { TexelGrid } from '../../shared/lighting/grid';
import { groupFactor } from '../../shared/lighting/groups';
import type { Rgb } from '../../shared/scene/color';
import type { Draft } from './draft';
import { fanLayout, TERMS, writeDisc, writeLight, type FanTarget } from './fan';
import type { Frame } from './frame';
import { ADDITIVE, definesOf, VertexStream } from './gpu';
import { ImageTextures } from './textures';

/** Bounds the memory of a view with very many lights. */
const VERTICES_PER_DRAW = 300_000;
/** Joins `TERMS` in the number of a variant. */
const COOKIE = 16;

export interface Painting {
  readonly frame: Frame;
  /** Where the current target lies in the world. */
  readonly grid: TexelGrid;
  readonly emitters: Emitter[];
  readonly draft?: Draft | undefined;
  /** Paints what normal maps add to the light, in place of the light. See occlusion.frag. */
  readonly relief?: { readonly normals: Framebuffer2D; readonly toNormals: readonly number[] };
}

/** Adds lights to the current target. It sorts `emitters`. */
export type LightPainter = (painting: Painting) => void;

interface Props extends Painting {
  readonly count: number;
  readonly cookie: Texture2D | undefined;
}

interface Batch {
  readonly stream: VertexStream;
  readonly draw: DrawCommand;
}

/** Draws each region as triangles, so that a light costs only the texels that it lights. */
export function createLightPainter(regl: Regl, field: LightField): LightPainter {
  const textures = new ImageTextures(regl);
  /** By variant. Not instanced: software rasterisers pay for each instance as for a draw call. */
  const batches: (Batch | undefined)[] = [];

  return (painting) => {
    const { frame, grid, emitters, draft, relief } = painting;
    const factors = new Map<string | undefined, Rgb>();
    let cookiePath: string | undefined;
    let cookie: Texture2D | undefined;
    let isFull = false;

    function flush(): void {
      for (const batch of batches) {
        if (batch?.stream.vertices) batch.draw({ ...painting, cookie, count: batch.stream.upload() });
      }
      isFull = false;
    }

    const target: FanTarget = {
      grid,
      terms: relief ? TERMS.RELIEF : 0,
      streamFor(terms) {
        const variant = cookie ? terms | COOKIE : terms;
        const { stream } = (batches[variant] ??= createBatch(regl, variant));
        isFull ||= stream.vertices >= VERTICES_PER_DRAW;
        return stream;
      },
    };

    textures.follow(frame);
    // Rounding depends on the order of a sum. A fixed order makes a redrawn part match the rest exactly.
    emitters.sort(draft ? byCookie : (a, b) => byCookie(a, b) || a.x - b.x || a.y - b.y);
    for (const emitter of emitters) {
      let factor = factors.get(emitter.group);
      if (!factor) factors.set(emitter.group, (factor = groupFactor(frame.scene.groups, emitter.group)));
      if (factor[0] + factor[1] + factor[2] === 0) continue;
      const image = emitter.profile?.cookie;
      if (isFull || image !== cookiePath) flush();
      if (image !== cookiePath) {
        cookiePath = image;
        // A light whose cookie is missing shines plainly, so that it can still be seen and mended.
        const isKnown = image !== undefined && frame.images.has(image);
        cookie = isKnown ? textures.art({ image }, { filter: 'linear' }).picture.texture : undefined;
      }
      if (draft?.includes(emitter)) writeDisc(target, emitter, draft.share, factor);
      else writeLight(target, emitter, field.regions(emitter), factor);
    }
    flush();
  };
}

function byCookie(a: Emitter, b: Emitter): number {
  const first = a.profile?.cookie ?? '';
  const second = b.profile?.cookie ?? '';
  return first === second ? 0 : first < second ? -1 : 1;
}

function createBatch(regl: Regl, variant: number): Batch {
  const stream = new VertexStream(regl, fanLayout(variant));
  const defines = definesOf(
    Object.fromEntries(Object.entries({ ...TERMS, COOKIE }).map(([name, bit]) => [name, variant & bit])),
  );
  const uniforms: Record<string, (context: DefaultContext, props: Props) => unknown> = {
    size: (_, { grid }) => [grid.width, grid.height],
    cookie: (_, { cookie }) => cookie,
    normals: (_, { relief }) => relief?.normals,
    toNormals: (_, { relief }) => relief?.toNormals,
  };
  const draw = regl({
    vert: defines + vert,
    frag: [defines, 'precision highp float;', profileGlsl, penumbraGlsl, normalGlsl, frag].join('\n'),
    attributes: stream.attributes,
    uniforms,
    count: regl.prop<Props, 'count'>('count'),
    depth: { enable: false },
    blend: ADDITIVE,
  });
  return { stream, draw };
}
