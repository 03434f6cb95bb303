// Watches the page's workers from outside. Import it before any is started.

let messageMs = 0;
/** Jobs that have been sent and not yet answered. */
let pending = 0;
let onIdle: (() => void) | undefined;

globalThis.Worker = class extends Worker {
  constructor(...args: ConstructorParameters<typeof Worker>) {
    super(...args);
    let start = 0;
    this.addEventListener('message', () => (start = performance.now()));
    // Added after the owner's listener. Promises run between one listener and the next.
    queueMicrotask(() =>
      this.addEventListener('message', () => {
        messageMs += performance.now() - start;
        if (--pending === 0) onIdle?.();
      }),
    );
  }

  override postMessage(job: unknown): void {
    pending++;
    super.postMessage(job);
  }
};

/** The time spent on messages from workers, with all that they resolve, since this was last asked. */
export function takeMessageTime(): number {
  const taken = messageMs;
  messageMs = 0;
  return taken;
}

export const workersIdle = (): Promise<void> =>
  pending === 0 ? Promise.resolve() : new Promise((resolve) => (onIdle = resolve));
