import { shallow } from 'zustand/vanilla/shallow';
import type { LitScene } from '../../../shared/check/check';
import type { Problem } from '../../../shared/check/problem';
import type { Batch, CheckMessage } from './check-worker';

/** Lights, and hulls, sent between two frames. Copying a large level at once would freeze the page. */
const BATCH = 1000;

/** Checks lighting on a worker, one scene at a time. */
export class BackgroundCheck {
  private readonly worker = new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
  private readonly sent: Batch[] = [];

  async run({ origin, size, lighting, groups, lights, hulls }: LitScene): Promise<Problem[]> {
    const answer = new Promise<Problem[]>((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<Problem[]>) => resolve(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message || 'The checker could not start.'));
      };
    });
    const batches = Math.ceil(Math.max(lights.length, hulls.length) / BATCH);
    this.sent.splice(batches);
    for (let index = 0; index < batches; index++) {
      const range = [index * BATCH, (index + 1) * BATCH];
      const batch = { index, lights: lights.slice(...range), hulls: hulls.slice(...range) };
      const known = this.sent.at(index);
      if (known && shallow(known.lights, batch.lights) && shallow(known.hulls, batch.hulls)) continue;
      this.sent[index] = batch;
      this.post(batch);
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.post({ batches, settings: { origin, size, lighting, groups } });
    return answer;
  }

  destroy(): void {
    this.worker.terminate();
  }

  private post(message: CheckMessage): void {
    this.worker.postMessage(message);
  }
}
