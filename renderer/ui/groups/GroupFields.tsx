import { ListPlus, MousePointer2, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { groupState } from '../../../shared/lighting/groups';
import { joinGroup, removeGroup, renameGroup, updateGroup } from '../../../shared/scene/group-edits';
import { LIMITS } from '../../../shared/scene/limits';
import type { Group } from '../../../shared/scene/schema';
import { selectedByKind } from '../../editor/selection';
import { Button } from '../Button';
import { useEditorState, useSession } from '../context';
import { SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { NumberField } from '../fields/numbers';
import { TextField } from '../fields/text';
import { attempt, createBinder } from '../inspector/binding';

interface GroupFieldsProps {
  group: Group;
  onRenamed: (name: string) => void;
}

export function GroupFields({ group, onRenamed }: GroupFieldsProps): ReactElement {
  const { editor } = useSession();
  const { name } = group;
  const lightsSelected = useEditorState((state) => selectedByKind(state).light.length > 0);
  const hasSun = useEditorState((state) => state.scene.sun !== undefined);
  const bind = createBinder(editor, [group], (scene, patch) =>
    updateGroup(scene, name, patch(groupState(scene.groups, name))),
  );

  function rename(to: string): string | undefined {
    const refusal = to === '' ? 'Enter a name.' : attempt(editor, (scene) => renameGroup(scene, name, to), 'commit');
    if (refusal === undefined) onRenamed(to);
    return refusal;
  }

  function selectLights(): void {
    editor.select(editor.getState().scene.lights.flatMap((light) => (light.group === name ? [light.id] : [])));
  }

  function addSelected(): void {
    editor.edit((scene) => joinGroup(scene, editor.getState().selection, name), undefined, `Add lights to ${name}`);
  }

  return (
    <div className="group-fields" role="group" aria-label="Group">
      <TextField label="Name" value={name} onChange={(update) => rename(update(name).trim())} />
      <ColorField label="Tint" {...bind.key('tint')} />
      <NumberField label="Power" slider={[0, 2]} limits={[0, LIMITS.power]} step={0.01} {...bind.key('power')} />
      {hasSun && <SwitchField label="After dark" {...bind.optional('afterDark', false)} />}
      <div className="field-controls">
        <Button label="Select its lights" icon={MousePointer2} onClick={selectLights} />
        <Button label="Add the selected lights" icon={ListPlus} disabled={!lightsSelected} onClick={addSelected} />
        <span className="spacer" />
        <Button
          label="Remove the group and keep its lights"
          icon={Trash2}
          onClick={() => editor.edit((scene) => removeGroup(scene, name), undefined, 'Remove group')}
        />
      </div>
    </div>
  );
}
