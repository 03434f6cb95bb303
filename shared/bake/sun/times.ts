import { toHex } from '../../scene/color';
import type { Scene } from '../../scene/schema';
import { hourAt, sunlight, type Sunlight } from '../../world/sun';
import { type ManifestTime, SUN_GROUP } from '../manifest';

export interface BakedSun {
  readonly group: string;
  readonly light: Sunlight;
}

export interface BakedTimes {
  /** The scene's own sun, then one for each further time. */
  readonly suns: readonly BakedSun[];
  /** That of the scene's own hour. */
  readonly ambient: string;
  readonly times: readonly ManifestTime[] | undefined;
}

export function bakedTimes({ sun, lighting, lights }: Scene): BakedTimes {
  if (!sun) return { suns: [], ambient: lighting.ambient, times: undefined };
  const ambientOf = ({ ambient }: Sunlight): string => (ambient ? toHex(ambient) : lighting.ambient);
  const own = sunlight(sun, hourAt(sun, 0));
  const further = (sun.times ?? []).map(({ name, time }) => {
    const group = `${SUN_GROUP}-${name}`;
    if (lights.some((light) => light.group === group)) {
      throw new Error(`The time "${name}" bakes to the group "${group}", which lights use too. Rename one of them.`);
    }
    return { name, time, group, light: sunlight(sun, time) };
  });
  const times = further.map(({ name, time, group, light }) => ({ name, time, ambient: ambientOf(light), group }));
  return {
    suns: [{ group: SUN_GROUP, light: own }, ...further],
    ambient: ambientOf(own),
    times: times.length > 0 ? times : undefined,
  };
}
