// Live lights and hulls as Godot's own lights and occluders.
import { sampleCookie } from '../../../bake/cookie';
import { applyAffine, rotationAbout } from '../../../geometry/affine';
import { boxAround, type Box, type Point } from '../../../geometry/box';
import { signedArea } from '../../../geometry/polygon';
import { isAnimated, lightsAt } from '../../../lighting/animation';
import { lowerLight, type Emitter } from '../../../lighting/emitter';
import { splitByMode } from '../../../lighting/modes';
import { lowerHull } from '../../../lighting/primitives';
import { cookiePoint, profileShare } from '../../../lighting/profile';
import { toRgb } from '../../../scene/color';
import { HULL_DEFAULTS, LIGHT_DEFAULTS } from '../../../scene/defaults';
import type { Hull, Json, Light, LightAnimation, Scene } from '../../../scene/schema';
import type { ExportFile, ExportInput, Picture } from '../exporter';
import { rectangle } from './items';
import { lampType, lazyPicture, shining, type Lamps } from './lamp';
import { heightField } from './relief';
import { identity, type GodotNode, type SceneFile } from './tscn';
import { points, radians, real, vector } from './values';

/** Texels across a light's diameter. A cone, a cookie or a flat disc has edges that need more. */
const SMOOTH_TEXELS = 256;
const SHARP_TEXELS = 512;
const MAX_TEXELS = 2048;
/** Random values in a flicker before it repeats. */
const FLICKER_STEPS = 32;

/**
 * Godot shades an item only if its mask, 1 by default, meets the light's shadow mask. Every light therefore has the
 * first bit, and Gloam's eight lie above it.
 */
const shifted = (mask: number): number => mask << 1;

/** A light's profile, facing +x, with `texel` world units for each texel. */
function profilePicture(input: ExportInput, emitter: Emitter, [width, height]: Point, texel: number): Picture {
  return lazyPicture(width, height, async () => {
    const { profile, radius } = emitter;
    const cookie = profile?.cookie === undefined ? undefined : await input.pixels(profile.cookie);
    const rgb = new Uint8Array(3 * width * height);
    const tint = new Float64Array([1, 1, 1]);
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const x = (column + 0.5 - width / 2) * texel;
        const y = (row + 0.5 - height / 2) * texel;
        const share = profileShare(emitter, x, y);
        if (cookie && profile) sampleCookie(tint, cookie, cookiePoint(profile, radius, x, y));
        for (const part of tint) rgb[at++] = Math.round(255 * share * part);
      }
    }
    return rgb;
  });
}

/** Loops of evenly spaced values that multiply the light: numbers for its power, and colours. */
function tracksOf(light: Light, { flicker, pulse, ramp, phase, seed }: LightAnimation): Json[] {
  const track = (animation: LightAnimation, period: number, count: number): Json => {
    const alone = [{ ...light, power: 1, animation }];
    const values = Array.from({ length: count }, (_, index) => {
      const [{ power, color }] = lightsAt(alone, (index / count) * period);
      const rounded = (value: number): number => Number(value.toFixed(3));
      return animation.ramp ? toRgb(color).map(rounded) : rounded(power);
    });
    return { period, values };
  };
  return [
    ...(flicker ? [track({ flicker, seed }, FLICKER_STEPS / flicker.speed, 10 * FLICKER_STEPS)] : []),
    ...(pulse ? [track({ pulse, phase }, pulse.period, 48)] : []),
    ...(ramp ? [track({ ramp, phase }, ramp.period, 24 * ramp.colors.length)] : []),
  ];
}

