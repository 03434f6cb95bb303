import { hasMapName, SCENE_EXTENSION } from '../../../shared/host/paths';
import type { Scene } from '../../../shared/scene/schema';
import type { Session } from '../session';
import { openChosen } from './documents';
import { readChosenLevel } from './map-level';
import { reportMap } from './map-source';
import { attempt, choosePath } from './prompts';

const askForMap = (session: Session): Promise<string | undefined> =>
  choosePath(session, { purpose: 'map', folder: session.store.getState().document.folder });

/** Starts a scene that is linked to a map. */
export function openMap(session: Session): Promise<void> {
  return openChosen(session, 'Could not open the map', () => askForMap(session));
}

/** Opens the first scene or map among dropped files. Returns false if there is none. */
export function openDropped(session: Session, files: readonly File[]): boolean {
  const file = files.find(({ name }) => hasMapName(name) || name.toLowerCase().endsWith(SCENE_EXTENSION));
  if (!file) return false;
  void openFile(session, file);
  return true;
}

async function openFile(session: Session, file: File): Promise<void> {
  const { host, store, desktop } = session;
  const { id, folder } = store.getState().document;
  const hint = `A browser does not say where a dropped file is. Find “${file.name}” to open it.`;
  let found: string | undefined;
  await openChosen(session, `Could not open “${file.name}”`, async () => {
    found = await host.chooseDropped(id, file);
    return found ?? choosePath(session, { purpose: 'open', folder, name: file.name, hint });
  });
  // A search can find an exact copy instead of the file that was dropped, so say which was opened.
  if (desktop || found === undefined || store.getState().document.id === id) return;
  const text = `Opened ${found}`;
  store.setState(({ notice }) => ({
    notice: notice ? { ...notice, text: `${text}. ${notice.text}` } : { tone: 'success', text },
  }));
}

/** Points the link at another file or level, keeping its rules and overrides. */
export function relinkMap(session: Session): Promise<void> {
  const { host, editor, store } = session;
  return attempt(session, 'Could not link the map', async () => {
    const { id } = store.getState().document;
    const path = await askForMap(session);
    if (path === undefined) return;
    const map = await host.linkMap(id, path);
    const linked = await readChosenLevel(session, id, map);
    if (!linked) return;
    const level = linked.source.id || undefined;
    const relinked = (scene: Scene): Scene => ({ ...scene, link: { overrides: [], ...scene.link, map, level } });
    editor.relink(relinked, linked.source);
    reportMap(session, linked);
  });
}
