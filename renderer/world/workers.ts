import type { PageJob } from '../../shared/world/page-jobs';

/** A worker that starts when it is first asked, and takes one job at a time. */
export class WorldWorker {
  private worker: Worker | undefined;

  /** Rejects if the worker cannot start, as where a page's policy forbids it. */
  ask<Result>(job: PageJob | 'materials'): Promise<Result> {
    return new Promise((resolve, reject) => {
      const worker = (this.worker ??= new Worker(new URL('./page-worker.ts', import.meta.url), { type: 'module' }));
      worker.onmessage = ({ data }: MessageEvent<Result>) => resolve(data);
      worker.onerror = () => reject(new Error("The world's worker failed."));
      worker.postMessage(job);
    });
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
