import { Lightbulb, LightbulbOff, Plus } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { groupNames, groupState } from '../../../shared/lighting/groups';
import { joinGroup, updateGroup } from '../../../shared/scene/group-edits';
import type { Group, Light } from '../../../shared/scene/schema';
import { Button, releaseFocus } from '../Button';
import { useEditorState, useSession } from '../context';
import { settledScene } from '../session';
import { VirtualList } from '../VirtualList';
import { GroupFields } from './GroupFields';
import './groups.css';

function countsByGroup(lights: readonly Light[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { group } of lights) if (group !== undefined) counts.set(group, (counts.get(group) ?? 0) + 1);
  return counts;
}

interface GroupRowProps {
  group: Group;
  lights: number;
  chosen: boolean;
  onChoose: () => void;
}

function GroupRow({ group: { name, enabled, tint }, lights, chosen, onChoose }: GroupRowProps): ReactElement {
  const { editor } = useSession();
  const label = `Switch ${name} ${enabled ? 'off' : 'on'}`;
  return (
    <div className={`row ${chosen ? 'active' : ''} ${enabled ? '' : 'off'}`}>
      <button
        className="row-main"
        aria-current={chosen}
        onClick={(event) => {
          releaseFocus(event);
          onChoose();
        }}
      >
        <span className="light-dot" style={{ color: tint }} />
        <span className="ellipsis">{name}</span>
        <span className="row-note">{lights}</span>
      </button>
      <Button
        label={label}
        icon={enabled ? Lightbulb : LightbulbOff}
        look="small"
        tipSide="right"
        onClick={() => editor.edit((scene) => updateGroup(scene, name, { enabled: !enabled }), undefined, label)}
      />
    </div>
  );
}

/** Every group of lights with its switch, and the fields of the one that is chosen. */
export function Groups(): ReactElement {
  const { editor } = useSession();
  const groups = useEditorState((state) => state.scene.groups);
  const lights = useEditorState((state) => settledScene(state).lights);
  const counts = useMemo(() => countsByGroup(lights), [lights]);
  const names = useMemo(() => groupNames({ groups, lights }), [groups, lights]);
  const [clicked, choose] = useState<string>();
  const chosen = clicked !== undefined && names.includes(clicked) ? clicked : names.at(0);

  function add(): void {
    let number = 1;
    while (names.includes(`Group ${number}`)) number++;
    const name = `Group ${number}`;
    const { selection } = editor.getState();
    editor.edit((scene) => joinGroup(updateGroup(scene, name, {}), selection, name), undefined, 'Add group');
    choose(name);
  }

  return (
    <>
      <div className="groups-add">
        <Button label="New group" icon={Plus} look="quiet" onClick={add} />
      </div>
      <VirtualList
        items={names}
        reveal={chosen === undefined ? -1 : names.indexOf(chosen)}
        empty="A group of lights is switched and tinted as one, here and in your game. Select some lights, then make a group."
        render={(name) => (
          <GroupRow
            group={groupState(groups, name)}
            lights={counts.get(name) ?? 0}
            chosen={name === chosen}
            onChoose={() => choose(name)}
          />
        )}
      />
      {chosen !== undefined && <GroupFields key={chosen} group={groupState(groups, chosen)} onRenamed={choose} />}
    </>
  );
}
