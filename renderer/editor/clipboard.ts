import { copyToText, pasteText as pasted } from '../../shared/scene/clipboard';
import { removeEntities } from '../../shared/scene/edits';
import type { Scene } from '../../shared/scene/schema';
import { toWorld } from './camera';
import type { Editor } from './editor';
import { activeLayer } from './state';

/** The selection as text, or null if there is none. With `scenePath`, images resolve when pasted in another folder. */
export function copySelection(editor: Editor, scenePath?: string | null): string | null {
  const { scene, selection } = editor.getState();
  return selection.size > 0 && !editor.isBusy() ? copyToText(scene, selection, scenePath) : null;
}

export function cutSelection(editor: Editor, scenePath?: string | null): string | null {
  const text = copySelection(editor, scenePath);
  if (text !== null) editor.edit((scene) => removeEntities(scene, editor.getState().selection), [], 'Cut');
  return text;
}

/** Pastes at the pointer, or in the middle of the view if the pointer is elsewhere, and selects the result. */
export function pasteText(editor: Editor, text: string, scenePath?: string | null): boolean {
  if (editor.isBusy()) editor.interrupt();
  const state = editor.getState();
  const centre = state.pointer ?? toWorld(state.camera, { x: state.viewportSize[0] / 2, y: state.viewportSize[1] / 2 });
  const options = { centre, scenePath, layerId: activeLayer(state)?.id, sizes: state.imageSizes };
  let ids: readonly string[] = [];
  const paste = (scene: Scene): Scene => {
    const result = pasted(scene, text, options);
    ids = result.ids;
    return result.scene;
  };
  const accepted = editor.edit(paste, undefined, 'Paste');
  if (accepted) editor.select(ids);
  return accepted;
}
