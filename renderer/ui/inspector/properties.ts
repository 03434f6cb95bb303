import type { Json } from '../../../shared/scene/schema';
import { MIXED, type Shown } from '../fields/value';

export type Properties = Readonly<Record<string, Json>> | undefined;

/** The file holds plain JSON, so a property's type is read from its value. */
export const BLANKS = { text: '', number: 0, boolean: false, colour: '#ffffff' } as const;
export type PropertyType = keyof typeof BLANKS | 'json';

function typeOf(value: Json): PropertyType {
  if (typeof value === 'string') return /^#[0-9a-f]{6}$/i.test(value) ? 'colour' : 'text';
  if (typeof value === 'number') return 'number';
  return typeof value === 'boolean' ? 'boolean' : 'json';
}

export function readProperty(properties: Properties, name: string): Json | undefined {
  return properties && Object.hasOwn(properties, name) ? properties[name] : undefined;
}

// A computed key and `fromEntries` define a property; an assignment would lose one named "__proto__".
export function withProperty(properties: Properties, name: string, value: Json): Properties {
  return { ...properties, [name]: value };
}

export function withoutProperty(properties: Properties, name: string): Properties {
  if (!properties || !Object.hasOwn(properties, name)) return properties;
  const left = Object.entries(properties).filter(([key]) => key !== name);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

export function withRenamedProperty(properties: Properties, from: string, to: string): Properties {
  if (!properties || !Object.hasOwn(properties, from)) return properties;
  return Object.fromEntries(Object.entries(properties).map(([key, value]) => [key === from ? to : key, value]));
}

/** Each name that any owner has, with the type of its values. */
export function listProperties(owners: readonly { properties?: Properties }[]): Map<string, Shown<PropertyType>> {
  const types = new Map<string, Shown<PropertyType>>();
  for (const { properties } of owners) {
    if (!properties) continue;
    for (const [name, value] of Object.entries(properties)) {
      const type = typeOf(value);
      types.set(name, (types.get(name) ?? type) === type ? type : MIXED);
    }
  }
  return types;
}
