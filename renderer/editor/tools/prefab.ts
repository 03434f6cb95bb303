import { newId } from '../../../shared/scene/create';
import { EditError } from '../../../shared/scene/edits';
import { placePrefab, prefabSprite } from '../../../shared/scene/prefabs';
import type { Layer, Prefab, Sprite } from '../../../shared/scene/schema';
import { spriteOutline } from '../shapes';
import type { EditorState } from '../state';
import type { Edit } from '../store';
import { cornerUnder, onceSized, showGhost, sizeOf, targetLayer, withLayerShown } from './stamp';
import { IDLE, machine, type Tool } from './tool';

type Placing = { name: 'placing'; id: string; layer: Layer };

function refuse(): never {
  throw new EditError('Choose a prefab under Prefabs in the asset panel first.');
}

const chosenPrefab = ({ scene, prefabId }: EditorState): Prefab | undefined =>
  scene.prefabs.find(({ id }) => id === prefabId);

function chosenPicture(state: EditorState): Sprite | undefined {
  const prefab = chosenPrefab(state);
  return prefab && prefabSprite(prefab);
}

export const prefabTool: Tool = {
  id: 'prefab',
  label: 'Prefab',
  key: 'B',
  hint: 'Click to place the chosen prefab on the active layer.',
  start: onceSized(
    chosenPicture,
    machine<Placing>((state, event, editor) => {
      if (!('point' in event)) return state;
      const now = editor.getState();
      const prefab = chosenPrefab(now);
      if (!prefab) {
        if (event.type === 'down') editor.edit(refuse);
        return IDLE;
      }
      const placing: Placing =
        state.name === 'placing' ? state : { name: 'placing', id: newId(), layer: targetLayer(now) };
      const { id, layer } = placing;
      const sprite = prefabSprite(prefab);
      const position = cornerUnder(editor, layer, sizeOf(now, sprite), event);
      const place: Edit = (scene) => placePrefab(withLayerShown(scene, layer), prefab.id, layer.id, position, id);
      if (state.name === 'idle' && event.type !== 'down') {
        showGhost(editor, [spriteOutline(now, { ...sprite, position }, layer)], place);
        return state;
      }
      editor.set({ sketch: null });
      editor.preview(place, [id], 'Place prefab');
      if (event.type !== 'up') return placing;
      editor.commit();
      return IDLE;
    }),
  ),
};
