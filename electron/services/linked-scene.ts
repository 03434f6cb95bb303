import { resolve } from 'node:path';
import { detachLink } from '../../shared/formats/link/detach';
import { listOverrides } from '../../shared/formats/link/listing';
import { resolveLink } from '../../shared/formats/link/resolve';
import { findLevel } from '../../shared/formats/readers';
import type { Scene } from '../../shared/scene/schema';
import type { OnFile } from './files';
import { readMapIn } from './maps';

export interface FullScene {
  /** With nothing left to resolve. */
  readonly scene: Scene;
  /** If it has a map: the scene as the editor holds it, where what the map gives has ids that say so. */
  readonly linked?: Scene;
  /** That map, by its absolute path. */
  readonly link?: { readonly map: string; readonly level: string };
  readonly warnings: readonly string[];
}

/** Folds the map into a scene in `folder`. What the editor would ask about becomes a warning. */
export async function withCurrentMap(
  scene: Scene,
  link: NonNullable<Scene['link']>,
  folder: string,
  onFile?: OnFile,
): Promise<FullScene> {
  const reading = await readMapIn(folder, link.map, onFile);
  const source = findLevel(reading, link.level);
  const resolved = resolveLink(scene, source);
  const warnings = [...reading.warnings];
  for (const { label, orphan } of listOverrides(resolved, source)) {
    if (orphan) warnings.push(`The override of ${label} matches nothing in the map.`);
  }
  const shift = resolved.link?.shift;
  if (shift)
    warnings.push(`The map has shifted by ${shift.join(', ')}. Open the scene to move its own things with it.`);
  return {
    scene: detachLink(resolved),
    linked: resolved,
    link: { map: resolve(folder, link.map), level: source.id },
    warnings,
  };
}
