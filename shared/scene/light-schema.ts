// Past the first few, the fields are optional instead of filled in, so a plain light or hull stays small and quick to
// read. `defaults.ts` says what each missing one means.
import * as z from 'zod';
import { color, id, image, name, point, properties } from './fields';
import { FILLED } from './filled';
import { LIMITS } from './limits';

type Ring = readonly (readonly [number, number])[];
const ring: z.ZodType<Ring, Ring> = z.array(point).min(2).max(LIMITS.pointsPerRing);
const area: z.ZodType<Ring, Ring> = z.array(point).min(3).max(LIMITS.pointsPerRing);

const attachedTo = id.optional().describe('Id of a sprite that this moves with. Coordinates stay in world units.');
const distance = z.number().min(0).max(LIMITS.radius);
const share = z.number().min(0).max(1);
const power = z.number().min(0).max(LIMITS.power);
const mask = z.int().min(0).max(255);
const period = z.number().min(0.01).max(LIMITS.coordinate).describe('Seconds for one cycle.');

const groupName = z
  .string()
  .min(1)
  .max(LIMITS.groupName)
  .regex(/^(?!(ambient|sun)$)/, 'the groups "ambient" and "sun" are reserved');

const animationSchema = z.strictObject({
  flicker: z
    .strictObject({
      amount: share.describe('The most that is taken from the power.'),
      speed: z.number().positive().max(1000).describe('Changes a second.'),
    })
    .optional()
    .describe('Dims the light at random, as a flame does.'),
  pulse: z
    .strictObject({ amount: share.describe('What is taken from the power halfway through a cycle.'), period })
    .optional()
    .describe('Dims the light and brings it back, evenly.'),
  ramp: z
    .strictObject({ colors: z.array(color).min(2).max(LIMITS.rampColors).readonly(), period })
    .optional()
    .describe("Blends through colours in a loop, in place of the light's own."),
  phase: share.optional().describe('Share of a cycle by which the pulse and the ramp run ahead. Default 0.'),
  seed: z.int32().optional().describe("Picks the flicker. By default it comes from the light's id."),
});

export const lightSchema = z.strictObject({
  id,
  name,
  position: point.describe('Centre, in world units.'),
  radius: z
    .number()
    .positive()
    .max(LIMITS.radius)
    .default(FILLED.light.radius)
    .describe('Distance at which the light fades to nothing.'),
  color: color.default(FILLED.light.color).describe('Colour of the light.'),
  power: power.default(FILLED.light.power).describe('Brightness at the centre; multiplies the colour.'),
  castsShadows: z.boolean().default(FILLED.light.castsShadows).describe('Whether hulls block this light.'),
  enabled: z.boolean().default(FILLED.light.enabled).describe('A disabled light adds nothing.'),
  sourceRadius: distance.optional().describe('Radius of the glowing disc, which makes shadows soft. Default 0.'),
  direction: z
    .number()
    .optional()
    .describe('Where a spot, line or cookie faces, in degrees clockwise from +x. Default 0.'),
  cone: z.number().positive().max(360).optional().describe("A spot's full opening angle, in degrees. Default 360."),
  rim: share.optional().describe('Share of the cone, from its edge inwards, over which a spot fades. Default 0.25.'),
  length: distance.optional().describe('Makes a line light, centred on `position`, across `direction`. Default 0.'),
  cookie: image.optional().describe('An image that multiplies the light. It spans the radius and turns with it.'),
  falloff: z
    .enum(['cubic', 'linear', 'quadratic', 'inverseSquare', 'flat'])
    .optional()
    .describe('How the light fades with distance. Default "cubic".'),
  negative: z.boolean().optional().describe('Takes light away, within its own group. Default false.'),
  height: distance.optional().describe('Height above the art, for normal maps. Default 48.'),
  mask: mask.optional().describe('Eight bits. A hull shades this light if their masks share one. Default 255.'),
  mode: z
    .enum(['auto', 'baked', 'live'])
    .optional()
    .describe('Whether a bake holds it or a game draws it. The default, "auto", is live if animated or near a door.'),
  group: groupName.optional().describe('Name of a group, which is baked to pages of its own.'),
  animation: animationSchema.optional().describe('How power and colour change with time.'),
  preset: id.optional().describe('Id of a preset. The light follows it in each value that it does not override.'),
  attachedTo,
  properties,
});

