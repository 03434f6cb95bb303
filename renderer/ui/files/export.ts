import { detachLink } from '../../../shared/formats/link/detach';
import { messageOf } from '../../../shared/scene/error';
import { sameValue } from '../../../shared/scene/identity';
import type { ExportSettings } from '../../../shared/scene/schema';
import { settledScene, warn, type ExportAnswer, type Session } from '../session';
import { count, fileSize } from '../wording';
import { attempt, choosePath, show, showFailure } from './prompts';
import { sceneText } from './scene-text';

const FAILED = 'Could not export the scene';
const DEFAULT_SETTINGS: ExportSettings = { target: 'gloam' };

const settingsOf = ({ editor }: Session): ExportSettings => editor.getState().scene.export ?? DEFAULT_SETTINGS;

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
    const scene = settledScene(state);
    const settings = settingsOf(session);
    const link = state.source && scene.link ? { map: scene.link.map, level: state.source.id } : undefined;
    const text = await sceneText(state.source ? detachLink(scene) : scene);
    const result = await host.exportBake(id, text, folder, { link, onProgress, signal });
    const { warnings } = result;
    const summary = `Exported ${count(result.pages, 'lightmap page')} (${fileSize(result.bytes)}) to ${result.folder}`;
    const rest =
      warnings.length > 0 ? `The Export dialog lists ${count(warnings.length, 'warning')}.` : result.notes.join(' ');
    store.setState({
      lastExport: { documentId: id, settings, warnings },
      notice: { tone: warnings.length > 0 ? 'warning' : 'success', text: [summary, rest].filter(Boolean).join('. ') },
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

/** With `again`, a scene that has been exported before is exported the same way, with no question. */
export function exportScene(session: Session, { again = false } = {}): Promise<void> {
  return attempt(session, FAILED, async () => {
    const { document, exporting, mapError } = session.store.getState();
    if (exporting) return warn(session, 'An export is already running');
    if (mapError !== null) throw new Error(`Its map cannot be read. ${mapError}`);
    const last = await session.host.lastExportFolder(document.id);
    if (again && last !== undefined) return void bake(session, last);

    const settings = settingsOf(session);
    const chosen = await show<ExportAnswer>(session, (answer) => ({ kind: 'export', settings, folder: last, answer }));
    if (!chosen) return;
    const folder = chosen.folder ?? (await choosePath(session, { purpose: 'export', folder: last ?? document.folder }));
    if (folder === undefined) return;
    if (!sameValue(chosen.settings, settings))
      session.editor.edit((scene) => ({ ...scene, export: chosen.settings }), undefined, 'Change export target');
    void bake(session, folder);
  });
}
