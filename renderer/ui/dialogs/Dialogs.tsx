import type { ReactElement } from 'react';
import { useSessionState } from '../context';
import { ExportDialog } from '../files/ExportDialog';
import { FilePicker } from './FilePicker';
import { QuestionDialog } from './QuestionDialog';

export function Dialogs(): ReactElement | null {
  const dialog = useSessionState((state) => state.dialog);
  if (!dialog) return null;
  switch (dialog.kind) {
    case 'question':
      return <QuestionDialog key={dialog.question.title} {...dialog} />;
    case 'export':
      return <ExportDialog {...dialog} />;
    case 'picker':
      return <FilePicker key={dialog.request.purpose} {...dialog} />;
  }
}
