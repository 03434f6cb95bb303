// The kinds of value that the schemas have in common.
import * as z from 'zod';
import { LIMITS } from './limits';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

function isJson(value: unknown, depthLeft: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null)
    return value === null || ['string', 'boolean'].includes(typeof value);
  return depthLeft > 0 && Object.values(value).every((item) => isJson(item, depthLeft - 1));
}

export const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
export const extent = z.number().positive().max(LIMITS.coordinate);
// Read-only by type alone: zod's readonly() also freezes, which is slow for a level's many points.
type Pair = readonly [number, number];
export const point: z.ZodType<Pair, Pair> = z.tuple([coordinate, coordinate]);
export const size: z.ZodType<Pair, Pair> = z.tuple([extent, extent]);
export const color = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'expected a colour such as "#ffcc88"');
export const id = z.string().min(1).describe('Unique in the scene. If missing, derived from the kind and index.');
export const name = z.string().default('').describe('A label for people; it need not be unique.');

export const path = z
  .string()
  .min(1)
  .regex(/^[^\\]*$/, 'expected a path with forward slashes');
export const image = path.describe('A PNG, JPEG, WebP or Aseprite file, relative to the scene file.');
export const imagePart = z
  .tuple([z.number().min(0), z.number().min(0), extent, extent])
  .readonly()
  .describe('The part of the image to draw, in pixels: x, y, width, height.');
export const surfaceMaps = {
  normalMap: image.optional().describe('An image laid out like the art, whose colours give the slope of each pixel.'),
  emissiveMap: image.optional().describe('An image laid out like the art, which is added after the light.'),
};
export const colorKey = color.optional().describe('Pixels of exactly this colour are transparent.');
export const filter = z.enum(['nearest', 'linear']).describe('Nearest keeps pixel art sharp.');
export const duration = z.number().min(0).max(LIMITS.coordinate).describe('How long the frame shows, in milliseconds.');

export const json = z.custom<Json>((value) => isJson(value, LIMITS.propertyDepth), 'expected a JSON value');

// Checked in place: z.record would copy the object, and drop a key named "__proto__".
export const jsonObject = z
  .custom<Record<string, Json>>(
    (value) =>
      typeof value === 'object' && value !== null && !Array.isArray(value) && isJson(value, LIMITS.propertyDepth),
    `expected an object, with finite numbers and at most ${LIMITS.propertyDepth} levels`,
  )
  .meta({ type: 'object' });

export const properties = jsonObject
  .optional()
  .meta({ type: 'object', description: 'Your own data. Gloam keeps it and does not read it.' });
