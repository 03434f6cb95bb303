// The pages in memory. They are only a cache of the land: edits and their undo live in the scene.
import { owns, type Box } from '../geometry/box';
import { changedChunks, type TerrainChunk } from '../scene/terrain-chunks';
import { CHUNK_METRES, type Ground } from './ground';
import { shapeOf, type Land } from './land';
import {
  cellOf,
  makePage,
  PAGE_METRES,
  pageBox,
  pageBytes,
  pageGround,
  pageName,
  pagesIn,
  type Page,
  type PageKey,
} from './page';
import type { Placement } from './placements';

/** Makes pages elsewhere, such as on workers. */
export interface PageMaker {
  /** How many it may be asked for at once. */
  readonly slots: number;
  make(land: Land, key: PageKey): Promise<Page>;
}

export interface BookOptions {
  readonly maker?: PageMaker | undefined;
  /** A page from the maker has arrived. */
  readonly onPage?: ((page: Page) => void) | undefined;
  /** A page was evicted or replaced: free what was built from it. */
  readonly onFree?: ((page: Page) => void) | undefined;
  readonly maxBytes?: number | undefined;
  readonly maxIdleSeconds?: number | undefined;
}

interface Entry {
  readonly page: Page;
  readonly ground: Ground;
  /** Made from an earlier land. It is shown until its successor arrives. */
  stale: boolean;
  usedAt: number;
}

/** As many pages as meet at a corner. */
const RECENT = 4;

/** Whether a chunk can change a page. Its margin holds the apron of heights, and the slopes under its trees. */
export function reaches({ x, y }: TerrainChunk, key: PageKey): boolean {
  const { minX, minY, maxX, maxY } = pageBox(key);
  const margin = 2 * cellOf(key.level);
  const overlaps = (at: number, from: number, to: number): boolean =>
    at * CHUNK_METRES <= to + margin && (at + 1) * CHUNK_METRES >= from - margin;
  return overlaps(x, minX, maxX) && overlaps(y, minY, maxY);
}

/** Tells which pages differ between two lands. */
function differences(before: Land, after: Land): (key: PageKey) => boolean {
  if (before.heightmap !== after.heightmap || shapeOf(before.terrain) !== shapeOf(after.terrain)) return () => true;
  const changed = changedChunks(before.terrain.edits, after.terrain.edits);
  return (key) => changed.some((chunk) => reaches(chunk, key));
}

export class PageBook implements Ground {
  /** The least recently used first. */
  private readonly entries = new Map<string, Entry>();
  private readonly making = new Set<string>();
  private wanted: readonly PageKey[] = [];
  private now = 0;
  private held = 0;
  private recent: readonly Entry[] = [];
  private makerFailed = false;

  constructor(
    private current: Land,
    private readonly options: BookOptions = {},
  ) {}

  get land(): Land {
    return this.current;
  }

  get bytes(): number {
    return this.held;
  }

  /** Whether every page that `want` last named is here and up to date. */
  get settled(): boolean {
    return this.wanted.every((key) => this.isFresh(key));
  }

  /** Marks the pages that the new land changes. */
  setLand(land: Land): void {
    if (land === this.current) return;
    const differs = differences(this.current, land);
    for (const entry of this.entries.values()) entry.stale ||= differs(entry.page);
    this.current = land;
  }

  /** Finds a page, or makes it on this thread. */
  page(key: PageKey): Page {
    return this.entry(key).page;
  }

  /**
   * For a frame: returns those of the pages that are here, even if out of date, and orders the rest from the maker,
   * in the order given. Without a maker they are made at once. Other pages are freed as they age; these never are.
   */
  want(keys: readonly PageKey[], seconds: number): Page[] {
    this.now = seconds;
    this.wanted = keys;
    const pages = keys.flatMap((key) => {
      const entry = this.options.maker && !this.makerFailed ? this.touch(key) : this.entry(key);
      return entry ? [entry.page] : [];
    });
    this.order();
    this.evict();
    return pages;
  }

