// Values as a .tscn spells them.
import type { Point } from '../../../geometry/box';
import { toRadians } from '../../../geometry/scalar';
import type { Rgb } from '../../../scene/color';
import type { Json } from '../../../scene/schema';

export type Version = 3 | 4;

/** Godot's own numbers are 32-bit floats, which nine digits pin down. */
export function real(value: number): string {
  if (Math.abs(value) < 1e-9) return '0';
  return String(value === (value | 0) ? value : Number(value.toPrecision(9)));
}

export const vector = ([x, y]: Point): string => `Vector2(${real(x)}, ${real(y)})`;

export const color = (rgb: Rgb, alpha = 1): string => `Color(${[...rgb, alpha].map(real).join(', ')})`;

export const radians = (degrees: number): string => real(toRadians(degrees % 360));

export const points = (version: Version, list: readonly Point[]): string =>
  `${version === 3 ? 'Pool' : 'Packed'}Vector2Array(${list.map(([x, y]) => `${real(x)}, ${real(y)}`).join(', ')})`;

export const integers = (version: Version, list: readonly number[]): string =>
  `${version === 3 ? 'PoolIntArray' : 'PackedInt32Array'}(${list.join(', ')})`;

/** Godot's escapes are JSON's, but its strings end at a NUL and cannot hold half a surrogate pair. */
export const text = (value: string): string => JSON.stringify(value.replace(/[\0\p{Cs}]/gu, '\ufffd'));

/** The user's data, exactly: a whole number stays an `int` unless it is too large for one. */
export function variant(value: Json): string {
  if (typeof value === 'string') return text(value);
  if (typeof value === 'number') return Math.abs(value) < 2 ** 53 ? String(value) : value.toExponential();
  if (Array.isArray(value)) return `[${value.map(variant).join(', ')}]`;
  if (value === null || typeof value === 'boolean') return String(value);
  const entries = Object.entries(value).map(([key, item]) => `${text(key)}: ${variant(item)}`);
  return `{${entries.join(', ')}}`;
}
