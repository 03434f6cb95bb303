import type { PageJob } from '../../../shared/bake/pages';
import { bakePng, type PagePng } from './encode';

export interface PagePool {
  run(job: PageJob): Promise<PagePng | undefined>;
  close(): Promise<void>;
}

/** Starting workers takes about as long as baking this many pages. */
const FEW_PAGES = 2;

export async function openPagePool(pages: number, jobs: number): Promise<PagePool> {
  if (pages <= FEW_PAGES) return { run: async (job) => bakePng(job), close: async () => {} };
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
