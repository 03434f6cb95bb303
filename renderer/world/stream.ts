// The pages that a renderer draws. A frame asks for them piecemeal, and orders what was missing when it ends.
import { boxNear, overlaps, type Box } from '../../shared/geometry/box';
import { clamp } from '../../shared/geometry/scalar';
import type { Terrain } from '../../shared/scene/schema';
import { PageBook } from '../../shared/world/book';
import type { Heightmap } from '../../shared/world/heightmap';
import { createLand } from '../../shared/world/land';
import { pageBox, pageName, type Page, type PageKey } from '../../shared/world/page';
import { pageMaker } from '../../shared/world/page-jobs';
import { childrenOf, parentOf } from './page-choice';
import { WorldWorker } from './workers';

const MOST_WORKERS = 4;
/** A page on the GPU takes twice what the book counts. */
const BOOK_BYTES = 48 * 2 ** 20;

export class PageStream {
  private book: PageBook | undefined;
  /** What the book holds, to look at without ordering anything. */
  private readonly present = new Map<string, Page>();
  private readonly asked = new Map<string, PageKey>();
  private readonly workers = Array.from(
    { length: clamp(navigator.hardwareConcurrency - 1, 1, MOST_WORKERS) },
    () => new WorldWorker(),
  );
  private progressive = false;

  constructor(private readonly onFree: (page: Page) => void) {}

  readonly heightAt = (x: number, y: number): number => this.book?.heightAt(x, y) ?? 0;

  /** Starts a frame. Unless it is progressive, pages are made on this thread as they are asked for. */
  begin(terrain: Terrain | undefined, heightmap: Heightmap | undefined, progressive: boolean): void {
    this.progressive = progressive;
    this.asked.clear();
    if (!terrain) return this.destroy();
    if (this.book?.land.terrain === terrain && this.book.land.heightmap === heightmap) return;
    const land = createLand(terrain, heightmap);
    this.book ??= new PageBook(land, {
      maxBytes: BOOK_BYTES,
      maker: pageMaker(this.workers.map((worker) => (job) => worker.ask<Page>(job))),
      onPage: (page) => this.present.set(pageName(page), page),
      onFree: (page) => {
        this.present.delete(pageName(page));
        this.onFree(page);
      },
    });
    this.book.setLand(land);
  }

  /** Pages of another level stand in for those that have not arrived. No two of the result overlap. */
  pagesFor(keys: readonly PageKey[]): Page[] {
    const { book } = this;
    if (!book) return [];
    this.expect(keys);
    if (!this.progressive) return keys.map((key) => book.page(key));
    const found = keys.map((key) => this.present.get(pageName(key)));
    if (found.every((page) => page !== undefined)) return found;
    const pages = [...new Set(keys.flatMap((key, i) => found[i] ?? this.standInsFor(key)))];
    const isWithin = (page: Page, other: Page): boolean =>
      other.level > page.level && overlaps(pageBox(other), middleOf(page));
    return pages.filter((page) => !pages.some((other) => isWithin(page, other)));
  }

  /** Has pages made that may soon be needed. */
  expect(keys: readonly PageKey[]): void {
    for (const key of keys) this.asked.set(pageName(key), key);
  }

  /** Ends a frame, and says whether all that it asked for is here and up to date. */
  end(): boolean {
    const pages = this.book?.want([...this.asked.values()], performance.now() / 1000) ?? [];
    const before = pages.every((page) => this.present.get(pageName(page)) === page);
    for (const page of pages) this.present.set(pageName(page), page);
    return !this.progressive || (before && this.book?.settled !== false);
  }

  destroy(): void {
    this.book?.clear();
    this.book = undefined;
    for (const worker of this.workers) worker.close();
  }

  private standInsFor(key: PageKey): Page[] {
    const at = (other: PageKey): Page | undefined => this.present.get(pageName(other));
    const coarser = at(parentOf(key)) ?? at(parentOf(parentOf(key)));
    return coarser ? [coarser] : childrenOf(key).flatMap((child) => at(child) ?? []);
  }
}

function middleOf(page: Page): Box {
  const { minX, maxX, minY, maxY } = pageBox(page);
  return boxNear([(minX + maxX) / 2, (minY + maxY) / 2]);
}
