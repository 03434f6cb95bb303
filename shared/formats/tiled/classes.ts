// A map saves only the properties that differ from their class. The rest are in the Tiled project.
import * as z from 'zod';
import { isObject } from '../../scene/json';
import type { Json } from '../../scene/schema';
import { folderOf, pathFrom } from '../paths';
import type { Properties, SourceLevel } from '../source-map';
import { load, type Reading } from './load';
import { readProperties } from './properties';

/** How many folders above a map its project is looked for. */
const FOLDERS_UP = 5;

const memberSchema = z.object({
  name: z.string(),
  type: z.string().default('string'),
  propertyType: z.string().optional(),
  value: z.json().default(null),
});

const projectSchema = z.object({
  propertyTypes: z
    .array(
      z.object({
        name: z.string(),
        type: z.string().default('enum'),
        // Tiled 1.8 has no such list.
        useAs: z.array(z.string()).optional(),
        members: z.array(memberSchema).default([]),
      }),
    )
    .default([]),
});

type ClassType = z.output<typeof projectSchema>['propertyTypes'][number];

/** The defaults of a class, if the project lets it be used as one of `uses`. */
type Defaults = (name: Json | undefined, uses: readonly string[]) => Properties;

/** A member that is itself of a class may be set in part. */
function over(defaults: Properties, own: Properties): Properties {
  const merged = Object.entries(own).map(([name, value]): [string, Json] => {
    const under = Object.hasOwn(defaults, name) ? defaults[name] : undefined;
    return [name, isObject(value) && isObject(under) ? over(under as Properties, value as Properties) : value];
  });
  return { ...defaults, ...Object.fromEntries(merged) };
}

function defaultsIn(types: readonly ClassType[]): Defaults {
  const classes = new Map<unknown, ClassType>(types.filter(({ type }) => type === 'class').map((c) => [c.name, c]));
  const known = new Map<unknown, Properties>();
  function valuesOf(name: unknown): Properties {
    let values = known.get(name);
    if (values) return values;
    // A class that holds itself ends there.
    known.set(name, {});
    const members = classes.get(name)?.members ?? [];
    const inner = members
      .filter(({ type }) => type === 'class')
      .map((m) => [m.name, valuesOf(m.propertyType)] as const);
    values = over(Object.fromEntries(inner), readProperties(members));
    known.set(name, values);
    return values;
  }
  return (name, uses) => (classes.get(name)?.useAs?.some((use) => uses.includes(use)) === false ? {} : valuesOf(name));
}

async function nearestProject(path: string, { files, warn }: Reading): Promise<string | undefined> {
  for (let up = 0; up <= FOLDERS_UP; up++) {
    const folder = folderOf(pathFrom(path, `${'../'.repeat(up)}map`));
    const [first, ...others] = (await files.projects(folder)).toSorted();
    if (first === undefined) continue;
    if (others.length > 0) warn(`Class defaults come from ${folder}${first}, and not from ${others.join(' or ')}.`);
    return folder + first;
  }
  return undefined;
}

/** Fills in the class defaults of a level's tiles, objects and layers. `path` is its map's. */
export async function withClassDefaults(level: SourceLevel, path: string, reading: Reading): Promise<SourceLevel> {
  const { tiles, objects, layers } = level;
  const hasClasses =
    tiles.some(({ classes }) => classes.length > 0) ||
    objects.some((object) => object.class) ||
    layers.some(({ properties }) => properties?.class);
  const project = hasClasses && (await nearestProject(path, reading));
  if (!project) return level;
  const defaults = defaultsIn((await load('project', projectSchema, project, reading)).propertyTypes);
  const filled = <Thing extends { readonly properties?: Properties | undefined }>(
    thing: Thing,
    name: Json | undefined,
    ...uses: string[]
  ): Thing => (name ? { ...thing, properties: over(defaults(name, uses), thing.properties ?? {}) } : thing);
  return {
    ...level,
    tiles: tiles.map((tile) => filled(tile, tile.classes[0], 'tile')),
    objects: objects.map((object) => filled(object, object.class, 'object', ...(object.tile ? ['tile'] : []))),
    layers: layers.map((layer) => ({
      ...filled(layer, layer.properties?.class, 'layer'),
      sprites: layer.sprites.map((sprite) => filled(sprite, sprite.properties?.class, 'object', 'tile')),
    })),
  };
}
