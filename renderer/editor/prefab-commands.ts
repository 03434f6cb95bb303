import { withIds } from '../../shared/scene/lookup';
import { applyToPrefab, createPrefab, revertToPrefab, unlinkPrefab } from '../../shared/scene/prefabs';
import type { Scene } from '../../shared/scene/schema';
import type { Command } from './command';
import { selectedByKind } from './selection';
import type { EditorState } from './state';

/** The ids of the selected instances. With no sprite selected, a light or hull stands for the one it is attached to. */
function instances(state: EditorState): string[] {
  const { sprite, light, hull } = selectedByKind(state);
  const carriers = new Set(sprite.length > 0 ? [] : [...light, ...hull].flatMap(({ attachedTo }) => attachedTo ?? []));
  return sprite
    .concat(...state.scene.layers.map(({ sprites }) => withIds(sprites, carriers)))
    .flatMap(({ id, prefab }) => (prefab === undefined ? [] : id));
}

function command(
  name: string,
  label: string,
  applies: (state: EditorState) => boolean,
  change: (scene: Scene, state: EditorState) => Scene,
): Command {
  return {
    id: `prefab.${name}`,
    label,
    keys: [],
    enabled: (editor) => !editor.isBusy() && applies(editor.getState()),
    run: (editor) => editor.edit((scene) => change(scene, editor.getState()), undefined, label),
  };
}

const onePlainSprite = (state: EditorState): boolean =>
  selectedByKind(state).sprite.length === 1 && instances(state).length === 0;
const oneInstance = (state: EditorState): boolean => instances(state).length === 1;
const anyInstance = (state: EditorState): boolean => instances(state).length > 0;

export const PREFAB_COMMANDS: readonly Command[] = [
  command('create', 'Create prefab', onePlainSprite, (scene, { selection, imageSizes }) =>
    createPrefab(scene, selection, imageSizes),
  ),
  command('apply', 'Apply to prefab', oneInstance, (scene, state) =>
    applyToPrefab(scene, instances(state)[0], state.imageSizes),
  ),
  command('revert', 'Revert to prefab', anyInstance, (scene, state) =>
    revertToPrefab(scene, new Set(instances(state)), state.imageSizes),
  ),
  command('unlink', 'Unlink prefab', anyInstance, (scene, state) => unlinkPrefab(scene, new Set(instances(state)))),
];
