// Counts what a WebGL context draws and holds, from outside, so that the renderer has no code for the benchmark.

export interface GlMeter {
  /** Of all buffers, textures and renderbuffers that have not been deleted. */
  bytes(): number;
  /** The calls since this was last asked. */
  takeCalls(): DrawCall[];
}

export interface DrawCall {
  readonly vertices: number;
  /** 0 if it is not instanced. */
  readonly instances: number;
  readonly indexed: boolean;
  /** Whether it draws into a target of the canvas's size, as opposed to a shadow map. */
  readonly onScreen: boolean;
}

type Argument = number & Partial<ArrayBufferView & ImageBitmap>;

/** Has `spy` see the arguments of each call of a method. */
function watch(owner: object, name: string, spy: (...args: Argument[]) => void): void {
  const methods = owner as Record<string, (...args: Argument[]) => unknown>;
  const original = methods[name];
  methods[name] = (...args) => {
    spy(...args);
    return original.apply(owner, args);
  };
}

/**
 * Cuts every draw call to one triangle and one pixel. The script, the calls and the uploads are the same, and a software
 * GPU is spared the rest. Call it before `meterGl`, which then counts what was asked for.
 */
export function skimDraws(gl: WebGLRenderingContext): void {
  const instancing = gl.getExtension('ANGLE_instanced_arrays') ?? {};
  function skim(owner: object, name: string, countAt: number, instancesAt?: number): void {
    const methods = owner as Record<string, (...args: number[]) => unknown>;
    const original = methods[name];
    const most = (at: number): number => (at === countAt ? 3 : at === instancesAt ? 1 : Infinity);
    methods[name] = (...args) =>
      original.apply(
        owner,
        args.map((value, at) => Math.min(value, most(at))),
      );
  }
  skim(gl, 'drawArrays', 2);
  skim(gl, 'drawElements', 1);
  skim(instancing, 'drawArraysInstancedANGLE', 2, 3);
  skim(instancing, 'drawElementsInstancedANGLE', 1, 4);
  // Passes that cover the target with one triangle, and clears, keep to a corner of it.
  const { disable, scissor } = { disable: gl.disable.bind(gl), scissor: gl.scissor.bind(gl) };
  gl.disable = (feature) => feature === gl.SCISSOR_TEST || disable(feature);
  gl.scissor = () => scissor(0, 0, 1, 1);
  gl.enable(gl.SCISSOR_TEST);
  scissor(0, 0, 1, 1);
}

const HALF_FLOAT = 0x8d61;

/** Call it before anything is made with the context. Every texel counts as four channels. */
export function meterGl(gl: WebGLRenderingContext): GlMeter {
  const sizes = new Map<unknown, number>();
  const bound = new Map<string, unknown>();
  let calls: DrawCall[] = [];
  let unit = 0;
  let onScreen = true;

  watch(gl, 'activeTexture', (next) => (unit = next));
  watch(gl, 'bindTexture', (_, texture) => bound.set(`unit ${unit}`, texture));
  for (const name of ['bindBuffer', 'bindRenderbuffer']) watch(gl, name, (target, it) => bound.set(`${target}`, it));
  for (const name of ['deleteBuffer', 'deleteTexture', 'deleteRenderbuffer']) watch(gl, name, (it) => sizes.delete(it));
  watch(gl, 'bufferData', (target, data) => sizes.set(bound.get(`${target}`), data.byteLength ?? data));
  watch(gl, 'renderbufferStorage', (target, _, width, height) => sizes.set(bound.get(`${target}`), 4 * width * height));
  watch(gl, 'texImage2D', (_target, level, _format, width, height, source, _, type) => {
    const texels = source.width && source.height ? source.width * source.height : width * height;
    const channel = type === gl.FLOAT ? 4 : type === HALF_FLOAT ? 2 : 1;
    const texture = bound.get(`unit ${unit}`);
    sizes.set(texture, 4 * channel * texels + (level > 0 ? (sizes.get(texture) ?? 0) : 0));
  });
  watch(gl, 'generateMipmap', () => {
    const texture = bound.get(`unit ${unit}`);
    sizes.set(texture, ((sizes.get(texture) ?? 0) * 4) / 3);
  });

  watch(
    gl,
    'viewport',
    (_x, _y, width, height) => (onScreen = width === gl.canvas.width && height === gl.canvas.height),
  );
  const note = (vertices: number, instances: number, indexed: boolean) =>
    calls.push({ vertices, instances, indexed, onScreen });
  watch(gl, 'drawArrays', (_mode, _first, count) => note(count, 0, false));
  watch(gl, 'drawElements', (_mode, count) => note(count, 0, true));
  const instancing = gl.getExtension('ANGLE_instanced_arrays');
  if (!instancing) throw new Error('WebGL has no instancing.');
  watch(instancing, 'drawArraysInstancedANGLE', (_mode, _first, count, copies) => note(count, copies, false));
  watch(instancing, 'drawElementsInstancedANGLE', (_mode, count, _type, _offset, copies) => note(count, copies, true));

  return {
    bytes: () => [...sizes.values()].reduce((sum, size) => sum + size, 0),
    takeCalls() {
      const taken = calls;
      calls = [];
      return taken;
    },
  };
}
