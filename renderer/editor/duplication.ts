import { newId } from '../../shared/scene/create';
import { copyEntities } from '../../shared/scene/edits';
import type { Scene } from '../../shared/scene/schema';

/** Copies in place. `scene` may throw `EditError`, so call it inside an edit; it copies only once. */
export interface Duplication {
  readonly ids: ReadonlySet<string>;
  readonly scene: () => Scene;
}

export function duplication(scene: Scene, originals: ReadonlySet<string>): Duplication {
  const copies = new Map([...originals].map((id) => [id, newId()]));
  let copied: Scene | undefined;
  return { ids: new Set(copies.values()), scene: () => (copied ??= copyEntities(scene, copies)) };
}
