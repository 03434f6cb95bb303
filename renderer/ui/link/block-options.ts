// The tick boxes for what blocks light. Each stands for one rule, or for one value of an IntGrid's rule.
import { pickedTiles } from '../../../shared/formats/link/blocking';
import type { RuleChoices } from '../../../shared/formats/link/choices';
import { sameValue } from '../../../shared/scene/identity';
import type { BlockRule } from '../../../shared/scene/schema';

type Blocks = readonly BlockRule[];

interface Group {
  readonly title: string;
  readonly options: readonly { readonly label: string; readonly rule: BlockRule }[];
}

const split = (blocks: Blocks): BlockRule[] =>
  blocks.flatMap((rule): BlockRule[] =>
    rule.by === 'intGrid' ? rule.values.map((value) => ({ ...rule, values: [value] })) : [rule],
  );

function joined(blocks: Blocks): BlockRule[] {
  const rules: BlockRule[] = [];
  for (const rule of blocks) {
    const index = rules.findIndex(
      (other) => rule.by === 'intGrid' && other.by === 'intGrid' && other.layer === rule.layer,
    );
    const earlier = rules[index];
    if (rule.by === 'intGrid' && earlier?.by === 'intGrid')
      rules[index] = { ...rule, values: [...earlier.values, ...rule.values] };
    else rules.push(rule);
  }
  return rules;
}

export const isTicked = (blocks: Blocks, option: BlockRule): boolean =>
  split(blocks).some((rule) => sameValue(rule, option));

export function withTick(blocks: Blocks, option: BlockRule, ticked: boolean): BlockRule[] {
  const others = split(blocks).filter((rule) => !sameValue(rule, option));
  return joined(ticked ? [...others, option] : others);
}

/** A tileset's picked tiles stand in one rule, in order. */
export function withTiles(blocks: Blocks, tileset: string, changed: readonly number[], wanted: boolean): BlockRule[] {
  const kept = pickedTiles(blocks, tileset).filter((tile) => !changed.includes(tile));
  const tiles = (wanted ? [...kept, ...changed] : kept).sort((a, b) => a - b);
  const others = blocks.filter((rule) => rule.by !== 'tiles' || rule.tileset !== tileset);
  return tiles.length > 0 ? [...others, { by: 'tiles', tileset, tiles }] : others;
}

function headingAndLabel(rule: BlockRule): [title: string, label: string] {
  switch (rule.by) {
    case 'intGrid':
      return [`Values of “${rule.layer}”`, rule.values.join()];
    case 'collision':
      return ['Tile collision shapes', rule.layer === undefined ? 'In every layer' : `In “${rule.layer}”`];
    case 'tiles':
      return ['Tiles of a set that the map lacks', rule.tileset];
    case 'layer':
      return ['Whole layers', rule.layer];
    case 'class':
      return ['Tiles of a class', rule.class];
    case 'property':
      return [
        'Whatever has a property',
        rule.value === undefined ? rule.property : `${rule.property} = ${JSON.stringify(rule.value)}`,
      ];
    case 'objects':
      if (rule.class === undefined) return ['All objects of a layer', rule.layer ?? 'Every layer'];
      return ['Objects of a class', rule.layer === undefined ? rule.class : `${rule.class} in “${rule.layer}”`];
  }
}

/** All that the map offers, and any of `inUse` that it does not, so that every rule can be unticked. */
export function blockGroups(choices: RuleChoices, inUse: Blocks): Group[] {
  const shaped = choices.hasCollision ? [{}, ...choices.layers.toReversed().map((layer) => ({ layer }))] : [];
  const offered: Blocks = [
    ...choices.intGrids.map(({ name, values }) => ({ by: 'intGrid' as const, layer: name, values })),
    ...shaped.map((where) => ({ by: 'collision' as const, ...where })),
    ...choices.tileLayers.toReversed().map((layer) => ({ by: 'layer' as const, layer })),
    ...choices.tileClasses.map((name) => ({ by: 'class' as const, class: name })),
    ...choices.tileProperties.map((property) => ({ by: 'property' as const, property })),
    ...choices.objectLayers.map((layer) => ({ by: 'objects' as const, layer })),
    ...choices.objectClasses.map(({ name }) => ({ by: 'objects' as const, class: name })),
  ];
  const groups = new Map<string, Map<string, BlockRule>>();
  for (const rule of split([...offered, ...inUse])) {
    const [title, label] = headingAndLabel(rule);
    groups.set(title, (groups.get(title) ?? new Map<string, BlockRule>()).set(label, rule));
  }
  return [...groups].map(([title, options]) => ({
    title,
    options: [...options].map(([label, rule]) => ({ label, rule })),
  }));
}
