// Reads script time from Chromium's own trace, which tells the time that a thread ran from the time that it waited.
import type { Page } from 'playwright-core';
import type { ScriptTime, Stamp } from './trial';

/** Times are in microseconds. `tts` and `tdur` count only those in which the thread had a core. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tts?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly message?: Stamp } };
}

const SCRIPT = new Set(['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'MinorGC', 'MajorGC']);
/** The event that `console.timeStamp()` leaves. */
const STAMP = 'TimeStamp';

/** What the page's own thread does during `action`, in order. A stamp tells it from the workers. */
export async function traceThread<Result>(
  page: Page,
  action: () => Promise<Result>,
): Promise<{ events: TraceEvent[]; result: Result }> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace.');
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await page.evaluate('console.timeStamp()');
  const result = await action();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const stamp = traceEvents.find(({ name }) => name === STAMP);
  if (!stamp) throw new Error('The trace shows nothing of the page.');
  const events = traceEvents
    .filter(({ pid, tid }) => pid === stamp.pid && tid === stamp.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  return { events, result };
}

/** The total of the outermost calls into script. */
export function scriptIn(events: readonly TraceEvent[]): ScriptTime {
  let [running, elapsed, end] = [0, 0, 0];
  for (const { name, ts, dur = 0, tdur = dur } of events) {
    if (!SCRIPT.has(name) || ts < end) continue;
    end = ts + dur;
    running += tdur / 1000;
    elapsed += dur / 1000;
  }
  return { running, elapsed };
}

/** The time of each frame that the page stamped. */
export function framesIn(events: readonly TraceEvent[]): ScriptTime[] {
  const frames: ScriptTime[] = [];
  let [running, elapsed] = [0, 0];
  for (const { name, ts, tts = ts, args } of events) {
    const stamp = name === STAMP ? args?.data?.message : undefined;
    if (stamp === 'frame') {
      frames.push({ running: running / 1000, elapsed: elapsed / 1000 });
      running = elapsed = 0;
    } else if (stamp) {
      const sign = stamp === 'start' ? -1 : 1;
      running += sign * tts;
      elapsed += sign * ts;
    }
  }
  return frames;
}
