// JavaScript has no vector arithmetic, so the baker's innermost loops are WebAssembly. They are written as nested
// calls of the instructions below, which lets a loop be unrolled for the blur at hand and needs no build step.

/** Bytes of WebAssembly, nested as they were written. */
export type Code = readonly (number | Code)[];

const TYPES = { i32: 0x7f, f32: 0x7d, v128: 0x7b } as const;
type Type = keyof typeof TYPES;

/** A parameter or local. As code, it gives its value. */
export type Variable = readonly [get: number, index: Code];

/** Signed LEB128. For numbers from 0 up it is also valid unsigned LEB128, which may carry a spare byte. */
function leb(value: number): Code {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, leb(value >> 7)];
}

function flatten(code: Code, bytes: number[] = []): number[] {
  for (const part of code) {
    if (typeof part === 'number') bytes.push(part);
    else flatten(part, bytes);
  }
  return bytes;
}

const list = (items: Code): Code => [leb(items.length), items];
const sized = (code: Code): Code => list(flatten(code));
const text = (name: string): Code => list(Array.from(name, (letter) => letter.charCodeAt(0)));
const vector = (opcode: number): Code => [0xfd, leb(opcode)];
/** The operand of a memory access: no promise of alignment, and an offset in bytes. */
const access = (offset: number): Code => [0, leb(offset)];

function operator(opcode: number | Code): (...operands: Code[]) => Code {
  return (...operands) => [operands, opcode];
}

export const i32 = {
  of: (value: number): Code => [0x41, leb(value)],
  load8: (at: Code, offset = 0): Code => [at, 0x2d, access(offset)],
  load16: (at: Code): Code => [at, 0x2f, access(0)],
  equal: operator(0x46),
  less: operator(0x48),
  add: operator(0x6a),
  sub: operator(0x6b),
  mul: operator(0x6c),
};

/** Four 32-bit floats. */
export const f32x4 = {
  of: (a: number, b = a, c = a, d = a): Code => [vector(12), [...new Uint8Array(Float32Array.of(a, b, c, d).buffer)]],
  load: (at: Code, offset = 0): Code => [at, vector(0), access(offset)],
  store: (at: Code, value: Code, offset = 0): Code => [at, value, vector(11), access(offset)],
  storeFirst: (at: Code, value: Code): Code => [at, value, vector(90), access(0), 0],
  /** Byte `i` of the result is byte `pick(i)` of the value. */
  shuffle: (value: Variable, pick: (byte: number) => number): Code => [
    [value, value, vector(13)],
    Array.from({ length: 16 }, (_, byte) => pick(byte)),
  ],
  splat: operator(vector(19)),
  less: operator(vector(67)),
  and: operator(vector(78)),
  or: operator(vector(80)),
  anyBits: operator(vector(83)),
  sqrt: operator(vector(227)),
  add: operator(vector(228)),
  sub: operator(vector(229)),
  mul: operator(vector(230)),
  div: operator(vector(231)),
  min: operator(vector(234)),
  max: operator(vector(235)),
};

export const set = (variable: Variable, value: Code): Code => [value, 0x21, variable[1]];
export const advance = (variable: Variable, by: number): Code => set(variable, i32.add(variable, i32.of(by)));
export const ifElse = (test: Code, yes: Code, no: Code): Code => [test, 0x04, 0x40, yes, 0x05, no, 0x0b];
/** The body runs at least once. */
export const doWhile = (body: Code, test: Code): Code => [0x03, 0x40, body, test, 0x0d, 0, 0x0b];

export interface Routine {
  readonly signature: Code;
  readonly body: Code;
}

/** `write` gets the parameters, and a way to declare a local with its first value (else 0). */
export function routine(
  parameters: readonly Type[],
  results: readonly Type[],
  write: (parameters: Variable[], local: (type: Type, value?: Code) => Variable) => Code,
): Routine {
  const variable = (index: number): Variable => [0x20, leb(index)];
  const locals: Code[] = [];
  const setUp: Code[] = [];
  const code = write(
    parameters.map((_, index) => variable(index)),
    (type, value) => {
      const local = variable(parameters.length + locals.length);
      locals.push([1, TYPES[type]]);
      if (value) setUp.push(set(local, value));
      return local;
    },
  );
  const types = (names: readonly Type[]): Code => list(names.map((name) => TYPES[name]));
  return { signature: [0x60, types(parameters), types(results)], body: sized([list(locals), setUp, code, 0x0b]) };
}

// Every JavaScript host has this, but TypeScript declares it only with the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: { memory: { buffer: ArrayBuffer } } };
};

const MEMORY_PAGE = 2 ** 16;

/** Compiles routines that share a zeroed memory of at least `bytes`. `Calls` gives their types. */
export function assemble<Calls>(
  routines: Record<keyof Calls, Routine>,
  bytes: number,
): { calls: Calls; memory: ArrayBuffer } {
  const entries = Object.entries<Routine>(routines);
  const section = (id: number, items: Code): Code => [id, sized(list(items))];
  const module = [
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(
      1,
      entries.map(([, { signature }]) => signature),
    ),
    section(
      3,
      entries.map((_, index) => leb(index)),
    ),
    section(5, [[0, leb(Math.ceil(bytes / MEMORY_PAGE))]]),
    section(7, [[text('memory'), 2, 0], ...entries.map(([name], index) => [text(name), 0, leb(index)])]),
    section(
      10,
      entries.map(([, { body }]) => body),
    ),
  ];
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(flatten(module))));
  return { calls: exports as Calls, memory: exports.memory.buffer };
}
