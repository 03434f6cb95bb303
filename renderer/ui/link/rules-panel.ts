import { createStore } from 'zustand/vanilla';
import type { Session } from '../session';

/** The document whose rules are shown, so that opening another closes them. */
export const rulesPanel = createStore<{ documentId?: string }>(() => ({}));

export function openRules({ editor, store }: Session): void {
  editor.interrupt();
  editor.select([]);
  rulesPanel.setState({ documentId: store.getState().document.id });
}

export const closeRules = (): void => rulesPanel.setState({}, true);
