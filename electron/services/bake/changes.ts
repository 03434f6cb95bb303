import { setTimeout as sleep } from 'node:timers/promises';
import type { Input } from '../inputs';
import { type Sources, stampOf } from './sources';

const POLL_MILLISECONDS = 250;

/** What tells one input from another between polls. A scene's name changes when a namesake comes or goes. */
export const identityOf = (input: Input): string => JSON.stringify(input);

/**
 * Waits for inputs that are new, or whose sources differ from those of their last bake. They are given once their files
 * have stood still for a poll, so that a half-written one is not read.
 */
export async function nextChanges(
  find: () => Promise<Input[]>,
  lastSources: (input: Input) => Sources | undefined,
): Promise<{ inputs: Input[]; changed: Input[] }> {
  for (let before = ''; ; await sleep(POLL_MILLISECONDS)) {
    const inputs = await find();
    const stamps = new Map<string, string>();
    const stampNow = (path: string): string => stamps.get(path) ?? (stamps.set(path, stampOf(path)), stampNow(path));
    const pathsOf = (input: Input): string[] => [input.path, ...(lastSources(input)?.keys() ?? [])];
    const changed = inputs.filter((input) => {
      const sources = lastSources(input);
      return !sources || [...sources].some(([path, { stamp }]) => stampNow(path) !== stamp);
    });
    const now = JSON.stringify(changed.map((input) => [input, pathsOf(input).map(stampNow)]));
    if (changed.length > 0 && now === before) return { inputs, changed };
    before = now;
  }
}
