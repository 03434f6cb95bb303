// What is attached to a sprite keeps world coordinates, so the scene notes where the map had that sprite.
import { placedHull, placedLight, spriteMotion, type Part, type Parts } from '../../scene/attachments';
import { mapped } from '../../scene/identity';
import { withIds } from '../../scene/lookup';
import type { Layer, Link, Sprite } from '../../scene/schema';
import { isDerived } from './ids';

type Carriers = NonNullable<Link['carriers']>;

export const ridesOnMap = ({ attachedTo }: Part): boolean => attachedTo !== undefined && isDerived(attachedTo);

const spritesAmong = (layers: readonly Layer[], ids: Iterable<string>): Sprite[] => {
  const wanted = new Set(ids);
  return wanted.size === 0 ? [] : layers.flatMap(({ sprites }) => withIds(sprites, wanted));
};

/** The poses of the map's sprites that hold `parts`. One that the map has lost keeps its pose, in case it returns. */
export function carriersOf({ lights, hulls }: Parts, layers: readonly Layer[], known: Carriers = []): Carriers {
  const ids = new Set([...lights.filter(ridesOnMap), ...hulls.filter(ridesOnMap)].flatMap((p) => p.attachedTo ?? []));
  const poses = new Map(known.map((pose) => [pose.id, pose]));
  for (const { id, position, rotation, scale, flipX, flipY } of spritesAmong(layers, ids))
    poses.set(id, { id, position, rotation, scale, flipX, flipY });
  return [...ids].sort().flatMap((id) => poses.get(id) ?? []);
}

/** Moves each part as its sprite has moved, turned or stretched since its pose was noted. */
export function carried({ lights, hulls }: Parts, layers: readonly Layer[], known: Carriers = []): Parts {
  const poses = new Map(known.map((pose) => [pose.id, pose]));
  // A map's sprites that can turn state their own size, so no image is measured.
  const motions = new Map(
    spritesAmong(layers, poses.keys()).map((sprite) => [
      sprite.id,
      spriteMotion({ ...sprite, ...poses.get(sprite.id) }, sprite, new Map()),
    ]),
  );
  if (motions.size === 0) return { lights, hulls };
  return {
    lights: mapped(lights, (light) => {
      const motion = motions.get(light.attachedTo ?? '');
      return motion ? placedLight(light, motion) : light;
    }),
    hulls: mapped(hulls, (hull) => {
      const motion = motions.get(hull.attachedTo ?? '');
      return motion ? placedHull(hull, motion) : hull;
    }),
  };
}
