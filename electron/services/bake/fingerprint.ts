// A quick 64-bit hash of plain data. Writing 60,000 entities as JSON for SHA-256 takes as long as baking several pages.
import { createHash } from 'node:crypto';
import type { Point } from '../../../shared/geometry/box';

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);
const state = new Int32Array(2);

/** For any two words it is a bijection of the state, so no earlier difference is lost. */
function mix(low: number, high: number): void {
  let a = Math.imul(state[0] ^ low, 0x9e3779b1);
  let b = Math.imul(state[1] ^ high, 0x85ebca6b);
  a ^= a >>> 15;
  b = (b ^ (b >>> 13)) + a;
  a = Math.imul(a + (b >>> 16), 0xc2b2ae35);
  state[0] = a ^ (a >>> 16);
  state[1] = b;
}

function mixText(text: string): void {
  mix(text.length, 1);
  for (let i = 0; i < text.length; i += 2) mix(text.charCodeAt(i), i + 1 < text.length ? text.charCodeAt(i + 1) : 0);
}

/** Keys are few, and most of an entity's text. */
const keyPrints = new Map<string, Int32Array>();

function mixKey(key: string): void {
  let print = keyPrints.get(key);
  if (!print)
    keyPrints.set(key, (print = new Int32Array(new Uint8Array(createHash('sha256').update(key).digest()).buffer)));
  mix(print[0], print[1]);
}

function mixNumber(value: number): void {
  double[0] = value;
  mix(halves[0], halves[1]);
}

/** A loop of its own reads the coordinates unboxed. */
function mixPoints(points: readonly Point[]): void {
  mix(points.length, 2);
  for (let i = 0; i < points.length; i++) {
    mixNumber(points[i][0]);
    mixNumber(points[i][1]);
  }
}

function mixValue(value: unknown): void {
  if (typeof value === 'number') mixNumber(value);
  else if (typeof value === 'string') mixText(value);
  else if (Array.isArray(value)) {
    mix(value.length, 2);
    for (let i = 0; i < value.length; i++) mixValue(value[i]);
  } else if (typeof value === 'object' && value !== null) mixFields(value, false);
  else mix(value === null ? 2 : Number(value), 4);
}

/** Under `properties`, a key can mean anything. */
function mixFields(fields: object, isEntity: boolean): void {
  for (const key in fields) {
    const field = (fields as Record<string, unknown>)[key];
    if (field === undefined) continue;
    if (isEntity) mixKey(key);
    else mixText(key);
    if (isEntity && key === 'points') mixPoints(field as Point[]);
    else mixValue(field);
  }
  mix(0, 3);
}

/** Two words for each entity, of all its fields. */
export function fingerprints(entities: readonly object[]): Int32Array {
  const prints = new Int32Array(2 * entities.length);
  for (let i = 0; i < entities.length; i++) {
    state[0] = state[1] = 1;
    mixFields(entities[i], true);
    prints[2 * i] = state[0];
    prints[2 * i + 1] = state[1];
  }
  return prints;
}
