import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { releaseFocus } from '../Button';
import { Outliner } from '../outliner/Outliner';
import { Boundary } from './Boundary';
import { History } from './History';

const TABS = { Outliner, History };

export function SceneTabs(): ReactElement {
  return (
    <Tabs.Root className="side-tabs" defaultValue="Outliner">
      <Tabs.List className="panel-head">
        {Object.keys(TABS).map((name) => (
          <Tabs.Trigger key={name} className="side-tab" value={name} onClick={releaseFocus}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(TABS).map(([name, Content]) => (
        <Tabs.Content key={name} className="outliner" value={name} tabIndex={-1}>
          <Boundary name={name.toLowerCase()}>
            <Content />
          </Boundary>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
