import createRegl, {
  type BlendingOptions,
  type Buffer,
  type DefaultContext,
  type DrawCommand,
  type DrawConfig,
  type Framebuffer2D,
  type Regl,
  type TextureImageData,
} from 'regl';
import screenVert from '../../shaders/screen.vert?raw';
import type { Rect } from './rect';

/** Frames are opaque and flat, and every extra buffer of the canvas costs a software rasteriser dearly. */
const CONTEXT: WebGLContextAttributes = { alpha: false, antialias: false, depth: false, stencil: false };

const EXTENSIONS = [
  'OES_texture_half_float',
  'OES_texture_half_float_linear',
  'EXT_color_buffer_half_float',
  'EXT_blend_minmax',
];

const FULL_FLOATS = ['OES_texture_float', 'WEBGL_color_buffer_float', 'EXT_float_blend'];

/** Opens the canvas's WebGL context, or says what it lacks. Destroying the result frees all that was made with it. */
export function openGpu(canvas: HTMLCanvasElement, wanted: readonly string[] = []): Regl {
  const gl = canvas.getContext('webgl', CONTEXT);
  if (!gl)
    throw new Error('WebGL is not available. Without a GPU, start the browser with --enable-unsafe-swiftshader.');
  const missing = EXTENSIONS.filter((name) => !gl.getExtension(name));
  if (missing.length > 0) throw new Error(`Lighting needs WebGL features that are missing: ${missing.join(', ')}.`);
  gl.disable(gl.DITHER);
  return createRegl({
    gl,
    extensions: EXTENSIONS,
    optionalExtensions: [...FULL_FLOATS, ...wanted].filter((name) => gl.getExtension(name)),
  });
}

/** A colour buffer to draw into and read from, one texel in size until it is resized. */
export function createTarget(
  regl: Regl,
  type: 'uint8' | 'half float' | 'float',
  filter: 'nearest' | 'linear',
): Framebuffer2D {
  const color = regl.texture({ width: 1, height: 1, type, min: filter, mag: filter });
  return regl.framebuffer({ color, depth: false, stencil: false });
}

/**
 * A target for sums of very many terms, in full floats where those can be blended. Some rasterisers round every
 * half-float sum down, which a line light's dozens of regions turn into several bytes' steps.
 */
export function createPreciseTarget(regl: Regl): Framebuffer2D {
  return createTarget(regl, FULL_FLOATS.every((name) => regl.hasExtension(name)) ? 'float' : 'half float', 'nearest');
}

/** A command that is compiled when first drawn. That takes milliseconds, and most scenes need few of the passes. */
export function onDemand(regl: Regl, config: DrawConfig): (props?: object, scoped?: () => void) => void {
  let command: DrawCommand | undefined;
  return (props = {}, scoped) => (command ??= regl(config))(props, scoped);
}

const SCREEN = { vert: screenVert, depth: { enable: false } };
/** One triangle. */
const AROUND_TARGET = [-1, -1, 3, -1, -1, 3];

/** The part of a command that runs a fragment shader over the whole target. */
export function wholeTarget(regl: Regl): DrawConfig {
  return { ...SCREEN, attributes: { corner: regl.buffer(AROUND_TARGET) }, count: 3 };
}

/** Props of a command made with `partsOfTarget`. */
export interface Parts {
  /** At least one, in the target's own texels. By default, all of it. */
  readonly parts?: readonly Rect[] | undefined;
}

/** As `wholeTarget`, for a command that may be confined to some rectangles. */
export function partsOfTarget(regl: Regl): DrawConfig {
  const [whole, some] = [regl.buffer(AROUND_TARGET), regl.buffer({ usage: 'stream', type: 'float' })];
  function corner({ viewportWidth, viewportHeight }: DefaultContext, { parts }: Parts): Buffer {
    if (!parts) return whole;
    const data = new Float32Array(12 * parts.length);
    parts.forEach(({ x, y, width, height }, i) => {
      const [left, right] = [(2 * x) / viewportWidth - 1, (2 * (x + width)) / viewportWidth - 1];
      const [top, bottom] = [(2 * y) / viewportHeight - 1, (2 * (y + height)) / viewportHeight - 1];
      data.set([left, top, right, top, left, bottom, left, bottom, right, top, right, bottom], 12 * i);
    });
    some({ usage: 'stream', data });
    return some;
  }
  return { ...SCREEN, attributes: { corner }, count: (_, { parts }: Parts) => (parts ? 6 * parts.length : 3) };
}

export const ADDITIVE: BlendingOptions = { enable: true, func: { src: 'one', dst: 'one' } };
/** For premultiplied colour. */
export const LAID_OVER: BlendingOptions = { enable: true, func: { src: 'one', dst: 'one minus src alpha' } };

/** regl takes an ImageBitmap, though its types leave that out. */
export const textureData = (image: ImageBitmap): TextureImageData => image as unknown as TextureImageData;

/** Returns the function that confines `draw` to a rectangle of a target. */
export function createRectScope(regl: Regl): (target: Framebuffer2D, rect: Rect, draw: () => void) => void {
  type Props = { target: Framebuffer2D; rect: Rect };
  const scope = onDemand(regl, {
    framebuffer: regl.prop<Props, 'target'>('target'),
    scissor: { enable: true, box: regl.prop<Props, 'rect'>('rect') },
  });
  return (target, rect, draw) => scope({ target, rect }, draw);
}

/** GLSL that defines each name whose value is truthy. */
export function definesOf(flags: Readonly<Record<string, unknown>>): string {
  return Object.entries(flags)
    .map(([name, isOn]) => (isOn ? `#define ${name}\n` : ''))
    .join('');
}

/** Interleaved float vertices that are rewritten for each draw, in memory that is kept between frames. */
export class VertexStream {
  /** The `attributes` of a command that draws these vertices. */
  readonly attributes: Record<string, { buffer: Buffer; size: number; offset: number; stride: number }> = {};
  /** Floats written so far. The writer advances it. */
  length = 0;
  private data = new Float32Array(4096);
  private readonly buffer: Buffer;
  private readonly floatsPerVertex: number;

  /** `layout` gives each attribute's number of floats, in the order in which they are written. */
  constructor(regl: Regl, layout: Readonly<Record<string, number>>) {
    this.buffer = regl.buffer({ usage: 'stream', type: 'float' });
    this.floatsPerVertex = Object.values(layout).reduce((sum, size) => sum + size);
    let offset = 0;
    for (const [name, size] of Object.entries(layout)) {
      this.attributes[name] = { buffer: this.buffer, size, offset, stride: this.floatsPerVertex * 4 };
      offset += size * 4;
    }
  }

  get vertices(): number {
    return this.length / this.floatsPerVertex;
  }

  /** The array to write to, with room for that many more vertices after `length`. */
  reserve(vertices: number): Float32Array {
    const needed = this.length + vertices * this.floatsPerVertex;
    if (needed > this.data.length) {
      const larger = new Float32Array(needed * 2);
      larger.set(this.data);
      this.data = larger;
    }
    return this.data;
  }

  /** Sends the vertices to the GPU, empties the stream, and returns how many there were. */
  upload(): number {
    const count = this.vertices;
    this.buffer({ usage: 'stream', data: this.data.subarray(0, this.length) });
    this.length = 0;
    return count;
  }
}
