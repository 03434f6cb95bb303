// What the rules say of one tile or object.
import type { Json, Rules } from '../../scene/schema';
import type { Properties } from '../source-map';
import { covers } from './facts';

export type Blocks = Rules['blocks'];

/** Old maps hold every property as text. */
export const isSet = (value: Json | undefined): boolean => Boolean(value) && value !== 'false' && value !== '0';

const asText = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

function hasProperty(properties: Properties, name: string, wanted: Json | undefined): boolean {
  if (!Object.hasOwn(properties, name)) return false;
  return wanted === undefined ? isSet(properties[name]) : asText(properties[name]) === asText(wanted);
}

/** Whether a rule takes in a tile or an object by its layer, class or properties. */
export function isNamed(blocks: Blocks, layer: string, classes: readonly string[], properties: Properties): boolean {
  return blocks.some(
    (rule) =>
      (rule.by === 'layer' && covers(rule.layer, layer)) ||
      (rule.by === 'class' && classes.includes(rule.class)) ||
      (rule.by === 'property' && hasProperty(properties, rule.property, rule.value)),
  );
}

/** The tiles that rules pick one by one from the tileset of that name. */
export const pickedTiles = (blocks: Blocks, tileset: string | undefined): number[] =>
  blocks.flatMap((rule) => (rule.by === 'tiles' && rule.tileset === tileset ? rule.tiles : []));

export const usesCollision = (blocks: Blocks, layer: string): boolean =>
  blocks.some((rule) => rule.by === 'collision' && covers(rule.layer, layer));
