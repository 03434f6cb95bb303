// JSON for values that hold tile cells, which would be slow and large as text. The layout is the JSON's length in
// four bytes, the JSON, padding to a multiple of four, then the cells.
import { strFromU8, strToU8 } from 'fflate';

/** Keys that no file's own data has. */
const CELLS = '\0cells';
const ENTRIES = '\0entries';

interface Placeholder {
  readonly [CELLS]?: readonly [start: number, length: number];
  readonly [ENTRIES]?: readonly [unknown, unknown][];
}

const cellsOffset = (textBytes: number): number => 4 + 4 * Math.ceil(textBytes / 4);

/** Takes JSON data, Maps and Uint32Arrays. */
export function pack(value: object): Uint8Array<ArrayBuffer> {
  const starts = new Map<Uint32Array, number>();
  let total = 0;
  const json = JSON.stringify(value, (_key, part: unknown) => {
    if (part instanceof Map) return { [ENTRIES]: [...part] };
    if (!(part instanceof Uint32Array)) return part;
    if (!starts.has(part)) {
      starts.set(part, total);
      total += part.length;
    }
    return { [CELLS]: [starts.get(part), part.length] };
  });
  const text = strToU8(json);
  const bytes = new Uint8Array(cellsOffset(text.length) + 4 * total);
  new DataView(bytes.buffer).setUint32(0, text.length);
  bytes.set(text, 4);
  const cells = new Uint32Array(bytes.buffer, cellsOffset(text.length));
  for (const [part, start] of starts) cells.set(part, start);
  return bytes;
}

export function unpack<Value>(buffer: ArrayBuffer): Value {
  const textBytes = new DataView(buffer).getUint32(0);
  const cells = new Uint32Array(buffer, cellsOffset(textBytes));

  // A reviver would do, at several times the cost.
  function revived(part: unknown): unknown {
    if (typeof part !== 'object' || part === null) return part;
    const { [CELLS]: span, [ENTRIES]: entries } = part as Placeholder;
    // A copy, so that one chunk kept in the history does not keep the whole message.
    if (span) return cells.slice(span[0], span[0] + span[1]);
    if (entries) return new Map(entries.map(([key, entry]) => [key, revived(entry)]));
    const fields = part as Record<string, unknown>;
    for (const key of Object.keys(fields)) fields[key] = revived(fields[key]);
    return part;
  }
  return revived(JSON.parse(strFromU8(new Uint8Array(buffer, 4, textBytes)))) as Value;
}
