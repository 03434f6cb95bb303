import type { EditorStore } from '../../editor/store';

/** Advances the editor's time on each frame while it is playing. Returns a function that stops it for good. */
export function runClock(editor: EditorStore): () => void {
  let frame = 0;
  let tickedAt: number | undefined;

  function tick(now: number): void {
    const elapsed = (now - (tickedAt ?? now)) / 1000;
    tickedAt = now;
    frame = requestAnimationFrame(tick);
    editor.set({ time: editor.getState().time + elapsed });
  }

  function follow(playing: boolean): void {
    cancelAnimationFrame(frame);
    tickedAt = undefined;
    if (playing) frame = requestAnimationFrame(tick);
  }

  follow(editor.getState().playing);
  const unsubscribe = editor.store.subscribe(({ playing }, before) => {
    if (playing !== before.playing) follow(playing);
  });
  return () => {
    unsubscribe();
    follow(false);
  };
}
