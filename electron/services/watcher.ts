import { unwatchFile, watchFile } from 'node:fs';

interface Group {
  readonly paths: Set<string>;
  readonly listener: (now: { mtimeMs: number }, before: { mtimeMs: number }) => void;
  stop(): void;
}

/**
 * Watches files by polling, which unlike the system's events follows a path through renames, deleted folders and
 * network drives. A change is reported once the files have stood still for a poll, so a half-written one is not.
 */
export class FileWatcher {
  private readonly groups = new Map<string, Group>();

  constructor(private readonly pollMilliseconds = 300) {}

  /** Replaces any earlier watch with the same key. */
  watch(key: string, path: string, onChange: () => void): void {
    this.groups.get(key)?.stop();
    this.add(key, path, onChange);
  }

  /** Adds a file to those under a key, which report together through the first `onChange` given. */
  add(key: string, path: string, onChange: () => void): void {
    const { paths, listener } = this.groups.get(key) ?? this.start(key, onChange);
    if (paths.has(path)) return;
    paths.add(path);
    watchFile(path, { interval: this.pollMilliseconds, persistent: false }, listener);
  }

  close(): void {
    for (const group of this.groups.values()) group.stop();
  }

  private start(key: string, onChange: () => void): Group {
    const paths = new Set<string>();
    let timer: NodeJS.Timeout | undefined;
    const listener: Group['listener'] = (now, before) => {
      // A missing file is reported once as watching starts.
      if (now.mtimeMs === 0 && before.mtimeMs === 0) return;
      clearTimeout(timer);
      timer = setTimeout(onChange, 1.5 * this.pollMilliseconds);
    };
    const stop = (): void => {
      clearTimeout(timer);
      for (const path of paths) unwatchFile(path, listener);
      this.groups.delete(key);
    };
    const group = { paths, listener, stop };
    this.groups.set(key, group);
    return group;
  }
}
