import { Tabs } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { releaseFocus } from '../Button';
import { useEditorState } from '../context';
import { Groups } from '../groups/Groups';
import { LinkPanel } from '../link/LinkPanel';
import { Outliner } from '../outliner/Outliner';
import { Problems } from '../problems/Problems';
import { Boundary } from './Boundary';
import { History } from './History';

const TABS = { Outliner, Groups, Problems, History };
const LINKED_TABS = { ...TABS, Map: LinkPanel };

export function SceneTabs(): ReactElement {
  const tabs = useEditorState((state) => (state.scene.link ? LINKED_TABS : TABS));
  const [chosen, choose] = useState('Outliner');
  return (
    <Tabs.Root className="side-tabs" value={chosen in tabs ? chosen : 'Outliner'} onValueChange={choose}>
      <Tabs.List className="panel-head">
        {Object.keys(tabs).map((name) => (
          <Tabs.Trigger key={name} className="side-tab" value={name} onClick={releaseFocus}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(tabs).map(([name, Content]) => (
        <Tabs.Content key={name} className="outliner" value={name} tabIndex={-1}>
          <Boundary name={name.toLowerCase()}>
            <Content />
          </Boundary>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
