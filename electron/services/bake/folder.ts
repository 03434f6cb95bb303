import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ManifestPage } from '../../../shared/bake/manifest';
import { reasonOf } from '../failures';
import { readIfAble, statOf } from '../files';
import { linkOnTheWay, refuseLinks } from '../symlinks';
import { BUILD } from './build';
import { digester, digestFile } from './digest';
import { appendToJournal, PENDING, readJournal } from './journal';
import {
  type BakeRecord,
  finishedAt,
  isInside,
  isIntact,
  listedFiles,
  MANIFEST,
  readOwnJson,
  RECORD,
  SCENE,
} from './record';

/** `force` reuses nothing. `verify` writes nothing, and throws a `StaleError` where it would have. */
export type BakeMode = 'update' | 'force' | 'verify';

export class StaleError extends Error {}

type Content = string | Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/**
 * One export's folder. Pages and art carry a hash in their names, so they never replace different content and go in
 * at once. Other files wait in the pending folder. The earlier export stays whole until `commit` switches over.
 */
export class BakeFolder {
  /** Whether a game would see any difference. */
  changed = false;
  private readonly listed: ReadonlySet<string>;
  private readonly leftOver: ReadonlySet<string>;
  private readonly record: Partial<BakeRecord>;
  private readonly knownPlaces: BakeRecord['places'];
  private readonly since: number;
  private readonly places = new Map<string, readonly ManifestPage[]>();
  /** The files of the new export, and those of its pages and art that were not there before. */
  private readonly used = new Set<string>();
  private readonly added = new Set<string>();
  private readonly digests: Record<string, string> = {};
  /** The temporary path of each file that waits to replace another. */
  private readonly waiting = new Map<string, string>();
  private hasSwitched = false;

  constructor(
    private readonly path: string,
    private readonly mode: BakeMode,
  ) {
    refuseLinks(path, `${PENDING}/journal`);
    const journal = readJournal(path);
    this.listed = new Set(listedFiles(path));
    this.leftOver = new Set(journal.flatMap(({ files }) => files).filter(isInside));
    this.record = readOwnJson<BakeRecord>(join(path, RECORD)) ?? {};
    const known = mode === 'force' ? [] : [this.record, ...journal];
    this.knownPlaces = Object.fromEntries(known.flatMap(({ places }) => Object.entries(places ?? {})));
    this.since = mode === 'update' ? finishedAt(path) : -Infinity;
  }

  /** The pages that an earlier bake, finished or not, made from the same inputs, if they are still whole. */
  reuse(key: string): readonly ManifestPage[] | undefined {
    const pages: readonly ManifestPage[] | undefined = this.knownPlaces[key];
    const isWhole = ({ file }: ManifestPage): boolean => isInside(file) && isIntact(join(this.path, file), this.since);
    if (!Array.isArray(pages) || !pages.every(isWhole)) return undefined;
    for (const { file } of pages) this.used.add(file);
    this.places.set(key, pages);
    return pages;
  }

  /** The earlier `scene.json`, if it is as it was written and has these hulls. */
  sceneWith(hullsKey: string): Buffer | undefined {
    const path = join(this.path, SCENE);
    if (this.mode !== 'update' || this.record.hullsKey !== hullsKey) return undefined;
    const bytes = readIfAble(path);
    if (!bytes) return undefined;
    const digest = digester(SCENE);
    digest.add(bytes);
    return digest.end() === this.record.digests?.[SCENE] ? bytes : undefined;
  }

  /** Call it once the place's pages have been added. */
  finishPlace(key: string, pages: readonly ManifestPage[]): void {
    this.places.set(key, pages);
    if (this.mode !== 'verify' && pages.length > 0) appendToJournal(this.path, { places: { [key]: pages } });
  }

  /** Adds a page or art, named with its `contentHash`. */
  async add(name: string, bytes: Uint8Array): Promise<void> {
    this.used.add(name);
    if (this.mode !== 'force' && isIntact(join(this.path, name), -Infinity)) return;
    this.differs(name);
    await this.writing(name, async () => {
      const temporary = await this.writePending(bytes);
      if (!this.listed.has(name)) this.added.add(name);
      this.makeWay([name]);
      renameSync(temporary, join(this.path, name));
    });
  }

