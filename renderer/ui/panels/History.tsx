import type { ReactElement } from 'react';
import { historyLabels } from '../../editor/history';
import { releaseFocus } from '../Button';
import { useEditorState, useSession } from '../context';
import { VirtualList } from '../VirtualList';

/** Every step that can be undone or redone, oldest first. A click goes to the scene as it was after that step. */
export function History(): ReactElement {
  const { editor } = useSession();
  const past = useEditorState((state) => state.past);
  const future = useEditorState((state) => state.future);
  const labels = historyLabels({ past, future });
  const steps = labels.length === 0 ? [] : ['Start', ...labels].map((label, step) => ({ label, step }));
  return (
    <VirtualList
      items={steps}
      reveal={past.length}
      empty="Each change is listed here. Click one to go back to it."
      render={({ label, step }) => (
        <div className={`row ${step === past.length ? 'selected' : ''} ${step > past.length ? 'off' : ''}`}>
          <button
            className="row-main"
            aria-current={step === past.length && 'step'}
            onClick={(event) => {
              releaseFocus(event);
              editor.jumpTo(step);
            }}
          >
            <span className="ellipsis">{label}</span>
          </button>
        </div>
      )}
    />
  );
}
