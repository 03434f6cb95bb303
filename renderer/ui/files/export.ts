import { detachLink } from '../../../shared/formats/link/detach';
import { messageOf, settledScene, warn, type Session } from '../session';
import { count, fileSize } from '../wording';
import { attempt, choosePath, showFailure } from './prompts';
import { sceneText } from './scene-text';

const FAILED = 'Could not export the scene';

/** Bakes the scene as it is now. Later edits are not in the export. */
async function bake(session: Session, folder: string): Promise<void> {
  const { host, editor, store } = session;
  const { id } = store.getState().document;
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = (): void => controller.abort();
  const onProgress = (done: number, total: number): void => store.setState({ exporting: { done, total, cancel } });
  onProgress(0, 0);
  try {
    const state = editor.getState();
    const text = await sceneText(state.source ? detachLink(settledScene(state)) : settledScene(state));
    const result = await host.exportBake(id, text, folder, { onProgress, signal });
    const summary = `${count(result.pages, 'lightmap page')} (${fileSize(result.bytes)})`;
    store.setState({
      exportFolder: folder,
      notice: {
        tone: 'success',
        text: [`Exported ${summary} to ${result.folder}`, result.notes.join(' ')].filter(Boolean).join('. '),
      },
    });
  } catch (error) {
    // Another dialog may be waiting for its answer.
    if (signal.aborted) warn(session, 'Export cancelled');
    else if (store.getState().dialog) warn(session, `${FAILED}. ${messageOf(error)}`);
    else void showFailure(session, FAILED, error);
  } finally {
    store.setState({ exporting: null });
  }
}

export function exportScene(session: Session): Promise<void> {
  return attempt(session, FAILED, async () => {
    const { document, exportFolder, exporting, mapError } = session.store.getState();
    if (exporting) return warn(session, 'An export is already running');
    if (mapError !== null) throw new Error(`Its map cannot be read. ${mapError}`);
    const folder = await choosePath(session, { purpose: 'export', folder: exportFolder ?? document.folder });
    if (folder !== undefined) void bake(session, folder);
  });
}
