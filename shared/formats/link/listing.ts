// Overrides as the editor shows them.
import { DERIVED_PREFIX } from '../../scene/links';
import { withIds } from '../../scene/lookup';
import type { Override, Scene } from '../../scene/schema';
import type { SourceMap } from '../source-map';
import { baseOf } from './claims';
import { cellPlace } from './ids';
import { HULL, LAYER, LIGHT, MARKER, overrideOf, SPRITE, TILESET, type Item, type Kind } from './overrides';
import { stripLink } from './resolve';

export interface ListedOverride {
  readonly id: string;
  readonly label: string;
  readonly fields: readonly string[];
  readonly removed: boolean;
  /** The map no longer gives what it applies to. It is kept, and applies again if that comes back. */
  readonly orphan: boolean;
}

const fieldsOf = ({ moved, fields = {} }: Override): string[] => [
  ...(moved ? ['position'] : []),
  ...Object.keys(fields),
];

function labelOf(id: string, name: string | undefined): string {
  const place = cellPlace(id);
  if (!place) return name || id.slice(DERIVED_PREFIX.length).replace(':', ' ');
  return `${name || place.kind} at cell ${place.cell.join(', ')}`;
}

export function listOverrides(scene: Scene, map: SourceMap): ListedOverride[] {
  const overrides = stripLink(scene, map).link?.overrides ?? [];
  if (overrides.length === 0) return [];
  const { tilesets, layers, lights, hulls, markers } = baseOf(scene, map);
  const ids = new Set(overrides.map(({ id }) => id));
  const lists: (readonly Item[])[] = [
    tilesets,
    layers,
    lights,
    hulls,
    markers,
    ...layers.map(({ sprites }) => sprites),
  ];
  const names = new Map(lists.flatMap((list) => withIds(list, ids)).map(({ id, name }) => [id, name]));
  return overrides.map((override) => ({
    id: override.id,
    label: labelOf(override.id, names.get(override.id)),
    fields: fieldsOf(override),
    removed: override.removed ?? false,
    orphan: !names.has(override.id),
  }));
}

/** The fields in which one thing of a resolved scene differs from what the map gives. */
export function overriddenFields(scene: Scene, map: SourceMap, id: string): string[] {
  if (!scene.link) return [];
  const base = baseOf(scene, map);
  const ids = new Set([id]);
  function differences<Value extends Item>(
    kind: Kind<Value>,
    from: readonly Value[],
    to: readonly Value[] = [],
  ): string[] {
    const original = withIds(from, ids).at(0);
    const edited = original && withIds(to, ids).at(0);
    const override = edited && overrideOf(kind, original, edited);
    return override ? fieldsOf(override) : [];
  }
  return [
    ...differences(LIGHT, base.lights, scene.lights),
    ...differences(HULL, base.hulls, scene.hulls),
    ...differences(MARKER, base.markers, scene.markers),
    ...differences(LAYER, base.layers, scene.layers),
    ...differences(TILESET, base.tilesets, scene.tilesets),
    ...base.layers.flatMap((layer) =>
      differences(SPRITE, layer.sprites, scene.layers.find((other) => other.id === layer.id)?.sprites),
    ),
  ];
}
