import { isObject } from '../../scene/json';
import type { Json } from '../../scene/schema';

/** An opaque `#aarrggbb` becomes `#rrggbb`, which is how a scene writes colours. */
const withoutOpaqueAlpha = (color: string): string => color.replace(/^#ff([0-9a-f]{6})$/i, '#$1');

function readValue(property: unknown): Json {
  if (!isObject(property)) return property as Json;
  const { type, value } = property;
  if (type === 'list') return Array.isArray(value) ? value.map(readValue) : [];
  if (type === 'class') return readProperties(value);
  if (typeof value !== 'string') return (value ?? null) as Json;
  if (type === 'bool') return value === 'true' || value === '1';
  if (type === 'color') return withoutOpaqueAlpha(value);
  const isNumber = type === 'int' || type === 'float' || type === 'object';
  return isNumber && Number.isFinite(Number(value)) ? Number(value) : value;
}

/** Custom properties by name, from a list of `{ name, type, value }`. Old JSON, and a class in JSON, are by name already. */
export function readProperties(properties: unknown): Record<string, Json> {
  if (!Array.isArray(properties)) return isObject(properties) ? (properties as Record<string, Json>) : {};
  return Object.fromEntries(properties.filter(isObject).map((entry) => [String(entry.name), readValue(entry)]));
}
