import { encloses } from '../../geometry/polygon';
import { cellCentre } from '../../scene/grid';
import { withIds } from '../../scene/lookup';
import type { Scene } from '../../scene/schema';
import type { SourceMap } from '../source-map';
import { derive, type Derived } from './derive';
import { cellLayers } from './facts';
import { cellPlace } from './ids';
import { remembering } from './remembering';

/**
 * A merged wall is named after its first cell, which repainting can change. An override that no wall is named for
 * claims the wall that now covers its cell.
 */
const claimed = remembering((derived: Derived, claims: readonly (readonly [id: string, x: number, y: number])[]) => {
  const ids = new Set(claims.map(([id]) => id));
  const hulls = [...derived.hulls];
  for (const [id, x, y] of claims) {
    const index = hulls.findIndex(
      (hull) => !ids.has(hull.id) && !hull.open && cellPlace(hull.id) && encloses([hull.points, ...hull.holes], [x, y]),
    );
    if (index >= 0) hulls[index] = { ...hulls[index], id };
  }
  return { ...derived, hulls };
});

/** What the scene's overrides apply to. */
export function baseOf(scene: Scene, map: SourceMap): Derived {
  const derived = derive(scene, map);
  const lost = new Set(scene.link?.overrides.map(({ id }) => id));
  for (const { id } of withIds(derived.hulls, lost)) lost.delete(id);
  const layers = cellLayers(map);
  const claims = [...lost].flatMap((id) => {
    const place = cellPlace(id);
    const tiles = place?.kind === 'wall' && layers.get(place.layer);
    return tiles ? [[id, ...cellCentre(tiles.grid, ...place.cell)] as const] : [];
  });
  return claims.length > 0 ? claimed(derived, claims) : derived;
}
