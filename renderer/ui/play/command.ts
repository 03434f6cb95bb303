import { createStore } from 'zustand/vanilla';
import type { Command } from '../../editor/commands';

/** Whether the game covers the editor. */
export const playing = createStore<boolean>(() => false);

export const PLAY_COMMAND: Command = {
  id: 'view.playLevel',
  label: 'Play level',
  keys: ['Mod+Enter'],
  enabled: (editor) => !editor.isBusy(),
  run(editor) {
    // The hidden canvas would go on drawing its animations, at the game's expense.
    editor.set({ playing: false });
    playing.setState(true);
  },
};
