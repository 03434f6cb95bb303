// Animation is a pure function of time, so scrubbing, `--render --time` and a game all show the same light.
import { mixRgb, toHex, toRgb } from '../scene/color';
import { createFinder, memoised } from '../scene/memo';
import type { Light, LightAnimation } from '../scene/schema';

/** A light that is told to be baked holds still, so that it looks the same live. */
export function isAnimated({ animation, mode }: Light): boolean {
  return animation !== undefined && mode !== 'baked' && Boolean(animation.flicker ?? animation.pulse ?? animation.ramp);
}

/** Stirs a value into a 32-bit hash. Integer arithmetic gives the same result in every JavaScript engine. */
function stirred(hash: number, value: number): number {
  let bits = Math.imul(hash ^ value, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return bits ^ (bits >>> 13);
}

function seedOf(id: string): number {
  let seed = 0;
  for (let i = 0; i < id.length; i++) seed = stirred(seed, id.charCodeAt(i));
  return seed;
}

/** From 0 to 1: a random value at each whole `step`, eased in between. */
function noise(seed: number, step: number): number {
  const valueAt = (whole: number): number => (stirred(stirred(seed, whole), seed + 1) >>> 0) / 2 ** 32;
  const whole = Math.floor(step);
  const along = step - whole;
  const from = valueAt(whole);
  return from + (valueAt(whole + 1) - from) * along * along * (3 - 2 * along);
}

/** From 0 to 1. A quicker, weaker tremble rides on the main one; its odd rate keeps the two from beating in step. */
function flickerAt(seed: number, step: number): number {
  // Lights with the same speed would otherwise all turn at the same moments.
  const start = noise(~seed, 0);
  return 0.7 * noise(seed, step + start) + 0.3 * noise(seed + 0x51ed, 2.37 * step + start);
}

/** From 0 to 1, for times before 0 too. */
function cycleAt(time: number, period: number, phase: number): number {
  const cycles = time / period + phase;
  return cycles - Math.floor(cycles);
}

function rampAt(colors: readonly string[], cycle: number): string {
  const place = cycle * colors.length;
  const index = Math.floor(place);
  const from = toRgb(colors[index % colors.length]);
  const to = toRgb(colors[(index + 1) % colors.length]);
  return toHex(mixRgb(from, to, place - index));
}

function animated(light: Light, { flicker, pulse, ramp, phase = 0, seed }: LightAnimation, time: number): Light {
  let { power } = light;
  if (flicker) power *= 1 - flicker.amount * flickerAt(seed ?? seedOf(light.id), time * flicker.speed);
  if (pulse) power *= 1 - pulse.amount * Math.sin(Math.PI * cycleAt(time, pulse.period, phase)) ** 2;
  return { ...light, power, color: ramp ? rampAt(ramp.colors, cycleAt(time, ramp.period, phase)) : light.color };
}

const latestOfLight = new WeakMap<Light, Light>();

function lightAtTime(light: Light, time: number): Light {
  const next = light.animation ? animated(light, light.animation, time) : light;
  const latest = latestOfLight.get(light) ?? light;
  if (latest.power === next.power && latest.color === next.color) return latest;
  latestOfLight.set(light, next);
  return next;
}

interface Moving {
  readonly indices: readonly number[];
  latest: readonly Light[];
}

const findAnimated = createFinder(isAnimated);
const movingIn = memoised((lights: readonly Light[]): Moving => ({ indices: findAnimated(lights), latest: lights }));

export function hasAnimatedLights(lights: readonly Light[]): boolean {
  return movingIn(lights).indices.length > 0;
}

/**
 * The lights at `time`, in seconds. Only `power` and `color` differ. A light whose values are those of the previous
 * call keeps its identity, and so does the list if all do, which is what spares them being drawn again.
 */
export function lightsAt(lights: readonly Light[], time: number): readonly Light[] {
  const moving = movingIn(lights);
  let next: Light[] | undefined;
  for (const index of moving.indices) {
    const light = lightAtTime(lights[index], time);
    if (light !== moving.latest[index]) (next ??= moving.latest.slice())[index] = light;
  }
  return (moving.latest = next ?? moving.latest);
}
