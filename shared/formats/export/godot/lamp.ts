// Baked pages and live lights are the same thing to Godot: a texture that is added to whatever lies under it.
import type { Box } from '../../../geometry/box';
import { groupState } from '../../../lighting/groups';
import { type Rgb, toRgb } from '../../../scene/color';
import { FILLED } from '../../../scene/filled';
import type { Json, Scene } from '../../../scene/schema';
import type { ExportFile, Picture } from '../exporter';
import type { Fields, GodotNode } from './tscn';
import { color, type Version } from './values';

export interface Lamps {
  readonly nodes: readonly GodotNode[];
  readonly files: readonly ExportFile[];
  /** What each light covers, as Godot counts it. */
  readonly boxes: readonly Box[];
}

export const lampType = (version: Version): string => (version === 3 ? 'Light2D' : 'PointLight2D');

/** A light in its group's saved state, and what the level's script needs to put it in another. */
export function shining(
  { groups }: Scene,
  own: Rgb,
  power: number,
  group: string | undefined,
): { fields: Fields; data: Record<string, Json> } {
  const state = group === undefined ? FILLED.group : groupState(groups, group);
  const tint = toRgb(state.tint);
  // The colour carries the power. Godot 3's `energy` scales alpha too, which squares it on dim lights and sheer art.
  const channel = (index: number): number => own[index] * tint[index] * power * state.power;
  return {
    fields: {
      color: color([channel(0), channel(1), channel(2)]),
      visible: state.enabled ? undefined : 'false',
    },
    data: { color: [...own], power, group: group ?? '' },
  };
}

/** An 8-bit RGB image that is made only when it is written. */
export function lazyPicture(width: number, height: number, make: () => Promise<Uint8Array<ArrayBuffer>>): Picture {
  return {
    width,
    height,
    channels: 3,
    bits: 8,
    async *bands() {
      yield await make();
    },
  };
}
