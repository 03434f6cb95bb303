import { createHull } from '../scene/create';
import { addHulls, removeEntities, updateEntities } from '../scene/edits';
import { mapImagePaths } from '../scene/images';
import type { Scene } from '../scene/schema';
import type { Fix } from './problem';

/** Applies fixes as one edit. If two patch the same thing the later wins, and the next check finds what is left. */
export function applyFixes(scene: Scene, fixes: readonly Fix[]): Scene {
  const patches = new Map(fixes.flatMap(({ patches = [] }) => patches));
  const names = new Map(fixes.flatMap(({ rename }) => (rename ? [rename] : [])));
  const seals = fixes.flatMap(({ seals = [] }) => seals);
  let next = updateEntities(scene, new Set(patches.keys()), ({ value }) => patches.get(value.id));
  next = removeEntities(next, new Set(fixes.flatMap(({ remove }) => remove ?? [])));
  if (names.size > 0) next = mapImagePaths(next, (path) => names.get(path) ?? path);
  const added = seals.map((seal) => createHull({ ...seal, name: 'Seal', open: true }));
  return added.length > 0 ? addHulls(next, added) : next;
}
