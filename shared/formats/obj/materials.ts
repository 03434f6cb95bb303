// MTL files. Only the diffuse colour, its texture and the emission bear on a lit 2D picture.
import type { Rgb } from '../../scene/color';
import { LIMITS } from '../../scene/limits';
import { pathFrom } from '../paths';
import { statementsOf } from './statements';

export interface ObjMaterial {
  readonly color?: Rgb;
  readonly glow?: Rgb;
  readonly texture?: string;
}

/** The options before a texture's name: those that take up to three numbers, and those that take one word. */
const OPTIONS =
  /^(?:-(?:o|s|t|mm)(?:\s+[-+.\de]+(?=\s)){1,3}\s+|-(?:blend[uv]|bm|boost|cc|clamp|imfchan|texres|type)\s+\S+\s+)*/;

export function readMaterials(
  path: string,
  bytes: Uint8Array,
  warn: (warning: string) => void,
): Map<string, ObjMaterial> {
  const materials = new Map<string, ObjMaterial>();
  let name = '';
  for (const { line, keyword, rest, words } of statementsOf(bytes)) {
    const set = (fields: ObjMaterial): unknown => materials.set(name, { ...materials.get(name), ...fields });
    if (keyword === 'newmtl') materials.set((name = rest), {});
    else if (keyword.toLowerCase() === 'map_kd') set({ texture: pathFrom(path, unquoted(rest.replace(OPTIONS, ''))) });
    else if (keyword === 'Kd' || keyword === 'Ke') {
      const [red, green = red, blue = red] = words.map(Number);
      const rgb = [red, green, blue] as const;
      if (!rgb.every((channel) => Math.abs(channel) <= LIMITS.coordinate))
        warn(`${path}, line ${line}: "${rest}" is not a colour, so "${name}" is plain.`);
      else if (keyword === 'Kd') set({ color: rgb });
      else if (rgb.some((channel) => channel > 0)) set({ glow: rgb });
    }
  }
  return materials;
}

export const unquoted = (name: string): string => name.replace(/^"(.*)"$/, '$1');
