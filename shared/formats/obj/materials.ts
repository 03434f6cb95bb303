// MTL files. Only the diffuse colour, its texture and the emission bear on a lit 2D picture.
import type { Point } from '../../geometry/box';
import type { Rgb } from '../../scene/color';
import { LIMITS } from '../../scene/limits';
import { pathFrom } from '../paths';
import { statementsOf } from './statements';

export interface ObjMaterial {
  readonly color?: Rgb;
  readonly glow?: Rgb;
  readonly texture?: string;
  /** A texture point is multiplied by `scale`, and then `shift` is added. */
  readonly scale?: Point;
  readonly shift?: Point;
}

/** The options before a texture's name: those that take up to three numbers, and those that take one word. */
const OPTIONS =
  /^(?:-(?:o|s|t|mm)(?:\s+[-+.\de]+(?=\s)){1,3}\s+|-(?:blend[uv]|bm|boost|cc|clamp|imfchan|texres|type)\s+\S+\s+)*/;

const isSane = (value: number | undefined): value is number => Math.abs(value ?? NaN) <= LIMITS.coordinate;

function textureOf(path: string, rest: string): ObjMaterial {
  const name = rest.replace(OPTIONS, '');
  const options = rest.slice(0, rest.length - name.length).split(/\s+/);
  const pair = (flag: string, fallback: number): Point => {
    const at = options.indexOf(flag);
    const [u, v] = at < 0 ? [] : options.slice(at + 1, at + 3).map(parseFloat);
    return [isSane(u) ? u : fallback, isSane(v) ? v : fallback];
  };
  return { texture: pathFrom(path, unquoted(name)), scale: pair('-s', 1), shift: pair('-o', 0) };
}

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
    else if (keyword.toLowerCase() === 'map_kd') set(textureOf(path, rest));
    else if (keyword === 'Kd' || keyword === 'Ke') {
      const [red, green = red, blue = red] = words.map(Number);
      const rgb = [red, green, blue] as const;
      if (!rgb.every(isSane))
        warn(`${path}, line ${line}: "${rest}" is not a colour, so this ${keyword} of "${name}" is left out.`);
      else if (keyword === 'Kd') set({ color: rgb });
      else if (rgb.some((channel) => channel > 0)) set({ glow: rgb });
    }
  }
  return materials;
}

export const unquoted = (name: string): string => name.replace(/^"(.*)"$/, '$1');