  /** Gets a file with a fixed name ready for `commit`. */
  async stage(name: string, content: Content): Promise<void> {
    if (!isInside(name)) throw new Error(`Cannot write ${name}: it is not a name within the export`);
    const digest = digester(name);
    async function* digested(): AsyncIterable<Uint8Array> {
      const whole = typeof content === 'string' ? Buffer.from(content) : content;
      for await (const piece of whole instanceof Uint8Array ? [whole] : whole) {
        digest.add(piece);
        yield piece;
      }
    }
    let temporary = '';
    if (this.mode === 'verify') for await (const piece of digested()) void piece;
    else temporary = await this.writing(name, () => this.writePending(digested()));
    this.digests[name] = digest.end();
    this.used.add(name);

    const path = join(this.path, name);
    if (this.mode !== 'force' && digestFile(path) === this.digests[name]) return;
    if (name !== RECORD) this.differs(name);
    if (statOf(path)?.isDirectory()) throw new Error(`Cannot write ${path}: it is a folder`);
    if (statOf(path) && !this.isOwn(name)) throw new Error(`Cannot write ${path}: a file that no bake wrote is there`);
    this.waiting.set(name, temporary);
  }

  /** Switches to the new export, its manifest last, then deletes what only earlier bakes used. */
  async commit(
    manifestOf: (files: string[]) => string,
    about: Pick<BakeRecord, 'from' | 'summary' | 'hullsKey'>,
  ): Promise<void> {
    const pages = new Set([...this.places.values()].flat().map(({ file }) => file));
    await this.stage(MANIFEST, manifestOf([...this.used, RECORD].filter((name) => !pages.has(name)).sort()));
    if (this.mode === 'verify') return;
    const places = Object.fromEntries([...this.places].sort(([a], [b]) => (a < b ? -1 : 1)));
    const record: BakeRecord = { gloam: BUILD, ...about, digests: this.digests, places };
    await this.stage(RECORD, `${JSON.stringify(record, null, 2)}\n`);

    const unused = [...this.listed, ...this.leftOver].filter((name) => !this.used.has(name));
    // All that needs space comes first: a disk that filled between two renames would leave a mixed export.
    await this.writing(PENDING, async () => this.makeWay([...this.waiting.keys()], unused));
    this.hasSwitched = true;
    // With no pause between the renames, the moment in which old and new files mix is as short as it can be.
    const isLast = (name: string): number => Number(name === MANIFEST);
    for (const [name, temporary] of [...this.waiting].sort(([a], [b]) => isLast(a) - isLast(b))) {
      try {
        renameSync(temporary, join(this.path, name));
      } catch (cause) {
        throw this.cannotWrite(name, cause);
      }
    }
    await this.remove(unused);
    await this.removePending();
  }

  /** Takes back what a failed or cancelled bake added. */
  async abandon(): Promise<void> {
    // Files that are already in place may name the new pages and art, so those stay for the next bake.
    if (this.mode === 'verify' || this.hasSwitched) return;
    await this.remove([...this.added]);
    if (this.leftOver.size === 0) await this.removePending();
  }

  private isOwn(name: string): boolean {
    // These names are common, so they are a bake's only beside another sign of one.
    const isExport = this.record.gloam !== undefined || statOf(join(this.path, MANIFEST)) !== undefined;
    if (isExport && (name === SCENE || name === MANIFEST || name === RECORD)) return true;
    return this.listed.has(name) || this.leftOver.has(name) || this.record.digests?.[name] !== undefined;
  }

  private differs(name: string): void {
    this.changed = true;
    if (this.mode !== 'verify') return;
    throw new StaleError(`${name} ${statOf(join(this.path, name)) ? 'would change' : 'is missing'}`);
  }

  private async writePending(content: Content): Promise<string> {
    mkdirSync(join(this.path, PENDING), { recursive: true });
    const temporary = join(this.path, PENDING, randomUUID());
    await writeFile(temporary, content, { flush: true });
    return temporary;
  }

  /** Journals the files that are about to come and go, and makes the folders of those that come. */
  private makeWay(coming: readonly string[], going: readonly string[] = []): void {
    appendToJournal(this.path, { files: [...coming, ...going] });
    for (const name of coming) mkdirSync(dirname(join(this.path, name)), { recursive: true });
  }

  private async writing<Result>(name: string, write: () => Promise<Result>): Promise<Result> {
    try {
      refuseLinks(this.path, dirname(name));
      return await write();
    } catch (cause) {
      throw this.cannotWrite(name, cause);
    }
  }

  private cannotWrite(name: string, cause: unknown): Error {
    return new Error(`Cannot write ${join(this.path, name)}: ${reasonOf(cause)}`, { cause });
  }

  private async remove(names: readonly string[]): Promise<void> {
    const within = names.filter((name) => !linkOnTheWay(this.path, dirname(name)));
    const files = within.map((name) => join(this.path, name)).filter((path) => statOf(path)?.isFile());
    await Promise.all(files.map((path) => rm(path, { force: true })));
  }

  private async removePending(): Promise<void> {
    if (statOf(join(this.path, PENDING))) await rm(join(this.path, PENDING), { recursive: true, force: true });
  }
}
