import { newId } from '../../../shared/scene/create';
import { EditError } from '../../../shared/scene/edits';
import { placePrefab, prefabSprite } from '../../../shared/scene/prefabs';
import type { Layer } from '../../../shared/scene/schema';
import { cornerUnder, showStamp, sizeOf, targetLayer, withLayerShown } from './stamp';
import { IDLE, machine, type Tool } from './tool';

type Placing = { name: 'placing'; id: string; layer: Layer };

function refuse(): never {
  throw new EditError('Choose a prefab under Prefabs in the asset panel first.');
}

export const prefabTool: Tool = {
  id: 'prefab',
  label: 'Prefab',
  key: 'B',
  hint: 'Click to place the chosen prefab on the active layer.',
  start: machine<Placing>((state, event, editor) => {
    if (!('point' in event)) return state;
    const now = editor.getState();
    const prefab = now.scene.prefabs.find(({ id }) => id === now.prefabId);
    if (!prefab) {
      if (event.type === 'down') editor.edit(refuse);
      return IDLE;
    }
    const placing: Placing =
      state.name === 'placing' ? state : { name: 'placing', id: newId(), layer: targetLayer(now) };
    const { id, layer } = placing;
    const sprite = prefabSprite(prefab);
    const position = cornerUnder(editor, layer, sizeOf(now, sprite), event);
    if (state.name === 'idle' && event.type !== 'down') {
      showStamp(editor, { ...sprite, position }, layer);
      return state;
    }
    editor.set({ sketch: null });
    editor.preview(
      (scene) => placePrefab(withLayerShown(scene, layer), prefab.id, layer.id, position, id),
      [id],
      'Place prefab',
    );
    if (event.type !== 'up') return placing;
    editor.commit();
    return IDLE;
  }),
};
