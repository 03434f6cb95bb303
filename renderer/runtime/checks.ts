// A game's values are checked on the way in, since one NaN would spoil a spatial index for the rest of the level.

const COLOR_KEYS = new Set(['color', 'tint', 'transmission', 'colorKey']);

function problemOf(key: string, value: unknown): string | undefined {
  if (COLOR_KEYS.has(key)) return /^#[0-9a-f]{6}$/i.test(String(value)) ? undefined : 'a colour such as "#ffcc88"';
  if (key === 'position') return isPoint(value) ? undefined : 'two finite numbers, [x, y]';
  if (key === 'points') return Array.isArray(value) && value.every(isPoint) ? undefined : 'a list of finite [x, y]';
  if (key === 'radius') return Number.isFinite(value) && Number(value) > 0 ? undefined : 'a number above 0';
  return typeof value === 'number' && !Number.isFinite(value) ? 'a finite number' : undefined;
}

const isPoint = (value: unknown): boolean => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

const copied = (value: unknown): unknown => (Array.isArray(value) ? value.map(copied) : value);

/** Drops fields that are undefined, and copies arrays, so that a game may go on changing its own in place. */
export function checkedCopy<Fields extends object>(owner: string, fields: Fields): Fields {
  const copy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    const expected = problemOf(key, value);
    if (expected) throw new RangeError(`"${key}" of the ${owner} must be ${expected}, not ${String(value)}.`);
    copy[key] = copied(value);
  }
  return copy as Fields;
}
