// OBJ models on disk, with the material libraries and textures that they name.
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { type ModelReading, readObj } from '../../shared/formats/obj/read';
import { hasExtension, MODEL_EXTENSIONS, safeName } from '../../shared/host/paths';
import { reasonOf } from './failures';
import { compareFile, readLimited } from './files';
import { checkImage, readImage } from './images';
import { refuseDisguise } from './symlinks';
import { writeAtomic } from './writing';

export interface Model extends ModelReading {
  /** Each file that could be read, the OBJ first, by its path in the terms of the model's own. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** Reads a model's text or a material library, and no other kind of file. */
export async function readModelText(path: string): Promise<Buffer<ArrayBuffer>> {
  try {
    const extensions = [...MODEL_EXTENSIONS, '.mtl'];
    if (!hasExtension(path, extensions)) throw new Error('it is not an .obj or .mtl file');
    await refuseDisguise(path, extensions);
    return await readLimited(path);
  } catch (cause) {
    throw new Error(`Cannot read the model ${path}: ${reasonOf(cause)}`, { cause });
  }
}

/** `locate` gives the place on disk of the model and of each file that it names, whether or not that is there. */
export function readModel(path: string, locate: (path: string) => string): Promise<Model> {
  return readWith(
    path,
    (name) => readModelText(locate(name)),
    (name) => readImage(locate(name)),
  );
}

async function readWith(
  path: string,
  text: (name: string) => Promise<Uint8Array>,
  image: (name: string) => Promise<{ bytes: Uint8Array; width: number; height: number }>,
): Promise<Model> {
  const files = new Map<string, Uint8Array>();
  const reading = await readObj(path, {
    async bytes(name) {
      const bytes = await text(name);
      files.set(name, bytes);
      return bytes;
    },
    async imageSize(name) {
      const { bytes, width, height } = await image(name);
      files.set(name, bytes);
      return [width, height];
    },
  });
  return { ...reading, files };
}

/** Puts a dropped model in the `models` folder of `folder`, with those of the other files that it names. */
export async function importModel(
  folder: string,
  name: string,
  dropped: ReadonlyMap<string, Buffer<ArrayBuffer>>,
): Promise<string> {
  const own = safeName(name);
  // A drop has no folders, so a file is found by its name alone, and put where the model looks for it.
  async function find(path: string): Promise<Buffer<ArrayBuffer>> {
    const bytes = dropped.get(path === own ? name : posix.basename(path));
    if (!bytes || !path.split('/').every((part) => part !== '' && safeName(part) === part)) throw new Error(path);
    return bytes;
  }
  const text = (path: string): Promise<Uint8Array> =>
    path === own || hasExtension(path, ['.mtl']) ? find(path) : Promise.reject(new Error(path));
  const { files } = await readWith(own, text, async (path) => checkImage(await find(path)));
  return join(await writeTogether(join(folder, 'models'), files), own);
}

/**
 * Writes files that name each other into `wanted`, or into a numbered folder if one would replace a different file.
 * Returns the folder used.
 */
export async function writeTogether(wanted: string, files: ReadonlyMap<string, Uint8Array>): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const folder = attempt === 1 ? wanted : join(wanted, `${basename(wanted)}-${attempt}`);
    const found = await Promise.all(
      Array.from(files, async ([name, bytes]) => {
        const path = join(folder, name);
        return { path, bytes, there: await compareFile(path, bytes) };
      }),
    );
    if (found.some(({ there }) => there === 'other')) continue;
    for (const { path, bytes } of found.filter(({ there }) => there === 'absent')) {
      await mkdir(dirname(path), { recursive: true });
      await writeAtomic(path, bytes);
    }
    return folder;
  }
}