  /** Each tree keeps its identity while its page lives. Missing pages are made on this thread. */
  treesIn(box: Box): Placement[] {
    return pagesIn(box)
      .flatMap((key) => this.page(key).trees)
      .filter(({ position }) => owns(box, position));
  }

  /** Frees every page, and drops those on their way. */
  clear(): void {
    this.wanted = [];
    for (const name of this.entries.keys()) this.free(name);
  }

  readonly heightAt: Ground['heightAt'] = (x, y) => this.groundAt(x, y).heightAt(x, y);
  readonly slopeAt: Ground['slopeAt'] = (x, y) => this.groundAt(x, y).slopeAt(x, y);
  readonly weightsAt: Ground['weightsAt'] = (x, y) => this.groundAt(x, y).weightsAt(x, y);

  /** With a maker, a query must not stall a frame, so where its page is missing the land itself answers. */
  private groundAt(atX: number, atY: number): Ground {
    const x = Math.floor(atX / PAGE_METRES);
    const y = Math.floor(atY / PAGE_METRES);
    // Birds and props ask by the hundred among a few pages, and a page's name takes longer to make than the answer.
    for (const { page, stale, ground } of this.recent) if (page.x === x && page.y === y && !stale) return ground;
    const key = { x, y, level: 0 };
    if (this.options.maker && !this.isFresh(key)) return this.current;
    const entry = this.entry(key);
    this.recent = [entry, ...this.recent.slice(0, RECENT - 1)];
    return entry.ground;
  }

  private isFresh(key: PageKey): boolean {
    return this.entries.get(pageName(key))?.stale === false;
  }

  private touch(key: PageKey): Entry | undefined {
    const name = pageName(key);
    const entry = this.entries.get(name);
    if (!entry) return undefined;
    entry.usedAt = this.now;
    this.entries.delete(name);
    this.entries.set(name, entry);
    return entry;
  }

  private entry(key: PageKey): Entry {
    const found = this.touch(key);
    return found && !found.stale ? found : this.store(makePage(this.current, key), false);
  }

  private store(page: Page, stale: boolean): Entry {
    const entry = { page, ground: pageGround(page), stale, usedAt: this.now };
    this.free(pageName(page));
    this.held += pageBytes(page);
    this.evict();
    this.entries.set(pageName(page), entry);
    return entry;
  }

  private order(): void {
    const { maker, onPage } = this.options;
    if (!maker || this.makerFailed) return;
    for (const key of this.wanted) {
      if (this.making.size >= maker.slots) return;
      const name = pageName(key);
      if (this.isFresh(key) || this.making.has(name)) continue;
      this.making.add(name);
      const land = this.current;
      const arrive = (made: Page | undefined): void => {
        this.making.delete(name);
        // A maker that fails, as a worker that cannot start does, leaves the work to this thread.
        if (!made) this.makerFailed = true;
        if (this.wanted.length === 0) return;
        // During a stroke each page is a little behind when it arrives, but newer than the one on screen.
        if (made && !this.isFresh(key)) this.store(made, differences(land, this.current)(key));
        const page = made ?? this.page(key);
        this.order();
        onPage?.(page);
      };
      maker.make(land, key).then(arrive, () => arrive(undefined));
    }
  }

  private evict(): void {
    const { maxBytes = 96 * 2 ** 20, maxIdleSeconds = 30 } = this.options;
    let kept: Set<string> | undefined;
    for (const [name, { usedAt }] of this.entries) {
      if (this.held <= maxBytes && this.now - usedAt <= maxIdleSeconds) return;
      if (!(kept ??= new Set(this.wanted.map(pageName))).has(name)) this.free(name);
    }
  }

  private free(name: string): void {
    const entry = this.entries.get(name);
    if (!entry) return;
    this.entries.delete(name);
    this.held -= pageBytes(entry.page);
    this.recent = this.recent.filter((other) => other !== entry);
    this.options.onFree?.(entry.page);
  }
}
