// A drag from the asset panel arms a tool, and the canvas feeds it the drag as pointer events. The tool's own preview,
// snapping and undo step then apply.
import type { ComponentProps, DragEvent } from 'react';
import { toWorld } from '../../editor/camera';
import type { Editor } from '../../editor/editor';
import type { PointerInput } from '../../editor/tools/tool';

const ASSET_TYPE = 'application/x-gloam-asset';

export function startAssetDrag(event: DragEvent): void {
  event.dataTransfer.setData(ASSET_TYPE, '');
  event.dataTransfer.effectAllowed = 'copy';
  // Beside the pointer, where it does not cover the preview.
  event.dataTransfer.setDragImage(event.currentTarget, -24, -24);
}

export function assetDropTarget(editor: Editor): Pick<ComponentProps<'div'>, 'onDragOver' | 'onDragLeave' | 'onDrop'> {
  const isAsset = (event: DragEvent): boolean => event.dataTransfer.types.includes(ASSET_TYPE);
  function send(type: PointerInput['type'], event: DragEvent): void {
    const { x, y } = event.currentTarget.getBoundingClientRect();
    const point = toWorld(editor.getState().camera, { x: event.clientX - x, y: event.clientY - y });
    event.preventDefault();
    editor.send({ type, point, shift: false, ctrl: event.ctrlKey || event.metaKey });
  }
  return {
    onDragOver: (event) => isAsset(event) && send('move', event),
    onDragLeave: (event) => isAsset(event) && editor.interrupt(),
    onDrop(event) {
      if (!isAsset(event)) return;
      send('down', event);
      send('up', event);
      editor.setTool('select');
    },
  };
}
