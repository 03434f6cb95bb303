// What an unfinished bake has done, so that the next one can go on from there and clear up after it.
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ManifestPage } from '../../../shared/bake/manifest';
import { readIfAble } from '../files';

/** In an export's folder while it is being written. It holds the journal, and files that are not in place yet. */
export const PENDING = '.gloam-pending';
const JOURNAL = 'journal';

export interface JournalEntry {
  /** Files of the bake's own that no manifest may list. They are entered before they are written. */
  readonly files?: readonly string[];
  /** Finished places, as in the record. */
  readonly places?: Readonly<Record<string, readonly ManifestPage[]>>;
}

export function appendToJournal(folder: string, entry: JournalEntry): void {
  mkdirSync(join(folder, PENDING), { recursive: true });
  // The break comes first, to end any line that was cut short.
  appendFileSync(join(folder, PENDING, JOURNAL), `\n${JSON.stringify(entry)}`);
}

export function readJournal(folder: string): JournalEntry[] {
  const lines =
    readIfAble(join(folder, PENDING, JOURNAL))
      ?.toString()
      .split('\n') ?? [];
  return lines.flatMap((line) => {
    try {
      return (JSON.parse(line) as JournalEntry | null) ?? [];
    } catch {
      return [];
    }
  });
}
