import { boxAround, type Point } from '../../../shared/geometry/box';
import { createLayer, createSprite } from '../../../shared/scene/create';
import { addLayer, addSprites, updateLayer } from '../../../shared/scene/edits';
import type { Layer, Sprite } from '../../../shared/scene/schema';
import { spriteSize } from '../../../shared/scene/sprite';
import { toScreen } from '../camera';
import { spriteOutline } from '../shapes';
import { activeLayer, type EditorState } from '../state';
import type { Edit } from '../store';
import { IDLE, machine, snap, type Tool } from './tool';

type Placing = { name: 'placing'; sprite: Sprite; layer: Layer };

function prepare(state: EditorState, image: string): Placing {
  const layer = activeLayer(state) ?? createLayer({ name: 'Background' });
  return { name: 'placing', sprite: createSprite({ image }), layer };
}

function centredOn(state: EditorState, { sprite, layer }: Placing, point: Point): Sprite {
  const [width, height] = spriteSize(sprite, state.imageSizes.get(sprite.image));
  const { x, y } = layer.space === 'screen' ? toScreen(state.camera, point) : { x: point[0], y: point[1] };
  return { ...sprite, position: snap([x - width / 2, y - height / 2]) };
}

/** Adds the layer too if it is new, and shows it if it is hidden: a sprite never vanishes as it is placed. */
function place(sprite: Sprite, layer: Layer): Edit {
  return (scene) => {
    const ready = scene.layers.includes(layer)
      ? updateLayer(scene, layer.id, { visible: true })
      : addLayer(scene, layer);
    return addSprites(ready, layer.id, [sprite]);
  };
}

export const spriteTool: Tool = {
  id: 'sprite',
  label: 'Sprite',
  key: 'S',
  hint: 'Click to place the chosen image on the active layer.',
  start: machine<Placing>((state, event, editor) => {
    const now = editor.getState();
    if (!('point' in event) || now.spriteImage === null) return state;
    const placing = state.name === 'placing' ? state : prepare(now, now.spriteImage);
    const sprite = centredOn(now, placing, event.point);
    if (state.name === 'idle' && event.type !== 'down') {
      editor.set({ sketch: { shape: 'stamp', box: boxAround(spriteOutline(now, sprite, placing.layer)) } });
      return state;
    }
    editor.set({ sketch: null });
    editor.preview(place(sprite, placing.layer), [sprite.id]);
    if (event.type !== 'up') return placing;
    editor.commit();
    return IDLE;
  }),
};
