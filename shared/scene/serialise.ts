import * as z from 'zod';
import { hullSchema, layerSchema, lightingSchema, lightSchema, sceneSchema, spriteSchema } from './schema';
import type { Layer, Scene } from './schema';

/** Written even at their default, since a line without them does not say what the entity is. */
const ALWAYS_WRITTEN = new Set(['position', 'radius', 'color', 'plane']);

/** Compact JSON with a space after each comma and colon. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return braces(Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`));
}

function braces(members: string[]): string {
  return members.length === 0 ? '{}' : `{ ${members.join(', ')} }`;
}

/** Makes a function that gives an object's `"key": value` texts in schema order, without those at their default. */
function memberWriter(
  shape: z.ZodRawShape,
  writtenApart: string[] = [],
): (object: Record<string, unknown>) => string[] {
  const fields = Object.entries(shape)
    .filter(([key]) => !writtenApart.includes(key))
    .map(([key, field]) => ({
      key,
      omitted: field instanceof z.ZodDefault && !ALWAYS_WRITTEN.has(key) ? inline(field.def.defaultValue) : undefined,
    }));
  return (object) => {
    const members: string[] = [];
    for (const { key, omitted } of fields) {
      if (object[key] === undefined) continue;
      const text = inline(object[key]);
      if (text !== omitted) members.push(`"${key}": ${text}`);
    }
    return members;
  };
}

const sceneMembers = memberWriter(sceneSchema.shape, ['lighting', 'properties', 'lights', 'hulls', 'layers']);
const lightingMembers = memberWriter(lightingSchema.shape);
const lightMembers = memberWriter(lightSchema.shape);
const hullMembers = memberWriter(hullSchema.shape);
const layerMembers = memberWriter(layerSchema.shape, ['sprites']);
const spriteMembers = memberWriter(spriteSchema.shape);

/** The brackets keep their own lines even when empty, so that git sees additions to two lists as separate. */
function list(key: string, items: string[], indent: string): string {
  return `"${key}": [${items.map((item) => `\n${indent}  ${item}`).join(',')}\n${indent}]`;
}

function layerText(layer: Layer): string {
  const sprites = layer.sprites.map((sprite) => braces(spriteMembers(sprite)));
  return braces([...layerMembers(layer), list('sprites', sprites, '    ')]);
}

/** The scene file's text: one entity a line, in the scene's own order. Parsing and writing it again changes no byte. */
export function serialiseScene(scene: Scene): string {
  const members = sceneMembers(scene);
  const lighting = lightingMembers(scene.lighting);
  if (lighting.length > 0) members.push(`"lighting": ${braces(lighting)}`);
  if (scene.properties) members.push(`"properties": ${inline(scene.properties)}`);
  const lights = scene.lights.map((light) => braces(lightMembers(light)));
  const hulls = scene.hulls.map((hull) => braces(hullMembers(hull)));
  const layers = scene.layers.map(layerText);
  members.push(list('lights', lights, '  '), list('hulls', hulls, '  '), list('layers', layers, '  '));
  return `{\n  ${members.join(',\n  ')}\n}\n`;
}
