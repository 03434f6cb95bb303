// A scene's layer holds one tile a cell. A map's layer that stacks tiles becomes several sheets, which are edited as one.
import type { Layer } from '../../scene/schema';

const UPPER_SHEET = /^(map:layer:\d+)\+(\d+)$/;

export const sheetId = (layer: string, index: number): string => (index === 0 ? layer : `${layer}+${index}`);

/** The id of the lowest sheet, which stands for them all. Any other layer stands for itself. */
export const stackId = (id: string): string => id.replace(UPPER_SHEET, '$1');

/** A name that tells a sheet from the others of its stack. */
export function sheetName({ id, name }: Layer): string {
  const index = UPPER_SHEET.exec(id)?.[2];
  return index ? `${name} ${Number(index) + 1}` : name;
}

/** A layer and the other sheets of its stack, in drawing order. */
export function sheetsOf(layers: readonly Layer[], id: string): Layer[] {
  const stack = stackId(id);
  return layers.filter((layer) => stackId(layer.id) === stack);
}

/** One layer for each stack. */
export function withoutUpperSheets<Item extends Pick<Layer, 'id'>>(layers: readonly Item[]): Item[] {
  const seen = new Set<string>();
  return layers.filter(({ id }) => !seen.has(stackId(id)) && seen.add(stackId(id)));
}
