import type { Scene } from '../../../shared/scene/schema';
import { useSession } from '../context';
import type { Change } from '../fields/Field';

/** The props that tie a field to one key. */
export type Bind<Value> = <Key extends keyof Value>(key: Key) => { value: Value[Key]; onChange: Change<Value[Key]> };

/** Ties fields to `value`. `update` is one of the scene's edits, which refuse whatever a file could not hold. */
export function useBinding<Value>(value: Value, update: (scene: Scene, patch: Partial<Value>) => Scene): Bind<Value> {
  const { editor } = useSession();
  return (key) => ({
    value: value[key],
    onChange(next, phase) {
      const patch: Partial<Value> = {};
      patch[key] = next;
      const accepted = editor.preview((scene) => update(scene, patch));
      if (phase === 'commit') editor.commit();
      if (accepted) return undefined;
      // The field shows the reason itself, in place of a notice.
      const reason = editor.getState().refusal?.message;
      editor.store.setState({ refusal: null });
      return reason;
    },
  });
}
