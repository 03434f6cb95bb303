import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { hasExtension, IMAGE_EXTENSIONS, isModelPath } from '../../shared/host/paths';
import { importHeightmap } from './art';
import type { Links } from './links';
import { importModel, type Model, readModel, readModelText, writeTogether } from './models';
import { resolveNamed } from './named-paths';
import { readHeightmapFile } from './world-files';

/** A document's models and heightmaps. They share its table of images, to which a model adds the files that it names. */
export class WorldLinks {
  /** `watch` starts reporting changes to a file, and gives its place on disk. */
  constructor(
    private readonly base: string,
    private readonly links: Links,
    private readonly watch: (link: string) => string,
  ) {}

  async add(file: string): Promise<string> {
    if (isModelPath(file)) await readModel(basename(file), (name) => resolveNamed(dirname(file), name));
    else await readHeightmapFile(file);
    return this.links.add(file);
  }

  /** Takes the models among the dropped files, or else the heightmaps. */
  async import(folder: string, dropped: ReadonlyMap<string, Buffer<ArrayBuffer>>): Promise<string[]> {
    const hasModel = [...dropped.keys()].some(isModelPath);
    const added: string[] = [];
    for (const [name, bytes] of dropped) {
      if (hasModel && !isModelPath(name)) continue;
      const file = await (hasModel ? importModel(folder, name, dropped) : importHeightmap(folder, name, bytes));
      added.push(this.links.add(file, folder));
    }
    return added;
  }

  async read(link: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = this.watch(link);
    // The page reads a broken model too, and reports its line.
    if (isModelPath(file)) await this.model(link).catch(() => undefined);
    return isModelPath(file) || hasExtension(file, ['.mtl']) ? readModelText(file) : readHeightmapFile(file);
  }

  /** Copies a model that lies under `lender` to the same place under `folder`, with the files that it names there. */
  async bringModel(link: string, lender: string, folder: string): Promise<void> {
    const source = dirname(this.links.allowed(link));
    const { files } = await this.model(link);
    const brought = Array.from(files, ([name, bytes]) => ({ name, bytes, file: this.links.allowed(name) })).filter(
      ({ file }) => file.startsWith(lender + sep),
    );
    const placed = await writeTogether(
      join(folder, relative(lender, source)),
      new Map(brought.map(({ file, bytes }) => [relative(source, file), bytes])),
    );
    for (const { name, file } of brought) {
      this.links.set(name, join(placed, relative(source, file)));
      this.watch(name);
    }
  }

  private model(link: string): Promise<Model> {
    const file = this.links.allowed(link);
    return readModel(link, (name) => {
      if (name === link) return file;
      const way = relative(dirname(resolve(this.base, link)), resolveNamed(this.base, name));
      const found = isAbsolute(name) ? name : resolve(dirname(file), way);
      if (hasExtension(name, ['.mtl', ...IMAGE_EXTENSIONS])) this.links.set(name, found);
      return found;
    });
  }
}
