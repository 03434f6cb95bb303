import type { Entity } from '../../../shared/scene/entities';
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

/** What an entity is called in lists: its name, or else a sprite's image or a marker's type, or else its id. */
export function entityName(entity: Entity): string {
  if (entity.value.name) return entity.value.name;
  if (entity.kind === 'sprite') return imageName(entity.value.image);
  return (entity.kind === 'marker' && entity.value.type) || entity.value.id;
}

/** The reverse of drawing order. */
export function topmostFirst(layers: readonly Layer[]): Layer[] {
  return ['background', 'foreground'].flatMap((plane) => layers.filter((layer) => layer.plane === plane)).reverse();
}

/** The outliner's lines. A filter looks inside closed groups too, and hides the groups with no match. */
export function outlinerRows(scene: Scene, isOpen: (key: string) => boolean, filter: string): Row[] {
  const wanted = filter.trim().toLowerCase();
  const matches = (entity: Entity): boolean =>
    `${entityName(entity)}\n${entity.value.id}`.toLowerCase().includes(wanted);

  function group<Value>(key: string, label: string, values: readonly Value[], wrap: (value: Value) => Entity): Row[] {
    const open = wanted !== '' || isOpen(key);
    const all = open ? values.map(wrap) : [];
    const members = wanted ? all.filter(matches) : all;
    const size = wanted ? members.length : values.length;
    return size === 0 ? [] : [{ kind: 'group', key, label, size, open }, ...members];
  }

  return [
    ...group('lights', 'Lights', scene.lights, (value) => ({ kind: 'light', value })),
    ...group('hulls', 'Hulls', scene.hulls, (value) => ({ kind: 'hull', value })),
    ...group('markers', 'Markers', scene.markers, (value) => ({ kind: 'marker', value })),
    ...topmostFirst(scene.layers).flatMap((layer) =>
      group(`layer ${layer.id}`, layerName(layer), layer.sprites, (value) => ({ kind: 'sprite', value, layer })),
    ),
  ];
}
