import type { TexelGrid } from '../lighting/grid';
import { compileKernels, type Kernels, TEXEL_BYTES } from './kernels';

/** Rows lit and blurred at a time: few enough to stay in the processor's cache. */
export const BAND = 24;

/** The kernels for one blur radius, and the parts of their memory. A part's `byteOffset` is its address. */
export interface Workspace {
  readonly kernels: Kernels;
  readonly radius: number;
  /** The largest grid that fits. */
  readonly width: number;
  readonly height: number;
  /** A texel for each tap of the blur, the centre's in the middle. */
  readonly weights: Float32Array;
  /** One texel: the light being added. */
  readonly colour: Float32Array;
  /** A band before the blur. */
  readonly sharp: Float32Array;
  /** A band blurred across, below the rows of the last band that the vertical pass still needs. */
  readonly halfBlurred: Float32Array;
  /** Finished light: one row at a time, or the whole page where its peak has to be known first. */
  readonly blurred: Float32Array;
  readonly reach: Uint8Array;
  readonly rgb: Uint8Array;
}

/** Gives `earlier` back if it will do. Memory that is never touched costs nothing. */
export function workspaceFor(grid: TexelGrid, radius: number, earlier: Workspace | undefined): Workspace {
  if (earlier?.radius === radius && earlier.width >= grid.width && earlier.height >= grid.height) return earlier;
  const width = Math.max(grid.width, earlier?.width ?? 0);
  const height = Math.max(grid.height, earlier?.height ?? 0);
  let end = 0;
  // Each part is followed by room for what the kernels write past their last texel.
  const reserve = (texels: number): [address: number, length: number] => {
    const address = end;
    end += (texels + 4) * TEXEL_BYTES;
    return [address, 4 * texels];
  };
  const weights = reserve(2 * radius + 1);
  const colour = reserve(1);
  const sharp = reserve(BAND * width);
  const halfBlurred = reserve((2 * radius + BAND) * width);
  const [blurred, reach, rgb] = [0, 1, 2].map(() => reserve(width * height));
  const { calls, memory } = compileKernels(radius, end);
  return {
    kernels: calls,
    radius,
    width,
    height,
    weights: new Float32Array(memory, ...weights),
    colour: new Float32Array(memory, ...colour),
    sharp: new Float32Array(memory, ...sharp),
    halfBlurred: new Float32Array(memory, ...halfBlurred),
    blurred: new Float32Array(memory, ...blurred),
    reach: new Uint8Array(memory, ...reach),
    rgb: new Uint8Array(memory, ...rgb),
  };
}
