// The models and the heightmap that a scene names.
import { hasExtension, HEIGHTMAP_EXTENSIONS } from '../../shared/host/paths';
import { LIMITS } from '../../shared/scene/limits';
import type { Scene } from '../../shared/scene/schema';
import { type Heightmap, readHeightmap } from '../../shared/world/heightmap';
import { reasonOf } from './failures';
import { type OnFile, readLimited } from './files';
import { type Model, readModel } from './models';
import { resolveNamed } from './named-paths';
import { refuseDisguise } from './symlinks';

/** Almost any bytes are a RAW heightmap, so its name has to say that it is one. */
export async function readHeightmapFile(path: string): Promise<Buffer<ArrayBuffer>> {
  try {
    if (!hasExtension(path, HEIGHTMAP_EXTENSIONS)) {
      throw new Error(`expected a name that ends in one of ${HEIGHTMAP_EXTENSIONS.join(', ')}`);
    }
    await refuseDisguise(path, HEIGHTMAP_EXTENSIONS);
    return await readLimited(path, Math.ceil((2 * LIMITS.heightmapSide ** 2) / 2 ** 20) * 2 ** 20);
  } catch (cause) {
    throw new Error(`Cannot read the heightmap ${path}: ${reasonOf(cause)}`, { cause });
  }
}

export async function heightmapOf(
  { terrain }: Scene,
  folder: string,
  onFile?: OnFile,
): Promise<(Heightmap & { readonly bytes: Uint8Array }) | undefined> {
  if (!terrain?.heightmap) return undefined;
  const path = resolveNamed(folder, terrain.heightmap.file);
  onFile?.(path);
  const bytes = await readHeightmapFile(path);
  return { ...readHeightmap(bytes, terrain.heightmap), bytes };
}

/** By the props' paths. `onFile` hears of each file before it is read, whether or not it is there. */
export async function modelsOf({ props }: Scene, folder: string, onFile?: OnFile): Promise<Map<string, Model>> {
  function locate(path: string): string {
    onFile?.(resolveNamed(folder, path), 'art');
    return resolveNamed(folder, path);
  }
  const models = new Map<string, Model>();
  for (const { model } of props) if (!models.has(model)) models.set(model, await readModel(model, locate));
  return models;
}
