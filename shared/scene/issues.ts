import { closest } from 'fastest-levenshtein';
import * as z from 'zod';
import { isObject } from './json';

const MOST_LISTED = 10;
const LONGEST_QUOTE = 60;

/** The lists whose items are named by their ids. */
const ENTITY_LISTS = new Set([
  'lights',
  'hulls',
  'layers',
  'sprites',
  'markers',
  'props',
  'zones',
  'presets',
  'prefabs',
  'tilesets',
  'overrides',
]);

/** The fields of the objects that a schema describes, through any lists, defaults and alternatives. */
function shapeOf(schema: z.core.$ZodType | undefined): z.ZodRawShape {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (schema instanceof z.ZodArray) return shapeOf(schema.element);
  if (schema instanceof z.ZodPipe) return shapeOf(schema.in);
  if (schema instanceof z.ZodUnion)
    return Object.fromEntries(schema.options.flatMap((option) => Object.entries(shapeOf(option))));
  return schema && 'innerType' in schema._zod.def ? shapeOf(schema._zod.def.innerType as z.ZodType) : {};
}

const TYPE_NAMES: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'a string',
  boolean: 'true or false',
  object: 'an object',
  array: 'a list',
  tuple: 'a list of numbers',
};

function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return 'an object';
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Follows a path to its value, and names the innermost entity on the way and the field within that. */
function locate(
  schema: z.ZodType,
  file: unknown,
  path: PropertyKey[],
): { where: string; value: unknown; shape: z.ZodRawShape } {
  let value = file;
  let shape = shapeOf(schema);
  let entity = '';
  let whole = '';
  let fieldStart = 0;
  path.forEach((key, depth) => {
    value = typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
    whole += typeof key === 'number' ? `[${key}]` : `${depth > 0 ? '.' : ''}${String(key)}`;
    if (typeof key === 'string') shape = shapeOf(shape[key]);
    const list = String(path[depth - 1]);
    if (ENTITY_LISTS.has(list) && isObject(value) && 'id' in value && typeof key === 'number') {
      entity = `${list.slice(0, -1)} ${quote(value.id)} (${whole})`;
      fieldStart = whole.length + 1;
    }
  });
  return { where: [entity, whole.slice(fieldStart)].filter(Boolean).join(', ') || 'scene', value, shape };
}

function expectation(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `expected ${issue.values.map(quote).join(' or ')}`;
    case 'invalid_union':
      return 'options' in issue && issue.options ? `expected ${issue.options.map(quote).join(' or ')}` : issue.message;
    case 'too_small':
      if (issue.origin === 'string') return 'expected some text';
      return `expected ${issue.inclusive === false ? 'more than' : 'at least'} ${issue.minimum}${unit(issue.origin)}`;
    case 'too_big':
      return `expected at most ${issue.maximum}${unit(issue.origin)}`;
    default:
      return issue.message;
  }
}

const unit = (origin: string): string => (origin === 'array' ? ' items' : '');

function describeIssue(schema: z.ZodType, file: unknown, issue: z.core.$ZodIssue): string {
  const { where, value, shape } = locate(schema, file, issue.path);
  if (issue.code === 'unrecognized_keys') {
    const keys = issue.keys
      .slice(0, MOST_LISTED)
      .map((key) => `unknown key ${quote(key)}; did you mean "${closest(key, Object.keys(shape))}"?`);
    return `${where}: ${keys.join(' ')}${'properties' in shape ? ' Your own data goes under "properties".' : ''}`;
  }
  if (issue.code === 'custom') return `${where}: ${issue.message}`;
  return `${where}: ${expectation(issue)}, ${value === undefined ? 'but it is missing' : `found ${quote(value)}`}`;
}

/** One line for each of the first few problems, naming its entity and field. */
export function describeIssues(schema: z.ZodType, file: unknown, issues: readonly z.core.$ZodIssue[]): string {
  const lines = issues.slice(0, MOST_LISTED).map((issue) => describeIssue(schema, file, issue));
  if (issues.length > MOST_LISTED) lines.push(`and ${issues.length - MOST_LISTED} more problems`);
  return lines.join('\n');
}
