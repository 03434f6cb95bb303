import { createStore } from 'zustand/vanilla';
import type { Command } from '../../editor/commands';

/** Whether the 3D preview covers the editor. */
export const previewing = createStore<boolean>(() => false);

export const PREVIEW_COMMAND: Command = {
  id: 'view.preview3d',
  label: '3D preview',
  keys: ['6'],
  enabled: (editor) => editor.getState().scene.terrain !== undefined && !editor.isBusy(),
  run(editor) {
    // The hidden canvas would go on drawing its animations, at the preview's expense.
    editor.set({ playing: false });
    previewing.setState(true);
  },
};
