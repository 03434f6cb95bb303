// Lights, hulls, zones and markers as objects.
import { boxAt, type Point } from '../../../geometry/box';
import { rounded } from '../../../geometry/polygon';
import { splitByMode } from '../../../lighting/modes';
import type { Json, Marker, Scene } from '../../../scene/schema';
import { difference, objectPoint } from './frame';
import type { Counters, MapFrame, MapObject, Property } from './model';

type Fields = Readonly<Record<string, unknown>>;

const COLORS = new Set(['color', 'transmission', 'emission']);

/** Tiled has no type for a list or an object of any shape, so those are JSON text. */
function plain(name: string, value: unknown): Property {
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  if (typeof value === 'number') return { name, type: (value | 0) === value ? 'int' : 'float', value };
  return { name, type: 'string', value: typeof value === 'string' ? value : JSON.stringify(value) };
}

/** Gloam's own fields, then the user's. One of those whose name is taken goes by `properties.NAME`. */
export function tiledProperties(own: Fields, users: Readonly<Record<string, Json>> = {}): Property[] {
  const fields = Object.entries(own)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]): Property => {
      if (typeof value === 'number') return { name, type: name === 'mask' ? 'int' : 'float', value };
      return COLORS.has(name) ? { name, type: 'color', value: `#ff${String(value).slice(1)}` } : plain(name, value);
    });
  const taken = new Set(fields.map(({ name }) => name));
  return [
    ...fields,
    ...Object.entries(users).map(([name, value]) => plain(taken.has(name) ? `properties.${name}` : name, value)),
  ];
}

type Entity = Pick<Marker, 'id' | 'name' | 'properties'>;

/** An object with no extent, at a point of the world. */
export function placedObject(
  { frame, next }: { readonly frame: MapFrame; readonly next: Counters },
  { id, name, properties, ...fields }: Entity,
  type: string,
  position: Point,
): MapObject {
  const [x, y] = objectPoint(frame, position);
  const described = tiledProperties({ gloamId: id, ...fields }, properties);
  return {
    id: next.object++,
    name,
    type,
    x,
    y,
    width: 0,
    height: 0,
    rotation: 0,
    visible: true,
    properties: described,
  };
}

/** The objects of each kind, by the name of their layer. */
export function entityObjects(scene: Scene, map: Parameters<typeof placedObject>[0]): Record<string, MapObject[]> {
  const { frame } = map;
  function outlined(entity: Entity, type: string, points: readonly Point[], open = false): MapObject {
    const object = placedObject(map, entity, type, points[0]);
    const vertices = points.map((point) => {
      const [x, y] = rounded(difference(objectPoint(frame, point), [object.x, object.y]));
      return { x, y };
    });
    return { ...object, ...(open ? { polyline: vertices } : { polygon: vertices }) };
  }
  function markerObject({ type, position, size, ...marker }: Marker): MapObject {
    if (!size) return { ...placedObject(map, marker, type, position), point: true };
    if (frame.grid.type !== 'isometric')
      return { ...placedObject(map, marker, type, position), width: size[0], height: size[1] };
    // A rectangle would lie along the grid.
    const { maxX, maxY } = boxAt(position, size);
    return outlined(marker, type, [position, [maxX, position[1]], [maxX, maxY], [position[0], maxY]]);
  }
  const live = new Set(splitByMode(scene).live);
  return {
    'Gloam lights': scene.lights.map((light) => {
      const { position, ...fields } = { ...light, mode: live.has(light) ? 'live' : 'baked' };
      return { ...placedObject(map, fields, 'light', position), point: true };
    }),
    'Gloam hulls': scene.hulls.flatMap(({ points, holes, open, ...hull }) => [
      outlined(hull, 'hull', points, open),
      ...holes.map((hole) => outlined({ id: hull.id, name: hull.name }, 'hole', hole)),
    ]),
    'Gloam zones': scene.zones.map(({ points, ...zone }) => outlined(zone, 'zone', points)),
    'Gloam markers': scene.markers.map(markerObject),
  };
}