export function liveLamps(file: SceneFile, input: ExportInput): Lamps {
  const { scene } = input;
  const files = new Map<string, ExportFile>();
  const boxes: Box[] = [];
  const nodes = splitByMode(scene).live.map((light): GodotNode => {
    const [emitter] = lowerLight({ ...light, enabled: true, power: 1, direction: 0 });
    const { profile, radius, mask } = emitter;
    const reach = radius + (profile?.halfLength ?? 0);
    const texel = Math.max((2 * radius) / (profile ? SHARP_TEXELS : SMOOTH_TEXELS), (2 * reach) / MAX_TEXELS);
    const size: Point = [Math.ceil((2 * radius) / texel - 1e-6), Math.ceil((2 * reach) / texel - 1e-6)];
    // Lights that differ only in size, colour or direction share a texture.
    const shape = JSON.stringify({ ...profile, halfLength: reach / radius });
    const texture = files.get(shape) ?? {
      path: `godot/lamp-${files.size + 1}.png`,
      content: profilePicture(input, emitter, size, texel),
    };
    files.set(shape, texture);

    const direction = profile ? (light.direction ?? LIGHT_DEFAULTS.direction) : 0;
    const corners = rectangle([emitter.x - radius, emitter.y - reach, 2 * radius, 2 * reach]);
    const turn = rotationAbout(light.position, direction);
    if (light.enabled) boxes.push(boxAround(corners.map((corner) => applyAffine(turn, corner))));

    const animation = isAnimated(light) ? light.animation : undefined;
    const { fields, data } = shining(scene, toRgb(light.color), light.power, light.group);
    const motion = animation && { tracks: tracksOf(light, animation), ...(animation.ramp && { color: [1, 1, 1] }) };
    return {
      ...identity(light, { ...data, ...motion }),
      type: lampType(file.version),
      fields: {
        position: vector(light.position),
        rotation: direction === 0 ? undefined : radians(direction),
        enabled: light.enabled ? undefined : 'false',
        texture: file.texture(texture.path),
        texture_scale: real(texel),
        ...fields,
        ...heightField(file.version, emitter, light.negative),
        [file.version === 3 ? 'mode' : 'blend_mode']: light.negative ? '1' : undefined,
        shadow_enabled: String(light.castsShadows),
        shadow_item_cull_mask: String(shifted(mask) | 1),
      },
    };
  });
  return { nodes, files: [...files.values()], boxes };
}

const CULL_NEAR_SIDES = '1';

/** Glass shades nothing. A hull's holes are children of its node, so that they are hidden with it. */
function hullNode(file: SceneFile, hull: Hull, shadesAll: (mask: number) => boolean): GodotNode {
  const { enabled, door, mask = HULL_DEFAULTS.mask } = hull;
  const [{ hull: material }] = lowerHull({ ...hull, enabled: true, door: undefined });
  const isLitInside = material.depth === Infinity;
  const occluder = (ring: readonly Point[], isHole: boolean): GodotNode => {
    const turned = isLitInside && signedArea(ring) > 0 === isHole;
    const polygon = file.internal('OccluderPolygon2D', {
      closed: ring.length > 2 && (isHole || !hull.open) ? undefined : 'false',
      cull_mode: isLitInside ? CULL_NEAR_SIDES : undefined,
      polygon: points(file.version, turned ? [...ring].reverse() : ring),
    });
    const maskField = file.version === 3 ? 'light_mask' : 'occluder_light_mask';
    const bits = material.transmission ? 0 : shifted(mask) | Number(shadesAll(mask));
    return { name: 'Hole', type: 'LightOccluder2D', fields: { occluder: polygon, [maskField]: String(bits) } };
  };
  const outline = occluder(hull.points, false);
  return {
    ...outline,
    ...identity(hull, door ? { door: true } : {}),
    fields: { ...outline.fields, visible: enabled && door !== 'open' ? undefined : 'false' },
    children: hull.holes.map((hole) => occluder(hole, true)),
  };
}

export function hullNodes(file: SceneFile, scene: Scene): GodotNode[] {
  const masks = [...new Set(splitByMode(scene).live.map(({ mask = LIGHT_DEFAULTS.mask }) => mask))];
  // The first bit makes a hull shade the game's own lights by default, but every live light has it too.
  const shadesAll = (mask: number): boolean => mask !== 0 && masks.every((other) => (other & mask) !== 0);
  return scene.hulls.map((hull) => hullNode(file, hull, shadesAll));
}
