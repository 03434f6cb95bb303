import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { PageJob } from '../../../shared/bake/pages';
import { bakePng, type Deflate, type PagePng } from './encode';

export interface PagePool {
  run(job: PageJob): Promise<PagePng | undefined>;
  close(): Promise<void>;
}

/** Starting workers takes about as long as baking this many pages. */
const FEW_PAGES = 2;

/** Without workers, one of Node's own threads deflates a page while the next is baked. */
const deflateAside: Deflate = (rows, options) => promisify(deflate)(rows.slice(), options);

export async function openPagePool(pages: number, jobs: number): Promise<PagePool> {
  if (pages <= FEW_PAGES) return { run: (job) => bakePng(job, deflateAside), close: async () => {} };
  const { Tinypool } = await import('tinypool');
  const threads = Math.min(jobs, pages);
  const pool = new Tinypool({
    filename: new URL('bake-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // The next page is already waiting in a worker when it finishes one.
    concurrentTasksPerWorker: 2,
  });
  return { run: (job) => pool.run(job), close: () => pool.destroy() };
}