export const hullSchema = z.strictObject({
  id,
  name,
  points: ring.describe('The outline, in world units and either winding.'),
  holes: z.array(ring).readonly().default([]).describe('Further rings. Inside is even-odd.'),
  open: z.boolean().default(FILLED.hull.open).describe('A polyline: the last point is not joined to the first.'),
  solid: z.boolean().default(FILLED.hull.solid).describe('The inside is matter, not a room.'),
  enabled: z.boolean().default(FILLED.hull.enabled).describe('A disabled hull blocks nothing.'),
  inside: z
    .enum(['dark', 'lit', 'fade'])
    .optional()
    .describe('How the inside of a solid hull takes light from without. Default "dark".'),
  depth: z
    .number()
    .positive()
    .max(LIMITS.radius)
    .optional()
    .describe('How far light reaches into a hull whose inside is "fade". Default 16.'),
  height: z
    .number()
    .min(0)
    .max(LIMITS.radius)
    .optional()
    .describe('In world units. Without one it casts no sun shadow.'),
  transmission: color.optional().describe('Colour let through, as by glass. The default, "#000000", blocks all.'),
  mask: mask.optional().describe('Eight bits. It shades a light if their masks share one. Default 1.'),
  door: z.enum(['closed', 'open']).optional().describe('Makes it a door, in this state. An open door blocks nothing.'),
  color: color.optional().describe('Reflectance, for bounce. Default "#808080".'),
  emission: color.optional().describe('Colour that its edges give off in a bake. Default "#000000".'),
  emissionPower: power.optional().describe('Multiplies `emission`. Default 1.'),
  attachedTo,
  properties,
});

export const zoneSchema = z.strictObject({
  id,
  name,
  points: area.describe('The outline, in world units and either winding. Inside is even-odd.'),
  color: color.default(FILLED.zone.color).describe('The ambient light inside.'),
  feather: distance.default(FILLED.zone.feather).describe('Width of the blend with what is around it, in world units.'),
  enabled: z.boolean().default(FILLED.zone.enabled).describe('A disabled zone changes nothing.'),
  properties,
});

export const groupSchema = z.strictObject({
  name: groupName.describe('What its lights give as their `group`.'),
  enabled: z.boolean().default(FILLED.group.enabled).describe('Whether its lights are on.'),
  tint: color.default(FILLED.group.tint).describe('Multiplies the colour of its lights.'),
  power: power.default(FILLED.group.power).describe('Multiplies the power of its lights.'),
  afterDark: z.boolean().optional().describe('Whether its lights are out by day, under a sun that has an hour.'),
});

export const lightingSchema = z
  .strictObject({
    ambient: color.default(FILLED.lighting.ambient).describe('Light that is everywhere.'),
    blur: z
      .number()
      .min(0)
      .default(FILLED.lighting.blur)
      .describe('Radius of the blur that softens shadows, in world units.'),
    texelSize: z
      .number()
      .min(1 / 16)
      .max(1024)
      .default(FILLED.lighting.texelSize)
      .describe('World units along one lightmap texel.'),
    maxLuminosity: z
      .number()
      .positive()
      .max(LIMITS.power)
      .default(FILLED.lighting.maxLuminosity)
      .describe('The sum of the lights is clamped to this.'),
    bounces: z
      .int()
      .min(0)
      .max(LIMITS.bounces)
      .default(FILLED.lighting.bounces)
      .describe('Bounces of indirect light in a bake.'),
    pixelLock: z
      .boolean()
      .default(FILLED.lighting.pixelLock)
      .describe("Shows each texel as a sharp square on the art's grid."),
    bands: z
      .int()
      .min(0)
      .max(255)
      .default(FILLED.lighting.bands)
      .describe('Steps of light for each unit of brightness; 0 is smooth.'),
    dither: z
      .boolean()
      .default(FILLED.lighting.dither)
      .describe('Breaks up the steps of dark gradients, and of bands, with a pattern.'),
  })
  .refine(({ blur, texelSize }) => texelSize <= 0 || blur / texelSize <= LIMITS.blurTexels, {
    path: ['blur'],
    error: `spans more than ${LIMITS.blurTexels} texels; lower it or raise texelSize`,
  });

export type Light = Readonly<z.output<typeof lightSchema>>;
export type Hull = Readonly<z.output<typeof hullSchema>>;
export type Zone = Readonly<z.output<typeof zoneSchema>>;
export type Group = Readonly<z.output<typeof groupSchema>>;
export type Lighting = Readonly<z.output<typeof lightingSchema>>;
export type LightAnimation = Readonly<z.output<typeof animationSchema>>;
export type Falloff = NonNullable<Light['falloff']>;
