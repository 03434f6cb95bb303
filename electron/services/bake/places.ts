// What the pages at each place depend on. A place is one square of the lightmap, with a page for each group.
import { createHash } from 'node:crypto';
import { hasBounce } from '../../../shared/bake/bounce/solve';
import { PAGE_PADDING, PAGE_SIZE, type PageRect, pageRects } from '../../../shared/bake/pages';
import { type Box, boxAround, hullBox, boxAt, grow, overlaps, union } from '../../../shared/geometry/box';
import { type Emitter, lowerLight } from '../../../shared/lighting/emitter';
import { splitByMode } from '../../../shared/lighting/modes';
import type { Light, Scene } from '../../../shared/scene/schema';
import { BUILD } from './build';
import { fingerprints } from './fingerprint';

export interface Place {
  readonly rect: PageRect;
  /** A hash of all that its pages depend on. */
  readonly key: string;
}

export interface Places {
  /** In the order of `pageRects`. */
  readonly all: readonly Place[];
  /** A hash of every field of every hull. */
  readonly hullsKey: string;
  /** The scene without the lights and hulls that make no difference at these places, which is quicker to index. */
  sceneFor(places: readonly Place[]): Scene;
}

/** `artNames` gives each cookie's name in the export, which holds the hash of its content. */
export function findPlaces(scene: Scene, artNames: ReadonlyMap<string, string>): Places {
  const { origin, size, lighting, hulls } = scene;
  const { texelSize, blur, maxLuminosity, ambient, bounces } = lighting;
  const rects = pageRects(scene);
  const lights: Light[] = [];
  const emitters: Emitter[] = [];
  for (const light of splitByMode(scene).baked) {
    const emitter = lowerLight(light).at(0);
    if (!emitter) continue;
    lights.push(light);
    emitters.push(emitter);
  }
  const zones = scene.zones.filter((zone) => zone.enabled);
  const lightPrints = fingerprints(
    emitters.map((emitter) =>
      emitter.profile?.cookie
        ? { ...emitter, profile: { ...emitter.profile, cookie: artNames.get(emitter.profile.cookie) } }
        : emitter,
    ),
  );
  const hullPrints = fingerprints(hulls);
  const zonePrints = fingerprints(zones);

  // One texel more covers the rounding of the blur's radius.
  const margin = blur + (PAGE_PADDING + 1) * texelSize;
  const boxes = rects.map(({ x, y, width, height }) =>
    grow(
      boxAt([origin[0] + x * texelSize, origin[1] + y * texelSize], [width * texelSize, height * texelSize]),
      margin,
    ),
  );
  const lightsAt = fileBoxes(emitters, (emitter) => emitter, boxes, rects, scene);
  const zonesAt = fileBoxes(zones, ({ points }) => boxAround(points), boxes, rects, scene);
  // A hull matters wherever a light that it may shade does.
  const reaches = boxes.map((box, place) => lightsAt[place].reduce((sum, i) => union(sum, emitters[i]), box));
  const hullsAt = fileBoxes(hulls, hullBox, reaches, rects, scene);

  // Bounced light can come from anywhere.
  const everything = hasBounce(scene) && hashOf([size, bounces], lightPrints, hullPrints);
  const all = rects.map((rect, place) => {
    const zoning = pick(zonePrints, zonesAt[place]);
    const fields = [BUILD, rect, origin, texelSize, blur, maxLuminosity, zoning.length > 0 && ambient, everything];
    return { rect, key: hashOf(fields, pick(lightPrints, lightsAt[place]), pick(hullPrints, hullsAt[place]), zoning) };
  });

  function sceneFor(places: readonly Place[]): Scene {
    if (everything || places.length === all.length) return scene;
    const wanted = new Set(places);
    const near = <Entity>(entities: readonly Entity[], at: readonly number[][]): Entity[] => {
      const indices = new Set(at.filter((_, place) => wanted.has(all[place])).flat());
      return entities.filter((_, i) => indices.has(i));
    };
    return { ...scene, lights: near(lights, lightsAt), hulls: near(hulls, hullsAt) };
  }
  return { all, hullsKey: hashOf(BUILD, hullPrints), sceneFor };
}

/** For each place, the indices of the items that overlap its area, which is its page and some way around. */
function fileBoxes<Item>(
  items: readonly Item[],
  boundsOf: (item: Item) => Box,
  areas: readonly Box[],
  rects: readonly PageRect[],
  scene: Scene,
): number[][] {
  const { texelSize } = scene.lighting;
  const [left, top] = scene.origin;
  const side = PAGE_SIZE * texelSize;
  const columns = rects[rects.length - 1].x / PAGE_SIZE + 1;
  const rows = rects.length / columns;
  const overhang = areas.reduce((most, area, place) => {
    const x = left + rects[place].x * texelSize;
    const y = top + rects[place].y * texelSize;
    return Math.max(most, x - area.minX, y - area.minY, area.maxX - x - side, area.maxY - y - side);
  }, 0);
  const reach = overhang + texelSize;
  const found = areas.map((): number[] => []);
  for (let index = 0; index < items.length; index++) {
    const item = boundsOf(items[index]);
    const firstColumn = Math.max(0, Math.floor((item.minX - reach - left) / side));
    const lastColumn = Math.min(columns - 1, Math.floor((item.maxX + reach - left) / side));
    const lastRow = Math.min(rows - 1, Math.floor((item.maxY + reach - top) / side));
    for (let row = Math.max(0, Math.floor((item.minY - reach - top) / side)); row <= lastRow; row++) {
      for (let place = row * columns + firstColumn; place <= row * columns + lastColumn; place++) {
        if (overlaps(item, areas[place])) found[place].push(index);
      }
    }
  }
  return found;
}

function pick(prints: Int32Array, indices: readonly number[]): Int32Array {
  const picked = new Int32Array(2 * indices.length);
  for (let i = 0; i < indices.length; i++) {
    picked[2 * i] = prints[2 * indices[i]];
    picked[2 * i + 1] = prints[2 * indices[i] + 1];
  }
  return picked;
}

function hashOf(fields: unknown, ...lists: readonly Int32Array[]): string {
  const hash = createHash('sha256').update(JSON.stringify([fields, lists.map(({ length }) => length)]));
  for (const list of lists) hash.update(list);
  return hash.digest('hex').slice(0, 16);
}
