import { importedScene } from '../../../shared/formats/link/import';
import type { DocumentInfo, OpenedDocument, Recovery } from '../../../shared/host/host';
import { levelName, SCENE_EXTENSION } from '../../../shared/host/paths';
import type { SampleName } from '../../../shared/host/samples';
import { createScene } from '../../../shared/scene/create';
import { messageOf } from '../../../shared/scene/error';
import { parseScene } from '../../../shared/scene/parse';
import type { Scene } from '../../../shared/scene/schema';
import { isUnsaved } from '../../editor/state';
import { openRules } from '../link/rules-panel';
import { settledScene, warn, type Choice, type Session } from '../session';
import { reloadImages } from './images';
import { readChosenLevel } from './map-level';
import { readLinkedMap, reportMap, sourceOf, type MapOutcome } from './map-source';
import { withProject } from './project';
import { ask, attempt, CANCEL, choosePath } from './prompts';
import { savedText } from './scene-text';

const SAVE: Choice = { label: 'Save', look: 'primary' };
const DISCARD: Choice = { label: 'Discard changes', look: 'danger' };
const OVERWRITE: Choice = { label: 'Overwrite', look: 'danger' };
const KEEP: Choice = { label: 'Keep my changes', look: 'primary' };
const RELOAD: Choice = { label: 'Reload from disk', look: 'danger' };

/** Returns false if the user backs out. */
async function write(session: Session, askForPath: boolean): Promise<boolean> {
  const { host, editor, store } = session;
  const { id, name, folder, path: current } = store.getState().document;
  let options = {};
  if (askForPath || current === undefined) {
    const path = await choosePath(session, { purpose: 'save', folder, name: name + SCENE_EXTENSION });
    if (path === undefined) return false;
    options = { path };
  }
  const scene = settledScene(editor.getState());
  const text = await savedText(scene, editor.getState().source);
  let result = await host.save(id, text, options);
  while (result.status === 'changed-outside') {
    const choice = await ask(session, {
      title: `“${name}” has changed on disk`,
      text: 'Another program changed the file after it was opened here. To keep both versions, cancel and use Save as.',
      choices: [CANCEL, OVERWRITE],
    });
    if (choice !== OVERWRITE) return false;
    result = await host.save(id, text, { ...options, overwrite: true });
  }
  editor.markSaved(scene);
  store.setState({ document: result.document });
  if (result.backupError)
    warn(session, `The scene is saved, but its last version has no backup. ${result.backupError}`);
  // The project wins when a scene opens, so an edited preset that stayed out of it would be lost.
  if (scene.project !== undefined) {
    await host.shareToProject(id, text).catch((error: unknown) => {
      warn(session, `The scene is saved, but its project is not. ${messageOf(error)}`);
    });
  }
  return true;
}

async function mayLeave(session: Session): Promise<boolean> {
  if (!isUnsaved(session.editor.getState())) return true;
  const choice = await ask(session, {
    title: `Save the changes to “${session.store.getState().document.name}”?`,
    text: 'They are lost if you do not save them.',
    choices: [DISCARD, CANCEL, SAVE],
  });
  return choice === DISCARD || (choice === SAVE && write(session, false));
}

function showDocument(
  session: Session,
  document: DocumentInfo,
  scene: Scene,
  { project, map }: { project?: OpenedDocument['project']; map?: MapOutcome } = {},
): void {
  const { host, editor, store } = session;
  const left = store.getState().document;
  store.setState({ document, notice: null, startScreen: false, mapWarnings: [] });
  editor.load(withProject(session, scene, project), sourceOf(map));
  reportMap(session, map);
  reloadImages(session);
  // At worst, work that the user chose to discard is offered once more.
  if (left.id !== document.id) host.close(left.id).catch(() => undefined);
}

async function showOpened(session: Session, { document, text, project, map }: OpenedDocument): Promise<void> {
  if (map !== undefined) return showMap(session, document, map);
  const scene = parseScene(text);
  showDocument(session, document, scene, { project, map: await readLinkedMap(session, document.id, scene) });
}

