import './export.css';
import { Progress } from 'radix-ui';
import type { ReactElement } from 'react';
import { useSessionState } from '../context';
import { count } from '../wording';

export function ExportProgress(): ReactElement | null {
  const exporting = useSessionState((state) => state.exporting);
  if (!exporting) return null;
  const { done, total, cancel } = exporting;
  const percent = total === 0 ? 0 : (100 * done) / total;
  return (
    <section className="export-progress" aria-label="Export">
      <p>
        Exporting <span className="muted">{total === 0 ? '…' : `${done} of ${count(total, 'page')}`}</span>
      </p>
      <button className="button" onClick={cancel}>
        Cancel
      </button>
      <Progress.Root className="export-bar" value={percent} aria-label="Pages baked">
        <Progress.Indicator style={{ width: `${percent}%` }} />
      </Progress.Root>
    </section>
  );
}
