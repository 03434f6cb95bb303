import type { FileEvent } from '../../../shared/host/host';
import { messageOf } from '../../../shared/scene/error';
import { listFolderImages } from '../assets/library';
import { warn, type Session } from '../session';
import { startAutosave } from './autosave';
import { guardClose, reloadScene, showMap } from './documents';
import { imagesChanged } from './images';
import { isSameLevel, mapRefresher } from './map-source';
import { refreshProject, withProject } from './project';
import { attempt } from './prompts';

const RETRY_MILLISECONDS = 250;

function followOutsideChanges(session: Session, refreshMap: () => Promise<void>): void {
  const { host, editor, store } = session;

  function watch(id: string): () => void {
    const waiting = new Set<FileEvent['type']>();

    /** Waits for the user to finish a drag or a dialog, and for a save to end. */
    function whenIdle(type: 'scene' | 'project'): void {
      const { document, working, dialog } = store.getState();
      if (document.id !== id) return;
      if (working || dialog || editor.isBusy()) return void setTimeout(() => whenIdle(type), RETRY_MILLISECONDS);
      waiting.delete(type);
      if (type === 'scene') void reloadScene(session);
      else void attempt(session, 'Could not update from the project', () => refreshProject(session));
    }

    return host.watch(id, (event) => {
      if (event.type === 'image') return imagesChanged(session, [event.image]);
      if (event.type === 'folder') return void listFolderImages(session);
      if (event.type === 'map') return void refreshMap();
      if (waiting.has(event.type)) return;
      waiting.add(event.type);
      whenIdle(event.type);
    });
  }

  let stop = watch(store.getState().document.id);
  store.subscribe(({ document }, before) => {
    if (document.id === before.document.id) return;
    stop();
    stop = watch(document.id);
  });
  editor.store.subscribe(({ scene, future, past }, before) => {
    if (isSameLevel(scene, before.scene)) return;
    // Undoing a relink or a detach brings back a version of the map that may be old. No link has no errors.
    const travelled = future !== before.future && past.length + future.length > 0;
    if (travelled || !scene.link) void refreshMap();
  });
}

async function findRecoveries(session: Session): Promise<void> {
  try {
    const recoveries = await session.host.recoveries();
    session.store.setState(recoveries.length > 0 ? { recoveries, startScreen: true } : { recoveries });
  } catch (error) {
    warn(session, `Could not look for unsaved work. ${messageOf(error)}`);
  }
}

/** Starts autosave, the close prompt and the watch for outside changes, and offers what a crash left. Call it once. */
export function keepWorkSafe(session: Session): void {
  const { host, editor } = session;
  const refreshMap = mapRefresher(session);
  void host.start().then(async ({ document, project, map }) => {
    if (project) editor.load(withProject(session, editor.getState().scene, project));
    if (map === undefined) await refreshMap();
    else await attempt(session, 'Could not open the map', () => showMap(session, document, map));
  });
  guardClose(session);
  startAutosave(session);
  followOutsideChanges(session, refreshMap);
  void findRecoveries(session);
}
