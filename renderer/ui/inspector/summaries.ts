// What a closed fold says of the fields inside it. Defaults go unsaid.
import { HULL_DEFAULTS, LIGHT_DEFAULTS } from '../../../shared/scene/defaults';
import type { Falloff, Hull, Light, Lighting } from '../../../shared/scene/schema';
import { isLine, isSpot } from '../../editor/light-shape';
import { common, MIXED } from '../fields/value';
import { imageName } from '../wording';

type Notes = readonly (string | false | undefined)[];

export const FALLOFF_NAMES: Readonly<Record<Falloff, string>> = {
  cubic: 'Smooth (cubic)',
  linear: 'Linear',
  quadratic: 'Quadratic',
  inverseSquare: 'Inverse square',
  flat: 'Flat',
};

/** Past this many, a selection is not read through just to sum it up. */
const MAX_SUMMED = 1000;

export function summary<Item>(items: readonly Item[], notes: (item: Item) => Notes): string {
  if (items.length > MAX_SUMMED) return '';
  const shared = common(items, (item) => notes(item).filter(Boolean).join(', '));
  return shared === MIXED ? 'Mixed' : shared;
}

export function shapeNotes(light: Light): Notes {
  const { cone = 0, cookie, falloff = LIGHT_DEFAULTS.falloff, negative } = light;
  return [
    isLine(light) && 'Line',
    isSpot(light) && `Spot ${Math.round(cone)}°`,
    cookie && imageName(cookie),
    falloff !== LIGHT_DEFAULTS.falloff && FALLOFF_NAMES[falloff],
    negative && 'Negative',
  ];
}

export function animationNotes({ animation }: Light): Notes {
  return [animation?.flicker && 'Flicker', animation?.pulse && 'Pulse', animation?.ramp && 'Colour ramp'];
}

export function gameNotes({ group, mode, mask = LIGHT_DEFAULTS.mask }: Light): Notes {
  return [group, mode === 'live' && 'Live', mode === 'baked' && 'Baked', mask !== LIGHT_DEFAULTS.mask && 'Masked'];
}

const isGlass = ({ transmission = HULL_DEFAULTS.transmission }: Hull): boolean =>
  transmission !== HULL_DEFAULTS.transmission;

const glows = ({ emission = HULL_DEFAULTS.emission }: Hull): boolean => emission !== HULL_DEFAULTS.emission;

export function materialNotes(hull: Hull): Notes {
  const { color = HULL_DEFAULTS.color, mask = HULL_DEFAULTS.mask } = hull;
  return [
    isGlass(hull) && 'Glass',
    color !== HULL_DEFAULTS.color && 'Coloured',
    glows(hull) && 'Glows',
    mask !== HULL_DEFAULTS.mask && 'Masked',
  ];
}

export function pixelNotes({ pixelLock, bands, dither }: Lighting): Notes {
  return [pixelLock && 'Locked', bands > 0 && `${bands} bands`, dither && 'Dither'];
}
