import type { FileEvent } from '../../shared/host/host';
import type { InTurn } from './turns';
import { FileWatcher } from './watcher';

type Listener = (event: FileEvent) => void;

/** Tells the pages that show a document of outside changes to its files. */
export class FileEvents {
  private readonly watcher = new FileWatcher();
  private readonly listeners = new Set<Listener>();
  /** What happened while no page was listening yet. */
  private readonly missed = new Map<string, FileEvent>();

  /** `inTurn` is the queue of the document's own writes, which a change must not be judged in the middle of. */
  constructor(private readonly inTurn: InTurn) {}

  /** Returns a function that stops, and says whether that was the last listener. */
  listen(listener: Listener): () => boolean {
    this.listeners.add(listener);
    for (const event of this.missed.values()) listener(event);
    this.missed.clear();
    return () => this.listeners.delete(listener) && this.listeners.size === 0;
  }

  /** Replaces any earlier watch for the same event. */
  watch(event: FileEvent, path: string, isNews = async () => true): void {
    this.watcher.watch(JSON.stringify(event), path, () => this.tellIf(event, isNews));
  }

  watchFolder(folder: string): void {
    this.watcher.add('folder', folder, () => this.tell({ type: 'folder' }));
  }

  tell(event: FileEvent): void {
    if (this.listeners.size === 0) this.missed.set(JSON.stringify(event), event);
    for (const listener of this.listeners) listener(event);
  }

  tellIf(event: FileEvent, isNews: () => Promise<boolean>): void {
    // A file that cannot be read now is reported by the next save.
    void this.inTurn(isNews)
      .catch(() => false)
      .then((news) => news && this.tell(event));
  }

  close(): void {
    this.watcher.close();
  }
}
