// A light joins a group by naming it. The scene lists a group only to keep its state, or to keep it while it is empty.
import { checked, counted, patched } from './checks';
import { updateEntities } from './edits';
import { mapAllLights } from './entities';
import { EditError } from './error';
import { mapped, withFields, without, withoutField } from './identity';
import { groupSchema, type Group, type Scene } from './schema';

/** Changes a group's state, listing it first if need be. */
export function updateGroup(scene: Scene, name: string, patch: Partial<Omit<Group, 'name'>>): Scene {
  if (!scene.groups.some((group) => group.name === name)) {
    return counted({ ...scene, groups: [...scene.groups, checked(groupSchema, { ...patch, name })] });
  }
  const groups = mapped(scene.groups, (group) => (group.name === name ? patched(groupSchema, group, patch) : group));
  return withFields(scene, { groups });
}

/** Puts the lights among `ids` in a group. */
export function joinGroup(scene: Scene, ids: ReadonlySet<string>, name: string): Scene {
  return updateEntities(scene, ids, ({ kind }) => (kind === 'light' ? { group: name } : undefined));
}

/** Refuses a name that is in use, which would merge two groups and lose the state of one. */
export function renameGroup(scene: Scene, from: string, to: string): Scene {
  if (from === to) return scene;
  checked(groupSchema, { name: to });
  if (scene.groups.some(({ name }) => name === to) || scene.lights.some(({ group }) => group === to)) {
    throw new EditError(`There is already a group "${to}"`);
  }
  const renamed = mapAllLights(scene, (light) => (light.group === from ? { ...light, group: to } : light));
  const groups = mapped(scene.groups, (group) => (group.name === from ? { ...group, name: to } : group));
  return withFields(renamed, { groups });
}

/** Its lights stay, without a group. */
export function removeGroup(scene: Scene, name: string): Scene {
  const freed = mapAllLights(scene, (light) => (light.group === name ? withoutField(light, 'group') : light));
  return withFields(freed, { groups: without(scene.groups, (group) => group.name === name) });
}
