import { createContext, useContext } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { memoised } from '../../shared/scene/memo';
import type { Editor } from '../editor/editor';
import type { EditorState } from '../editor/state';
import type { Session, SessionState } from './session';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession needs a SessionContext above it');
  return session;
}

/** Only the canvas shows these. They change at each move of the pointer, which must not run every panel's selectors. */
const CANVAS_ONLY = ['pointer', 'hover', 'snapMark'] as const;
type PanelStore = Pick<StoreApi<EditorState>, 'getState' | 'getInitialState' | 'subscribe'>;

const panelStore = memoised((editor: Editor): PanelStore => {
  const { store } = editor;
  const keys = (Object.keys(store.getState()) as (keyof EditorState)[]).filter(
    (key) => !CANVAS_ONLY.some((other) => other === key),
  );
  const listeners = new Set<Parameters<PanelStore['subscribe']>[0]>();
  let told = { state: store.getState(), busy: editor.isBusy() };
  let due = false;

  function tell(): void {
    due = false;
    const before = told;
    // A tool's own state is not in the store, but commands are enabled by it.
    const { state, busy } = (told = { state: store.getState(), busy: editor.isBusy() });
    if (busy === before.busy && keys.every((key) => state[key] === before.state[key])) return;
    for (const listener of listeners) listener(state, before.state);
  }

  // One action changes the store several times, and the panels need only the outcome.
  store.subscribe(() => {
    if (!due) queueMicrotask(tell);
    due = true;
  });
  return {
    ...store,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  };
});

export function useEditorState<T>(select: (state: EditorState) => T): T {
  return useStore(panelStore(useSession().editor), select);
}

export function useSessionState<T>(select: (state: SessionState) => T): T {
  return useStore(useSession().store, select);
}
