import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { EditorState } from '../editor/state';
import type { Session, SessionState } from './session';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession needs a SessionContext above it');
  return session;
}

export function useEditorState<T>(select: (state: EditorState) => T): T {
  return useStore(useSession().editor.store, select);
}

export function useSessionState<T>(select: (state: SessionState) => T): T {
  return useStore(useSession().store, select);
}
