// Watches the page's workers from outside. Import it before any is started.
import type { Stamp } from '../trial';

export const stamp = (mark: Stamp): void => console.timeStamp(mark);

/** Jobs that have been sent and not yet answered. */
let pending = 0;
let onIdle: (() => void) | undefined;

globalThis.Worker = class extends Worker {
  constructor(...args: ConstructorParameters<typeof Worker>) {
    super(...args);
    this.addEventListener('message', () => stamp('start'));
    // Added after the owner's listener. Promises run between one listener and the next.
    queueMicrotask(() =>
      this.addEventListener('message', () => {
        stamp('stop');
        if (--pending === 0) onIdle?.();
      }),
    );
  }

  override postMessage(job: unknown): void {
    pending++;
    super.postMessage(job);
  }
};

export const workersIdle = (): Promise<void> =>
  pending === 0 ? Promise.resolve() : new Promise((resolve) => (onIdle = resolve));