/** Fills a new document with a scene that is linked to a map, and offers the rules that were guessed. */
export async function showMap(session: Session, document: DocumentInfo, map: string): Promise<void> {
  try {
    const linked = await readChosenLevel(session, document.id, map);
    if (!linked) return;
    const name = levelName(linked.source, document.name);
    showDocument(session, { ...document, name }, importedScene(map, linked.source), { map: linked });
    openRules(session);
  } finally {
    if (session.store.getState().document.id !== document.id) await session.host.close(document.id);
  }
}

export function newScene(session: Session, scene: Scene = createScene()): Promise<void> {
  return attempt(session, 'Could not start a new scene', async () => {
    if (await mayLeave(session)) showDocument(session, await session.host.createDocument(), scene);
  });
}

/** Asks which, unless given one of the recent files. */
export function openScene(session: Session, recent?: string): Promise<void> {
  return openChosen(
    session,
    'Could not open the scene',
    async () => recent ?? choosePath(session, { purpose: 'open', folder: session.store.getState().document.folder }),
  );
}

/** Opens the scene or map that `choose` gives, once the user is ready to leave this one. */
export function openChosen(
  session: Session,
  failure: string,
  choose: () => Promise<string | undefined>,
): Promise<void> {
  return attempt(session, failure, async () => {
    if (!(await mayLeave(session))) return;
    const path = await choose();
    if (path !== undefined) await showOpened(session, await session.host.open(path));
  });
}

export function openSample(session: Session, name: SampleName): Promise<void> {
  return attempt(session, 'Could not open the sample', async () => {
    if (await mayLeave(session)) await showOpened(session, await session.host.openSample(name));
  });
}

function withdraw({ store }: Session, recovery: Recovery): void {
  store.setState(({ recoveries }) => ({ recoveries: recoveries.filter(({ id }) => id !== recovery.id) }));
}

export function recoverScene(session: Session, recovery: Recovery): Promise<void> {
  const { host, editor } = session;
  return attempt(session, 'Could not recover the scene', async () => {
    if (!(await mayLeave(session))) return;
    await showOpened(session, await host.recover(recovery.id));
    // No file holds this scene, so it must not be the object last saved.
    editor.markSaved({ ...editor.getState().scene });
    withdraw(session, recovery);
  });
}

export function discardRecovery(session: Session, recovery: Recovery): Promise<void> {
  return attempt(session, 'Could not discard the changes', async () => {
    const choice = await ask(session, {
      title: `Discard the unsaved changes to “${recovery.name}”?`,
      text: 'This cannot be undone.',
      choices: [CANCEL, DISCARD],
    });
    if (choice !== DISCARD) return;
    await session.host.discardRecovery(recovery.id);
    withdraw(session, recovery);
  });
}

/** Follows a change that another program made to the file, asking first if there is unsaved work. */
export function reloadScene(session: Session): Promise<void> {
  const { host, editor, store } = session;
  const { name, path } = store.getState().document;
  return attempt(session, `“${name}” changed on disk and cannot be read`, async () => {
    if (path === undefined) return;
    // Read first: the user may start editing meanwhile, and a broken file is not worth asking about.
    let opened = await host.open(path);
    if (isUnsaved(editor.getState())) {
      await host.close(opened.document.id);
      const choice = await ask(session, {
        title: `“${name}” has changed on disk`,
        text: 'You have unsaved changes here too. To keep both versions, keep yours and use Save as.',
        choices: [RELOAD, KEEP],
      });
      if (choice !== RELOAD) return;
      opened = await host.open(path);
    }
    const { camera } = editor.getState();
    await showOpened(session, opened);
    editor.set({ camera });
    store.setState(({ notice }) => ({ notice: notice ?? { tone: 'success', text: `Reloaded “${name}” from disk` } }));
  });
}

export function saveScene(session: Session, { askForPath = false } = {}): Promise<void> {
  return attempt(session, 'Could not save the scene', async () => {
    await write(session, askForPath);
  });
}

/** Makes the window or tab ask before it closes on unsaved work. */
export function guardClose(session: Session): void {
  const unsaved = (): boolean => isUnsaved(session.editor.getState());
  session.host.guardClose({
    isUnsaved: unsaved,
    async save() {
      await saveScene(session);
      return !unsaved();
    },
    discard: () => session.host.close(session.store.getState().document.id).catch(() => undefined),
  });
}
