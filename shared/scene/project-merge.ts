// Keeps a scene and its project file in step while both change. `base` is the project as the scene last took it.
import { sameValue, withFields } from './identity';
import { withoutDanglingLinks } from './links';
import { removePrefab, setPrefab } from './prefabs';
import { removePreset, setPreset } from './presets';
import { EMPTY_PROJECT, type Project } from './project';
import type { Scene } from './schema';
import type { ImageSizes } from './sprite';

interface Identified {
  readonly id: string;
}

const byId = <Item extends Identified>(list: readonly Item[]): Map<string, Item> =>
  new Map(list.map((item) => [item.id, item]));

/** Each field comes from the side that changed it, and from mine if both did. */
function mergedFields<Value extends object>(base: Value | undefined, mine: Value, theirs: Value): Value {
  if (!base || sameValue(base, theirs)) return mine;
  const merged = { ...mine };
  for (const key of Object.keys({ ...base, ...theirs }) as (keyof Value)[]) {
    if (sameValue(base[key], mine[key])) merged[key] = theirs[key];
  }
  return merged;
}

/** What one side removed stays if the other edited it. */
function mergedList<Item extends Identified>(
  base: readonly Item[],
  mine: readonly Item[],
  theirs: readonly Item[],
): Item[] {
  const [old, own, other] = [base, mine, theirs].map(byId);
  return [...new Map([...other, ...own]).values()].flatMap((item) => {
    const before = old.get(item.id);
    const outside = other.get(item.id);
    if (outside && own.has(item.id)) return [mergedFields(before, item, outside)];
    return sameValue(before, item) ? [] : [item];
  });
}

function removedIds(kept: readonly Identified[], listed: readonly string[], before: readonly Identified[]): string[] {
  const present = byId(kept);
  return [...new Set([...listed, ...before.map(({ id }) => id)])].filter((id) => !present.has(id));
}

/** The project with the scene's edits since `base`, and with every change that others made to it since. */
export function projectToSave(scene: Scene, base = EMPTY_PROJECT, current = base): Project {
  const presets = mergedList(base.presets, scene.presets, current.presets);
  const prefabs = mergedList(base.prefabs, scene.prefabs, current.prefabs);
  const own = scene.shareRules ? scene.link?.rules : undefined;
  const rules = own && current.rules ? mergedFields(base.rules, own, current.rules) : (own ?? current.rules);
  return {
    version: current.version,
    ...(rules && { rules }),
    removedPresets: removedIds(presets, current.removedPresets, current.presets),
    removedPrefabs: removedIds(prefabs, current.removedPrefabs, current.prefabs),
    presets,
    prefabs,
  };
}

function withRules(scene: Scene, rules: Project['rules']): Scene {
  const { link, shareRules } = scene;
  if (!link || !rules || (link.rules && (!shareRules || sameValue(link.rules, rules)))) return scene;
  return { ...scene, shareRules: true, link: { ...link, rules } };
}

/**
 * Takes in the project's presets, prefabs and rules, and updates the lights and instances that use them. The scene's
 * edits since `base` stay. Without a base, as on opening, the project wins.
 */
export function syncProject(scene: Scene, base: Project | undefined, current: Project, sizes: ImageSizes): Scene {
  const project = base ? projectToSave(scene, base, current) : current;
  const gone = (own: readonly Identified[], kept: readonly Identified[], listed: readonly string[]): string[] => {
    const present = byId(kept);
    const removed = new Set(listed);
    return own.map(({ id }) => id).filter((id) => !present.has(id) && (base !== undefined || removed.has(id)));
  };
  let next = gone(scene.presets, project.presets, project.removedPresets).reduce(removePreset, scene);
  next = gone(scene.prefabs, project.prefabs, project.removedPrefabs).reduce(removePrefab, next);
  next = project.presets.reduce(setPreset, next);
  const { prefabs } = withoutDanglingLinks(
    withFields(next, { prefabs: project.prefabs, lights: [], hulls: [], layers: [] }),
  );
  next = prefabs.reduce((result, prefab) => setPrefab(result, prefab, sizes), next);
  return withRules(next, project.rules);
}
