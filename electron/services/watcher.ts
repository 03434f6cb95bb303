import { unwatchFile, watchFile } from 'node:fs';

const POLL_MILLISECONDS = 300;

/**
 * Watches files by polling, which unlike the system's events follows a path through renames, deleted folders and
 * network drives. A change is reported once the file has stood still for a poll, so a half-written one is not.
 */
export class FileWatcher {
  private readonly stops = new Map<string, () => void>();

  /** Replaces any earlier watch with the same key. */
  watch(key: string, path: string, onChange: () => void): void {
    this.stops.get(key)?.();
    let timer: NodeJS.Timeout | undefined;
    const listener = (now: { mtimeMs: number }, before: { mtimeMs: number }): void => {
      // A missing file is reported once as watching starts.
      if (now.mtimeMs === 0 && before.mtimeMs === 0) return;
      clearTimeout(timer);
      timer = setTimeout(onChange, 1.5 * POLL_MILLISECONDS);
    };
    watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, listener);
    this.stops.set(key, () => {
      clearTimeout(timer);
      unwatchFile(path, listener);
    });
  }

  close(): void {
    for (const stop of this.stops.values()) stop();
    this.stops.clear();
  }
}
