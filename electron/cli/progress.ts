const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export interface ProgressBar {
  update(done: number, total: number, label: string): void;
  clear(): void;
}

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>;

/** A one-line bar. It writes nothing unless `terminal` is a TTY, so that logs stay clean. */
export function progressBar(terminal: Terminal): ProgressBar {
  const show = (line: string): void => {
    // A line that wrapped could not be erased.
    if (terminal.isTTY) terminal.write(CLEAR_LINE + line.slice(0, (terminal.columns || 80) - 1));
  };
  return {
    update(done, total, label) {
      const filled = Math.round((BAR_WIDTH * done) / Math.max(total, 1));
      show(`${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${done}/${total} ${label}`);
    },
    clear: () => show(''),
  };
}
