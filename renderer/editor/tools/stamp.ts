import type { Point } from '../../../shared/geometry/box';
import { createLayer } from '../../../shared/scene/create';
import { addLayer, EditError, updateLayer } from '../../../shared/scene/edits';
import type { Layer, Scene, Sprite } from '../../../shared/scene/schema';
import { spriteSize } from '../../../shared/scene/sprite';
import { toLayer } from '../shapes';
import { snapPoint } from '../snapping';
import { activeLayer, type EditorState } from '../state';
import type { Edit, EditorStore } from '../store';
import { snap, type PointerInput, type Tool } from './tool';

/** The layer that receives a stamp: a new one if the scene has none that suits. */
export function targetLayer(state: EditorState): Layer {
  return activeLayer(state) ?? createLayer({ name: 'Background' });
}

/** Adds the layer if it is new, and shows it if it is hidden: a sprite never vanishes as it is placed. */
export function withLayerShown(scene: Scene, layer: Layer): Scene {
  const exists = scene.layers.some(({ id }) => id === layer.id);
  return exists ? updateLayer(scene, layer.id, { visible: true }) : addLayer(scene, layer);
}

/** The top-left corner of a picture centred on the pointer. It is the corner that snaps, so that tiles meet. */
export function cornerUnder(
  editor: EditorStore,
  layer: Layer,
  [width, height]: Point,
  input: Pick<PointerInput, 'point' | 'ctrl'>,
): Point {
  const [x, y] = toLayer(editor.getState(), layer, input.point);
  const point: Point = [x - width / 2, y - height / 2];
  return layer.space === 'screen' ? snap(point) : snapPoint(editor, { ...input, point });
}

export function sizeOf({ imageSizes }: EditorState, sprite: Sprite): Point {
  return spriteSize(sprite, imageSizes.get(sprite.image));
}

/** Outlines what a click would change, and shows the result without making it part of the scene. */
export function showGhost(editor: EditorStore, outlines: readonly (readonly Point[])[], change: Edit): void {
  const ghost: Edit = (scene) => {
    try {
      return change(scene);
    } catch (error) {
      // The click itself gives the reason.
      if (error instanceof EditError) return scene;
      throw error;
    }
  };
  editor.set({ sketch: { shape: 'stamp', outlines, ghost } });
}

/** Holds clicks back until the tool's picture has loaded, since it cannot be centred before its size is known. */
export function onceSized(pictureOf: (state: EditorState) => Sprite | undefined, start: Tool['start']): Tool['start'] {
  return (editor) => {
    const inner = start(editor);
    let press: PointerInput | undefined;

    const isLoading = (state: EditorState): boolean => {
      const picture = pictureOf(state);
      return picture !== undefined && !picture.source && !state.imageSizes.has(picture.image);
    };

    function replayLater(click: readonly PointerInput[]): void {
      const then = editor.getState();
      const stop = editor.store.subscribe((now) => {
        const same = now.tool === then.tool && pictureOf(now)?.image === pictureOf(then)?.image;
        if (same && isLoading(now)) return;
        stop();
        if (same) click.forEach(inner.handle);
      });
    }

    return {
      isBusy: () => press !== undefined || inner.isBusy(),
      handle(event) {
        const held = press;
        if (inner.isBusy() || !isLoading(editor.getState())) {
          press = undefined;
          if (held) inner.handle(held);
          inner.handle(event);
        } else if (event.type === 'down') press = event;
        else if (event.type === 'up' && held) {
          press = undefined;
          replayLater([held, event]);
        }
      },
    };
  };
}
