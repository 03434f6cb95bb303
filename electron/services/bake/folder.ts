import { createHash } from 'node:crypto';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ignoreMissing, reasonOf, writeAtomic } from '../files';

const MANIFEST = 'lightmap.json';
const SCENE = 'scene.json';

/** A quoted name that a bake gives to a page or to art. No other file is ever deleted. */
const BAKED_NAME = /(?<=")(?:light-(?:[\w-]*-)?\d+-\d+|art\/[\w-]+)\.[0-9a-f]{8}\.(?:png|jpeg|webp)(?=")/g;

export function contentHash(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 8);
}

/**
 * One bake's output folder. Pages and art carry a hash in their names, so they never replace different content, and
 * the earlier bake stays whole until `commit` switches to the new one.
 */
export class BakeFolder {
  private readonly path: string;
  private readonly earlier: ReadonlySet<string>;
  private readonly written = new Set<string>();

  private constructor(path: string, earlier: ReadonlySet<string>) {
    this.path = path;
    this.earlier = earlier;
  }

  static async open(path: string): Promise<BakeFolder> {
    const read = (name: string): Promise<string | undefined> => readFile(join(path, name), 'utf8').catch(ignoreMissing);
    const texts = await Promise.all([MANIFEST, SCENE].map(read));
    return new BakeFolder(path, new Set(texts.join().match(BAKED_NAME)));
  }

  async add(name: string, bytes: Uint8Array): Promise<void> {
    await this.write(name, bytes);
    this.written.add(name);
  }

  /** Writes the manifest last, then deletes what only the earlier bake used. */
  async commit(scene: string, manifest: string): Promise<void> {
    const earlierScene = await readFile(join(this.path, SCENE)).catch(ignoreMissing);
    await this.write(SCENE, scene);
    try {
      await this.write(MANIFEST, manifest);
    } catch (error) {
      await (earlierScene ? this.write(SCENE, earlierScene) : this.remove([SCENE]));
      throw error;
    }
    const unused = [...this.earlier].filter((name) => !this.written.has(name));
    this.written.clear();
    await this.remove(unused);
  }

  /** Takes back what a failed or cancelled bake added. */
  async abandon(): Promise<void> {
    await this.remove([...this.written].filter((name) => !this.earlier.has(name)));
  }

  private async write(name: string, data: string | Uint8Array): Promise<void> {
    const path = join(this.path, name);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeAtomic(path, data);
    } catch (cause) {
      throw new Error(`Cannot write ${path}: ${reasonOf(cause)}`, { cause });
    }
  }

  private async remove(names: readonly string[]): Promise<void> {
    await Promise.all(names.map((name) => rm(join(this.path, name), { force: true })));
  }
}
