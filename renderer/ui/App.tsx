import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { SessionContext } from './context';
import { Dialogs } from './dialogs/Dialogs';
import { Inspector } from './inspector/Inspector';
import { Layers } from './outliner/Layers';
import { Outliner } from './outliner/Outliner';
import type { Session } from './session';
import { Stage } from './Stage';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';

export function App({ session }: { session: Session }): ReactElement {
  return (
    <SessionContext value={session}>
      <Tooltip.Provider delayDuration={400} disableHoverableContent>
        <div className="app">
          <TopBar />
          <aside className="sidebar left">
            <Layers />
            <Outliner />
          </aside>
          <Stage />
          <Inspector />
          <StatusBar />
        </div>
        <Dialogs />
      </Tooltip.Provider>
    </SessionContext>
  );
}
