// Edits of the outdoor world's settings. The brushes are in shared/world.
import type * as z from 'zod';
import { checked, patched } from './checks';
import { newId } from './create';
import { mapped, withFields, withoutField } from './identity';
import type { Prop, Scene } from './schema';
import { propSchema, sunSchema, terrainSchema } from './world-schema';

/** Patches the terrain, adding one if there is none. What was not patched keeps its identity. */
export function setTerrain(scene: Scene, patch: Omit<z.input<typeof terrainSchema>, 'edits'> = {}): Scene {
  if (!scene.terrain) return { ...scene, terrain: checked(terrainSchema, patch) };
  const { edits, ...settings } = scene.terrain;
  const next = patched(terrainSchema.omit({ edits: true }), settings, patch);
  return next === settings ? scene : { ...scene, terrain: { ...next, edits } };
}

/** Patches the sun, adding one if there is none; `undefined` clears an optional field. */
export function setSun(scene: Scene, patch: z.input<typeof sunSchema> = {}): Scene {
  return withFields(scene, { sun: scene.sun ? patched(sunSchema, scene.sun, patch) : checked(sunSchema, patch) });
}

export const removeTerrain = (scene: Scene): Scene => withoutField(scene, 'terrain');
export const removeSun = (scene: Scene): Scene => withoutField(scene, 'sun');

export function createProp(fields: Omit<z.input<typeof propSchema>, 'id'>): Prop {
  return checked(propSchema, { id: newId(), ...fields });
}

/** The models and the heightmap that a scene names, once each. Its materials are among its images. */
export function worldPaths({ props, terrain }: Scene): string[] {
  return [...new Set([...props.map(({ model }) => model), ...(terrain?.heightmap ? [terrain.heightmap.file] : [])])];
}

/** Renames the files of `worldPaths`. */
export function mapWorldPaths(scene: Scene, rename: (path: string) => string): Scene {
  const { terrain } = scene;
  const heightmap = terrain?.heightmap && withFields(terrain.heightmap, { file: rename(terrain.heightmap.file) });
  return withFields(scene, {
    props: mapped(scene.props, (prop) => withFields(prop, { model: rename(prop.model) })),
    ...(terrain && heightmap && { terrain: withFields(terrain, { heightmap }) }),
  });
}
