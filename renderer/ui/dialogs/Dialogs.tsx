import { Progress } from 'radix-ui';
import type { ReactElement } from 'react';
import { useSessionState } from '../context';
import type { Dialog } from '../session';
import { count } from '../wording';
import { FilePicker } from './FilePicker';
import { Modal } from './Modal';
import { QuestionDialog } from './QuestionDialog';

function ExportDialog({ done, total, cancel }: Extract<Dialog, { kind: 'export' }>): ReactElement {
  const percent = total === 0 ? 0 : (100 * done) / total;
  return (
    <Modal title="Baking the lightmap" onDismiss={cancel}>
      <Progress.Root className="progress" value={percent}>
        <Progress.Indicator style={{ width: `${percent}%` }} />
      </Progress.Root>
      <div className="dialog-line">
        <p className="muted spacer">{total === 0 ? 'Starting…' : `${done} of ${count(total, 'page')}`}</p>
        <button className="button" onClick={cancel}>
          Cancel
        </button>
      </div>
    </Modal>
  );
}

export function Dialogs(): ReactElement | null {
  const dialog = useSessionState((state) => state.dialog);
  if (!dialog) return null;
  switch (dialog.kind) {
    case 'question':
      return <QuestionDialog key={dialog.question.title} {...dialog} />;
    case 'picker':
      return <FilePicker key={dialog.request.purpose} {...dialog} />;
    case 'export':
      return <ExportDialog {...dialog} />;
  }
}
