import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { Tinypool } from 'tinypool';
import { PAGE_SIZE, type PageJob } from '../../../shared/bake/pages';
import type { SunJob } from '../../../shared/bake/sun/job';
import type { TotalJob } from '../../../shared/bake/total';
import { unpacked } from '../installation';
import type { Deflate, PagePng } from './encode';

/** Bakes one page at a time. Its bytes are valid until the next call. */
type Lane = (job: PageJob | SunJob) => Promise<PagePng | undefined>;

export interface Bakers {
  readonly openLane: () => Lane;
  readonly total: (job: TotalJob) => Promise<Float32Array>;
  /** How many pages to have under way at once. */
  readonly lanes: number;
}

/** Chooses how to bake this many places. */
export type PageBakers = (places: number) => Promise<Bakers>;

/** Each worker has its own heap and buffers, so a machine with many cores does not use them all unless asked to. */
const DEFAULT_MAX_JOBS = 6;
/** Starting workers takes about as long as baking this many pages. */
const FEW_PAGES = 2;
/** One page baking, one waiting and one being written. */
const LANES_PER_THREAD = 3;
/** More than a page that does not compress at all. Only the part that is written to takes memory. */
const LANE_BYTES = 4 * PAGE_SIZE ** 2;

/** One of Node's own threads deflates a page while the next is baked. */
const deflateAside: Deflate = (rows, options) => promisify(deflate)(rows.slice(), options);

export const inThisThread: PageBakers = async () => {
  const { bakePng, totalOf } = await import('./encode');
  return { openLane: () => (job) => bakePng(job, deflateAside), total: totalOf, lanes: LANES_PER_THREAD };
};

/** Its workers start from a file beside its own, which must be a real one too. */
function loadTinypool(): Promise<typeof import('tinypool')> {
  return import(/* @vite-ignore */ unpacked(new URL(import.meta.resolve('tinypool'))).href);
}

/** The workers of a whole run, which bake single pages or whole levels. They start when first needed. */
export class BakePool {
  private workers: Promise<Tinypool> | undefined;

  constructor(readonly jobs = Math.min(availableParallelism(), DEFAULT_MAX_JOBS)) {}

  readonly bakers: PageBakers = async (places) => {
    if (places <= FEW_PAGES && !this.workers) return inThisThread(places);
    const workers = await this.start(places);
    return {
      openLane() {
        const room = new Uint8Array(new SharedArrayBuffer(LANE_BYTES));
        return (job) => workers.run({ job, room }, { name: 'page' });
      },
      total: (job) => workers.run(job, { name: 'total' }),
      lanes: this.jobs * LANES_PER_THREAD,
    };
  };

  /** Starts workers for this many tasks. More join as they are needed. */
  start(tasks: number): Promise<Tinypool> {
    return (this.workers ??= loadTinypool().then(
      ({ Tinypool }) =>
        new Tinypool({
          filename: unpacked(new URL('bake-worker.js', import.meta.url)).href,
          minThreads: Math.min(this.jobs, tasks),
          maxThreads: this.jobs,
          idleTimeout: 10_000,
          // The next task is already in a worker when it finishes one, or waits for the disk.
          concurrentTasksPerWorker: 2,
        }),
    ));
  }

  /** `Task` is the type of the function that `worker.ts` exports under this name. */
  async run<Task extends (argument: never) => unknown>(
    name: string,
    argument: Parameters<Task>[0],
  ): Promise<Awaited<ReturnType<Task>>> {
    return (await this.start(1)).run(argument, { name });
  }

  async close(): Promise<void> {
    await (await this.workers)?.destroy();
  }
}
