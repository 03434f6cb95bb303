// Where the sun stands and what colour it gives, for the live picture and the bake alike.
import { mix, smoothstep, wrap } from '../geometry/scalar';
import { mixRgb, toRgb, type Rgb } from '../scene/color';
import { mapped } from '../scene/identity';
import type { Group, Scene, Sun } from '../scene/schema';

export interface Sunlight {
  /** Degrees: where the light travels. */
  readonly direction: number;
  readonly elevation: number;
  /** Colour × power. Flat ground receives this × sin(elevation). */
  readonly light: Rgb;
  /** Replaces the scene's ambient, where the sun has an hour. */
  readonly ambient: Rgb | undefined;
  /** For the 3D view. */
  readonly zenith: Rgb;
  readonly horizon: Rgb;
}

const SUNRISE = 5.5;
const SUNSET = 18.5;
/** Degrees. Lower than this, shadows outgrow any map, so the light fades here instead. */
const LOWEST = 7;

type Key = readonly [hoursFromNoon: number, light: Rgb, ambient: string, zenith: string, horizon: string];

/** A low sun is stronger than life: flat ground takes little of it, and there is no eye to adapt. */
const KEYS: readonly Key[] = [
  [0, [0.74, 0.69, 0.56], '#707a8f', '#4a86d4', '#c4dcf0'],
  [3, [0.92, 0.81, 0.6], '#6c748c', '#4a82cf', '#cfdfea'],
  [5, [1.6, 1.2, 0.62], '#686580', '#5176ba', '#f4d3a4'],
  [6, [2.4, 1.35, 0.5], '#625273', '#485a9c', '#ff9f62'],
  [6.5, [1.2, 0.4, 0.25], '#4e4268', '#333b78', '#d9706a'],
  [7.25, [0.1, 0.14, 0.26], '#2a2e52', '#161c44', '#3f3c6c'],
  [8.5, [0.11, 0.15, 0.25], '#1c2440', '#080d24', '#18213f'],
  [12, [0.11, 0.15, 0.25], '#1a223c', '#060a1e', '#141c38'],
];

function blended(fromNoon: number, colorOf: (key: Key) => Rgb): Rgb {
  const index = Math.max(
    1,
    KEYS.findIndex(([hours]) => hours >= fromNoon),
  );
  const [before, after] = [KEYS[index - 1], KEYS[index]];
  const share = (fromNoon - before[0]) / (after[0] - before[0]);
  return mixRgb(colorOf(before), colorOf(after), share);
}

const skyAt = (fromNoon: number): Pick<Sunlight, 'zenith' | 'horizon'> => ({
  zenith: blended(fromNoon, (key) => toRgb(key[3])),
  horizon: blended(fromNoon, (key) => toRgb(key[4])),
});

/** The hour after a game has run for some seconds, if the sun has one. A day with no set hour starts at noon. */
export function hourAt({ time, dayLength }: Sun, seconds: number): number | undefined {
  if (dayLength === undefined) return time;
  return wrap((time ?? 12) + (24 * seconds) / dayLength, 24);
}

/** How far lamps that wait for the dark are lit, from 0 to 1. In steps, so that a passing day seldom relights them. */
export const darknessAt = (hour: number | undefined): number =>
  hour === undefined ? 1 : Math.round(64 * smoothstep(4.5, 6, Math.abs(hour - 12))) / 64;

export const dimmedByDay = (groups: readonly Group[], darkness: number): readonly Group[] =>
  mapped(groups, (group) => (group.afterDark ? { ...group, power: group.power * darkness } : group));

/** A scene's groups where its sun stands still, as it does in an export. */
export const groupsAtOwnHour = ({ groups, sun }: Pick<Scene, 'groups' | 'sun'>): readonly Group[] =>
  dimmedByDay(groups, darknessAt(sun && hourAt(sun, 0)));

/** With no hour, the sun is exactly as set. By night the moon takes its path; the light is 0 as they change places. */
export function sunlight(sun: Sun, hour = sun.time): Sunlight {
  const [red, green, blue] = toRgb(sun.color);
  const tinted = ([r, g, b]: Rgb, by: number): Rgb => [r * red * by, g * green * by, b * blue * by];
  if (hour === undefined) {
    const { direction, elevation } = sun;
    return { direction, elevation, light: tinted([1, 1, 1], sun.power), ambient: undefined, ...skyAt(0) };
  }
  const fromNoon = Math.abs(hour - 12);
  const day = SUNSET - SUNRISE;
  const progress = fromNoon <= day / 2 ? (hour - SUNRISE) / day : ((hour - SUNSET + 24) % 24) / (24 - day);
  const lowest = Math.min(LOWEST, sun.elevation);
  const fade = smoothstep(0, 0.4, Math.abs(fromNoon - day / 2));
  return {
    direction: sun.direction + 150 * (0.5 - progress),
    elevation: mix(lowest, sun.elevation, Math.sin(Math.PI * progress)),
    light: tinted(
      blended(fromNoon, (key) => key[1]),
      sun.power * fade,
    ),
    ambient: blended(fromNoon, (key) => toRgb(key[2])),
    ...skyAt(fromNoon),
  };
}
