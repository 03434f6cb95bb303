import type { ScriptTime } from './trial';

export interface Row {
  readonly measure: string;
  readonly gloam: string;
  readonly peer: string;
  readonly result: string;
  readonly target: string;
  readonly met: boolean;
}

export const FRAME_AT_60_HZ = 1000 / 60;
/** How much more work on a large level may cost than on a small one, and be "about the same". */
export const ABOUT = 1.5;

export const figure = (value: number): string =>
  value.toLocaleString('en', value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

const ms = (value: number): string => `${figure(value)} ms`;

/** A time that must be at least `times` as fast as Godot's frame. */
export const fasterThanGodot = (measure: string, time: number, godot: number, times: number): Row => ({
  measure,
  gloam: ms(time),
  peer: `Godot 3 frame, ${ms(godot)}`,
  result: `${figure(godot / time)}× as fast`,
  target: `≥ ${times}×`,
  met: godot / time >= times,
});

/** A time that may be at most `times` another. */
export const withinTimes = (measure: string, time: number, peer: string, peerTime: number, times: number): Row => ({
  measure,
  gloam: ms(time),
  peer: `${peer}, ${ms(peerTime)}`,
  result: `${figure(time / peerTime)}× as long`,
  target: `≤ ${times}×`,
  met: time / peerTime <= times,
});

/** Script that may take at most a share of a 60 Hz frame. */
export const shareOfFrame = (measure: string, { running, elapsed }: ScriptTime, share: number): Row => ({
  ...withinTimes(measure, running, '60 Hz frame', FRAME_AT_60_HZ, share),
  gloam: `${ms(running)} (${figure(elapsed)} elapsed)`,
});

export const underMs = (measure: string, time: number, limit: number): Row => ({
  measure,
  gloam: ms(time),
  peer: '',
  result: '',
  target: `< ${ms(limit)}`,
  met: time < limit,
});

export const underMegabytes = (measure: string, megabytes: number, limit: number): Row => ({
  measure,
  gloam: `${figure(megabytes)} MB`,
  peer: '',
  result: '',
  target: `< ${limit} MB`,
  met: megabytes < limit,
});

/** An aligned Markdown table. */
export function formatTable(rows: readonly Row[]): string {
  const head = ['Measure', 'Gloam', 'Beside', 'Result', 'Target', 'Met'];
  const body = rows.map((row) => [row.measure, row.gloam, row.peer, row.result, row.target, row.met ? 'yes' : 'NO']);
  const widths = head.map((title, i) => Math.max(title.length, ...body.map((cells) => cells[i].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}
