// Seeded damage to valid files, of the kinds that hand edits, generators and cut transfers cause.

export const SOAK = process.env.GLOAM_SOAK === '1';

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (count) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * count);
  };
  return { below, of: (list) => list[below(list.length)] };
}

const NUMBERS = [
  0,
  -1,
  1,
  2,
  0.5,
  -0.5,
  1e-9,
  1e-320,
  255,
  4097,
  65_536,
  1e6,
  -1e6,
  1e9,
  2 ** 31,
  2 ** 32,
  1e19,
  1e308,
  -1e308,
];
const WORDS = [
  '',
  ' ',
  '.',
  '..',
  '__proto__',
  'constructor',
  'NaN',
  '#12',
  'é洞\u{1f525}',
  '\0',
  '\ud800',
  'x'.repeat(300),
];
const VALUES = [null, true, false, [], {}, [null], [[]], [0, 0], { length: 3 }, ...NUMBERS, ...WORDS];

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  // A long list of cells or points would otherwise take most of the changes.
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 6 : undefined);
  return keys.flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** Still JSON, with a few values changed, dropped, repeated or taken from elsewhere in the file. */
export function mutateJson(text, random) {
  const root = JSON.parse(text);
  const slots = slotsOf(root);
  for (let left = 1 + random.below(2); left > 0; left--) {
    const [parent, key] = random.of(slots);
    const [donor, donorKey] = random.of(slots);
    const kind = random.below(8);
    if (kind === 0) delete parent[key];
    else if (kind === 1) parent[key] = structuredClone(donor[donorKey]);
    else if (kind === 2 && Array.isArray(parent)) parent.push(structuredClone(parent[key]));
    else if (kind > 3 && typeof parent[key] === 'number') parent[key] = random.of(NUMBERS);
    else if (kind > 3 && typeof parent[key] === 'string') parent[key] = random.of(WORDS);
    else parent[key] = structuredClone(random.of(VALUES));
  }
  return JSON.stringify(root);
}

/** With a few numbers, quoted words or lines changed, so that the syntax mostly survives. */
export function mutateText(text, random) {
  for (let left = 1 + random.below(2); left > 0; left--) {
    const [pattern, replace] = random.of([
      [/-?\d+(\.\d+)?/g, () => random.of(NUMBERS)],
      [/(?<==")-?[\d.]+(?=")/g, () => random.of(NUMBERS)],
      [/(?<=")[^"=\n]*(?=")|\b[a-z]+\b/gi, () => random.of(WORDS)],
      [/ \w+="[^"]*"|^.*\n/gm, (found) => random.of(['', found + found])],
    ]);
    const match = random.of([...text.matchAll(pattern)]);
    if (match) text = text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length);
  }
  return text;
}

/** Cut short, or with a few bytes overwritten or dropped. */
export function mutateBytes(source, random) {
  const bytes = [...Buffer.from(source)];
  for (let left = 1 + random.below(3); left > 0; left--) {
    const at = random.below(bytes.length);
    const kind = random.below(10);
    if (kind === 0) bytes.length = at;
    else if (kind === 1) bytes.splice(at, 1 + random.below(8));
    else bytes.fill(random.of([0, 1, 2, 0x7f, 0x80, 0xff, random.below(256)]), at, at + random.of([1, 1, 2, 4]));
  }
  return Buffer.from(bytes);
}

/** Any of the above that suits the file. */
export function mutate(source, random) {
  if (typeof source !== 'string' || random.below(8) === 0) return mutateBytes(source, random);
  const isJson = source.startsWith('{') && random.below(5) > 0;
  return Buffer.from(isJson ? mutateJson(source, random) : mutateText(source, random));
}
