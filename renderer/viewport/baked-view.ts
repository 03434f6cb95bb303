import { hasBounce } from '../../shared/bake/bounce/solve';
import type { EditorState } from '../editor/state';

/** Whether the switch stands at baked light. Until it is touched, it does where live light would leave some out. */
export function showsBaked({ showBaked, scene }: Pick<EditorState, 'showBaked' | 'scene'>): boolean {
  return showBaked ?? hasBounce(scene);
}
