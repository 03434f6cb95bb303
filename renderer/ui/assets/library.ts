import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { memoised } from '../../../shared/scene/memo';
import { useSession } from '../context';
import type { Session } from '../session';
import type { Slicing } from './slicing';

/** What the asset panel knows of the open scene's art, beyond the scene itself. */
export interface Library {
  /** Images in the scene's folder, and maps beside its other art, as `sprite.image` values. */
  readonly listed: readonly string[];
  /** Images that were dropped or chosen; they may lie outside the folder. */
  readonly added: readonly string[];
  /** Counts the changes on disk to each image. */
  readonly revisions: ReadonlyMap<string, number>;
  readonly slicings: ReadonlyMap<string, Slicing>;
}

export const EMPTY_LIBRARY: Library = { listed: [], added: [], revisions: new Map(), slicings: new Map() };

export const libraryOf = memoised<Session, StoreApi<Library>>(() => createStore(() => EMPTY_LIBRARY));

export function useLibrary<T>(select: (library: Library) => T): T {
  return useStore(libraryOf(useSession()), select);
}

export function addToLibrary(session: Session, image: string): void {
  libraryOf(session).setState(({ added }) => ({ added: [...new Set([...added, image])] }));
}

/** A folder that cannot be read lists nothing; the scene's own images then report why. */
export async function listFolderImages(session: Session): Promise<void> {
  const { id } = session.store.getState().document;
  const listed = await session.host.listImages(id).catch(() => []);
  if (session.store.getState().document.id === id) libraryOf(session).setState({ listed });
}

export const folderOf = (path: string): string => path.replace(/[^/\\]*$/, '');
export const fileNameOf = (path: string): string => path.slice(folderOf(path).length);
