import type { DocumentInfo } from '../../../shared/host/host';
import { SCENE_EXTENSION } from '../../../shared/host/paths';
import { createScene } from '../../../shared/scene/create';
import { parseScene } from '../../../shared/scene/parse';
import type { Scene } from '../../../shared/scene/schema';
import { serialiseScene } from '../../../shared/scene/serialise';
import { isUnsaved } from '../../editor/state';
import { settledScene, type Choice, type Session } from '../session';
import { reloadImages } from './images';
import { ask, attempt, CANCEL, choosePath } from './prompts';

const SAVE: Choice = { label: 'Save', look: 'primary' };
const DISCARD: Choice = { label: 'Discard changes', look: 'danger' };
const OVERWRITE: Choice = { label: 'Overwrite', look: 'danger' };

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
  const text = serialiseScene(scene);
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

function showDocument(session: Session, document: DocumentInfo, scene: Scene): void {
  session.store.setState({ document, notice: null });
  session.editor.load(scene);
  reloadImages(session);
}

export function newScene(session: Session): Promise<void> {
  return attempt(session, 'Could not start a new scene', async () => {
    if (await mayLeave(session)) showDocument(session, await session.host.createDocument(), createScene());
  });
}

export function openScene(session: Session): Promise<void> {
  return attempt(session, 'Could not open the scene', async () => {
    if (!(await mayLeave(session))) return;
    const path = await choosePath(session, { purpose: 'open', folder: session.store.getState().document.folder });
    if (path === undefined) return;
    const { document, text } = await session.host.open(path);
    showDocument(session, document, parseScene(text));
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
  });
}
