import { Boxes, Link2, ListTree, TriangleAlert, Undo2 } from 'lucide-react';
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

const TABS = {
  Outliner: { Content: Outliner, Icon: ListTree },
  Groups: { Content: Groups, Icon: Boxes },
  Problems: { Content: Problems, Icon: TriangleAlert },
  History: { Content: History, Icon: Undo2 },
};
const LINKED_TABS = { ...TABS, Map: { Content: LinkPanel, Icon: Link2 } };

export function SceneTabs(): ReactElement {
  const tabs = useEditorState((state) => (state.scene.link ? LINKED_TABS : TABS));
  const [chosen, choose] = useState('Outliner');
  return (
    <Tabs.Root className="side-tabs" value={chosen in tabs ? chosen : 'Outliner'} onValueChange={choose}>
      <Tabs.List className={tabs === LINKED_TABS ? 'panel-head linked' : 'panel-head'}>
        {Object.entries(tabs).map(([name, { Icon }]) => (
          <Tabs.Trigger key={name} className="side-tab" value={name} title={name} onClick={releaseFocus}>
            <Icon size={14} strokeWidth={1.75} />
            <span>{name}</span>
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(tabs).map(([name, { Content }]) => (
        <Tabs.Content key={name} className="outliner" value={name} tabIndex={-1}>
          <Boundary name={name.toLowerCase()}>
            <Content />
          </Boundary>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
