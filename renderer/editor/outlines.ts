// Hulls and zones have their vertices edited alike.
import type { Point } from '../../shared/geometry/box';
import { updateHull, updateZone } from '../../shared/scene/edits';
import type { Entity } from '../../shared/scene/entities';
import type { Hull, Scene, Zone } from '../../shared/scene/schema';

export type Outline = Pick<Hull, 'id' | 'points' | 'holes' | 'open'>;

export const zoneOutline = ({ id, points }: Zone): Outline => ({ id, points, holes: [], open: false });

/** Ring 0 is `points`, and ring n is hole n - 1. */
export function ringsOf({ points, holes }: Outline): readonly (readonly Point[])[] {
  return [points, ...holes];
}

export function outlineOf(entity: Entity | undefined): Outline | undefined {
  if (entity?.kind === 'zone') return zoneOutline(entity.value);
  return entity?.kind === 'hull' ? entity.value : undefined;
}

export function findOutline({ zones, hulls }: Scene, id: string): Outline | undefined {
  const zone = zones.find((candidate) => candidate.id === id);
  return zone ? zoneOutline(zone) : hulls.find((candidate) => candidate.id === id);
}

export function withRings(scene: Scene, id: string, points: Hull['points'], holes: Hull['holes']): Scene {
  const isZone = scene.zones.some((zone) => zone.id === id);
  return isZone ? updateZone(scene, id, { points }) : updateHull(scene, id, { points, holes });
}
