import { isDerived } from '../../../shared/formats/link/ids';
import { sheetName } from '../../../shared/formats/link/sheets';
import type { Entity } from '../../../shared/scene/entities';
import { withIds } from '../../../shared/scene/lookup';
import type { Layer, Scene } from '../../../shared/scene/schema';
import { imageName } from '../wording';

export interface GroupRow {
  readonly kind: 'group';
  readonly key: string;
  readonly label: string;
  readonly size: number;
  readonly open: boolean;
}

export type Row = GroupRow | Entity;

export function layerName(layer: Layer): string {
  return layer.name || layer.id;
}

/** What an entity is called in lists: its name, or else a sprite's image, a prop's model or a marker's type, or else its id. */
export function entityName(entity: Entity): string {
  if (entity.value.name) return entity.value.name;
  if (entity.kind === 'sprite') return imageName(entity.value.image);
  if (entity.kind === 'prop') return imageName(entity.value.model);
  if (entity.kind === 'marker' && entity.value.type) return entity.value.type;
  const { id } = entity.value;
  return isDerived(id) ? `Object ${id.slice(id.lastIndexOf(':') + 1)}` : id;
}

/** The reverse of drawing order. */
export function topmostFirst(layers: readonly Layer[]): Layer[] {
  return ['background', 'foreground'].flatMap((plane) => layers.filter((layer) => layer.plane === plane)).reverse();
}

/** Rows are made as they are asked for, so an edit costs nothing for those out of view. */
export interface Rows {
  readonly length: number;
  readonly at: (index: number) => Row | undefined;
  /** The row of an entity, or -1 if it is not listed. */
  readonly indexOf: (id: string) => number;
}

interface Group {
  readonly head: GroupRow;
  readonly members: readonly Entity['value'][];
  readonly entityAt: (index: number) => Entity;
}

/** The outliner's lines. A filter looks inside closed groups too, and hides the groups with no match. */
export function outlinerRows(scene: Scene, isOpen: (key: string) => boolean, filter: string): Rows {
  const wanted = filter.trim().toLowerCase();

  function group<Value extends Entity['value']>(
    key: string,
    label: string,
    values: readonly Value[],
    wrap: (value: Value) => Entity,
  ): Group {
    const open = wanted !== '' || isOpen(key);
    const members = wanted ? matching(values, wanted, wrap) : values;
    return {
      head: { kind: 'group', key, label, size: members.length, open },
      members: open ? members : [],
      entityAt: (index) => wrap(members[index]),
    };
  }

  const groups = [
    group('lights', 'Lights', scene.lights, (value) => ({ kind: 'light', value })),
    group('hulls', 'Hulls', scene.hulls, (value) => ({ kind: 'hull', value })),
    group('zones', 'Zones', scene.zones, (value) => ({ kind: 'zone', value })),
    group('markers', 'Markers', scene.markers, (value) => ({ kind: 'marker', value })),
    group('props', 'Props', scene.props, (value) => ({ kind: 'prop', value })),
    ...topmostFirst(scene.layers).map((layer) =>
      group(`layer ${layer.id}`, sheetName(layer) || layer.id, layer.sprites, (value) => ({
        kind: 'sprite',
        value,
        layer,
      })),
    ),
  ].filter(({ head }) => head.size > 0);

  let length = 0;
  const starts = groups.map(({ members }) => (length += members.length + 1) - members.length - 1);
  return {
    length,
    at(index) {
      const place = starts.findLastIndex((start) => start <= index);
      if (place < 0 || index >= length) return undefined;
      return index === starts[place] ? groups[place].head : groups[place].entityAt(index - starts[place] - 1);
    },
    indexOf(id) {
      for (const [place, { members }] of groups.entries()) {
        const [found] = withIds(members, new Set([id]));
        if (found) return starts[place] + 1 + members.indexOf(found);
      }
      return -1;
    },
  };
}

/** The entities listed from one row to another, in either order. */
export function idsBetween(rows: Rows, from: number, to: number): string[] {
  const ids: string[] = [];
  for (let index = Math.min(from, to); index <= Math.max(from, to); index++) {
    const row = rows.at(index);
    if (row && row.kind !== 'group') ids.push(row.value.id);
  }
  return ids;
}

/** The last search of each list: an edit searches only the lists that it changed. */
const searches = new WeakMap<object, { readonly wanted: string; readonly found: readonly unknown[] }>();

function matching<Value extends Entity['value']>(
  values: readonly Value[],
  wanted: string,
  wrap: (value: Value) => Entity,
): readonly Value[] {
  const known = searches.get(values);
  if (known?.wanted === wanted) return known.found as readonly Value[];
  const has = (text: string): boolean => text.toLowerCase().includes(wanted);
  // The ids that a map gives all share their first words, so they count only when one is spelt out.
  const byId = (id: string): boolean => has(id) && (!isDerived(id) || isDerived(wanted));
  const found = values.filter((value) => {
    const entity = wrap(value);
    return has(entityName(entity)) || byId(value.id) || (entity.kind === 'marker' && has(entity.value.type));
  });
  searches.set(values, { wanted, found });
  return found;
}
