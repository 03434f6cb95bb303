import { advance, assemble, type Code, doWhile, f32x4, i32, ifElse, type Routine, routine, set } from './assemble';

/** A texel of light is four floats: red, green, blue and a 0. */
export const TEXEL_BYTES = 16;

/** Places are addresses in the kernels' memory, and each call covers at least one texel. */
export interface Kernels {
  /**
   * Adds `falloff` times a colour to a row of texels. `first` and `end` count texels from the one that is `shift`
   * texels right of the light, `step` is a texel in radii, and `dy` is in radii. It adds 0 to up to 3 more texels.
   */
  readonly addSpan: (
    at: number,
    first: number,
    end: number,
    shift: number,
    step: number,
    dy: number,
    colour: number,
  ) => void;
  /** One direction of the blur, whose taps are `stride` bytes apart. `reach` is that direction's two bytes. */
  readonly blurRow: (to: number, from: number, count: number, stride: number, reach: number, weights: number) => void;
  /** Writes RGB bytes of `light × scale`, and one spare byte. Returns 0 if all are 0. */
  readonly quantise: (to: number, from: number, count: number, scale: number) => number;
}

/** `radius` is the blur's, in taps. Its weights are texels in memory, with the centre tap's at `weights`. */
export function compileKernels(radius: number, bytes: number): { calls: Kernels; memory: ArrayBuffer } {
  return assemble<Kernels>({ addSpan: addSpan(), blurRow: blurRow(radius), quantise: quantise() }, bytes);
}

const { add, sub, mul, load, store, splat } = f32x4;

function addSpan(): Routine {
  return routine(['i32', 'f32', 'f32', 'f32', 'f32', 'f32', 'i32'], [], (parameters, local) => {
    const [at, first, end, shift, step, dy, colour] = parameters;
    // Whole numbers are exact, so a texel gets the same light wherever its span starts.
    const columns = local('v128', add(splat(first), f32x4.of(0, 1, 2, 3)));
    const [ends, shifts, steps] = [end, shift, step].map((value) => local('v128', splat(value)));
    const dySquared = local('v128', mul(splat(dy), splat(dy)));
    const rgb = local('v128', load(colour));
    const one = local('v128', f32x4.of(1));
    const four = local('v128', f32x4.of(4));
    const [dx, t, rest, shares] = [0, 1, 2, 3].map(() => local('v128'));
    const inSpan = f32x4.less(columns, ends);
    const addLane = (lane: number): Code => {
      const share = f32x4.shuffle(shares, (byte) => 4 * lane + (byte % 4));
      return store(at, add(load(at, lane * TEXEL_BYTES), mul(rgb, share)), lane * TEXEL_BYTES);
    };
    return doWhile(
      [
        set(dx, mul(add(columns, shifts), steps)),
        set(t, f32x4.min(f32x4.sqrt(add(mul(dx, dx), dySquared)), one)),
        set(rest, sub(one, t)),
        // 1 − 3t² + 2t³, factored so that rounding cannot take it below 0.
        set(shares, f32x4.and(mul(mul(rest, rest), add(one, add(t, t))), inSpan)),
        [0, 1, 2, 3].map(addLane),
        set(columns, add(columns, four)),
        advance(at, 4 * TEXEL_BYTES),
      ],
      f32x4.anyBits(inSpan),
    );
  });
}

function blurRow(radius: number): Routine {
  return routine(['i32', 'i32', 'i32', 'i32', 'i32', 'i32'], [], (parameters, local) => {
    const [to, from, count, stride, reach, weights] = parameters;
    const end = local('i32', i32.add(to, i32.mul(count, i32.of(TEXEL_BYTES))));
    let unhindered = mul(local('v128', load(weights)), load(from));
    for (let tap = 1; tap <= radius; tap++) {
      const apart = local('i32', i32.mul(stride, i32.of(tap)));
      const pair = add(load(i32.sub(from, apart)), load(i32.add(from, apart)));
      unhindered = add(unhindered, mul(local('v128', load(weights, tap * TEXEL_BYTES)), pair));
    }

    const [tapAt, weightAt, weightsEnd] = [0, 1, 2].map(() => local('i32'));
    const [sum, total] = [0, 1].map(() => local('v128'));
    const [back, forward] = [i32.load8(reach), i32.load8(reach, 1)];
    const nearWall = [
      set(tapAt, i32.sub(from, i32.mul(back, stride))),
      set(weightAt, i32.sub(weights, i32.mul(back, i32.of(TEXEL_BYTES)))),
      set(weightsEnd, i32.add(weights, i32.mul(i32.add(forward, i32.of(1)), i32.of(TEXEL_BYTES)))),
      set(sum, f32x4.of(0)),
      set(total, f32x4.of(0)),
      doWhile(
        [
          set(sum, add(sum, mul(load(weightAt), load(tapAt)))),
          set(total, add(total, load(weightAt))),
          set(tapAt, i32.add(tapAt, stride)),
          advance(weightAt, TEXEL_BYTES),
        ],
        i32.less(weightAt, weightsEnd),
      ),
      store(to, f32x4.div(sum, total)),
    ];

    return doWhile(
      [
        ifElse(i32.equal(i32.load16(reach), i32.of(0x101 * radius)), store(to, unhindered), nearWall),
        advance(to, TEXEL_BYTES),
        advance(from, TEXEL_BYTES),
        advance(reach, 4),
      ],
      i32.less(to, end),
    );
  });
}

function quantise(): Routine {
  return routine(['i32', 'i32', 'i32', 'f32'], ['i32'], ([to, from, count, scale], local) => {
    const end = local('i32', i32.add(from, i32.mul(count, i32.of(TEXEL_BYTES))));
    const scales = local('v128', splat(scale));
    // Floats from 2²³ up are whole, so adding it rounds a level and leaves it in the lowest byte.
    const [least, most, rounder] = [0, 255, 2 ** 23].map((value) => local('v128', f32x4.of(value)));
    const [bytes, seen] = [0, 1].map(() => local('v128'));
    return [
      doWhile(
        [
          set(bytes, add(f32x4.min(f32x4.max(mul(load(from), scales), least), most), rounder)),
          set(
            bytes,
            f32x4.shuffle(bytes, (byte) => 4 * (byte % 4)),
          ),
          f32x4.storeFirst(to, bytes),
          set(seen, f32x4.or(seen, bytes)),
          advance(to, 3),
          advance(from, TEXEL_BYTES),
        ],
        i32.less(from, end),
      ),
      f32x4.anyBits(seen),
    ];
  });
}
