import { serialiseScene } from '../../../shared/scene/serialise';
import { settledScene, type Session } from '../session';
import { count, fileSize } from '../wording';
import { attempt, choosePath } from './prompts';

export function exportScene(session: Session): Promise<void> {
  const { host, editor, store } = session;
  return attempt(session, 'Could not export the scene', async () => {
    const { document, exportFolder } = store.getState();
    const folder = await choosePath(session, { purpose: 'export', folder: exportFolder ?? document.folder });
    if (folder === undefined) return;

    const controller = new AbortController();
    const { signal } = controller;
    const cancel = (): void => controller.abort();
    const onProgress = (done: number, total: number): void =>
      store.setState({ dialog: { kind: 'export', done, total, cancel } });
    onProgress(0, 0);
    try {
      const text = serialiseScene(settledScene(editor.getState()));
      const result = await host.exportBake(document.id, text, folder, { onProgress, signal });
      const summary = `${count(result.pages, 'lightmap page')} (${fileSize(result.bytes)})`;
      store.setState({
        exportFolder: folder,
        notice: { tone: 'success', text: `Exported ${summary} to ${result.folder}` },
      });
    } catch (error) {
      if (!signal.aborted) throw error;
      store.setState({ notice: { tone: 'warning', text: 'Export cancelled' } });
    } finally {
      store.setState({ dialog: null });
    }
  });
}
