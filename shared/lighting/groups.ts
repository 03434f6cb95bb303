// A group's state multiplies the sum of its lights. It is never folded into them, so its pages serve for every state.
import { type Rgb, toRgb } from '../scene/color';
import { FILLED } from '../scene/filled';
import type { Group, Scene } from '../scene/schema';

const UNCHANGED: Rgb = [1, 1, 1];

/** The state of a group. One that the scene does not list is on, and white. */
export function groupState(groups: readonly Group[], name: string): Group {
  return groups.find((group) => group.name === name) ?? { name, ...FILLED.group };
}

/** What the light of a group is multiplied by. Lights without a group give `undefined` as its name. */
export function groupFactor(groups: readonly Group[], name: string | undefined): Rgb {
  if (name === undefined) return UNCHANGED;
  const { enabled, tint, power } = groupState(groups, name);
  const gain = enabled ? power : 0;
  const [red, green, blue] = toRgb(tint);
  return [red * gain, green * gain, blue * gain];
}

/** Every group that the scene lists or a light names, sorted by code unit so that no locale changes the order. */
export function groupNames({ groups, lights }: Pick<Scene, 'groups' | 'lights'>): string[] {
  const names = new Set(groups.map(({ name }) => name));
  for (const { group } of lights) if (group !== undefined) names.add(group);
  return [...names].sort();
}
