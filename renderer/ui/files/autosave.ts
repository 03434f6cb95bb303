import { messageOf } from '../../../shared/scene/error';
import type { Scene } from '../../../shared/scene/schema';
import { settledScene, warn, type Session } from '../session';
import { savedText } from './scene-text';

/** Writing a large scene would compete with a run of edits, so it waits for a pause in them, but not for ever. */
const PAUSE_MILLISECONDS = 1000;
const LONGEST_WAIT_MILLISECONDS = 3000;

/** Keeps the recovery file equal to the unsaved scene, and absent while there is none. */
export function startAutosave(session: Session): void {
  const { host, editor, store } = session;
  /** The scene that is in the recovery file. */
  let kept: Scene | undefined;
  let { savedScene } = editor.getState();
  let editedAt = 0;
  let scheduled = false;
  let failing = false;

  function unsavedScene(): Scene | undefined {
    const state = editor.getState();
    return settledScene(state) === state.savedScene ? undefined : settledScene(state);
  }

  async function write(): Promise<void> {
    const { document } = store.getState();
    const scene = unsavedScene();
    const before = savedScene;
    const text = scene && (await savedText(scene, editor.getState().source));
    if (store.getState().document.id !== document.id) return;
    await host.autosave(document.id, text);
    // A save in the meantime may have removed the file, or come too early to: leave a mismatch, to write again.
    kept = savedScene === before ? scene : before;
    failing = false;
  }

  function writeAtPause(latest: number): void {
    const wait = Math.min(editedAt + PAUSE_MILLISECONDS, latest) - performance.now();
    if (wait > 0) return void setTimeout(() => writeAtPause(latest), wait);
    void write()
      .catch((error: unknown) => {
        if (!failing) warn(session, `Autosave failed, so save your work soon. ${messageOf(error)}`);
        failing = true;
      })
      .finally(() => {
        scheduled = false;
        schedule();
      });
  }

  function schedule(): void {
    if (scheduled || unsavedScene() === kept) return;
    scheduled = true;
    const latest = performance.now() + LONGEST_WAIT_MILLISECONDS;
    setTimeout(() => writeAtPause(latest), PAUSE_MILLISECONDS);
  }

  editor.store.subscribe((state, before) => {
    if (state.scene !== before.scene) editedAt = performance.now();
    if (state.savedScene !== savedScene) {
      // Saving removes the recovery file, and another document has its own.
      savedScene = state.savedScene;
      kept = undefined;
    }
    schedule();
  });
}
