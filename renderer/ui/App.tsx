import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { AssetPanel } from './assets/AssetPanel';
import { SessionContext } from './context';
import { Dialogs } from './dialogs/Dialogs';
import { ExportProgress } from './files/ExportProgress';
import { Inspector } from './inspector/Inspector';
import { LevelChooser } from './link/LevelChooser';
import { RulesOr } from './link/RulesPanel';
import { Layers } from './outliner/Layers';
import { Palette } from './palette/Palette';
import { Shortcuts } from './palette/Shortcuts';
import { Boundary } from './panels/Boundary';
import { SceneTabs } from './panels/SceneTabs';
import { Split } from './panels/Split';
import { PlayScreen } from './play/PlayScreen';
import { PreviewScreen } from './preview/PreviewScreen';
import type { Session } from './session';
import { Stage } from './Stage';
import { StartScreen } from './start/StartScreen';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';
import { workbench } from './workbench';

const guarded = (name: string, content: ReactNode): ReactElement => <Boundary name={name}>{content}</Boundary>;

function Sheets(): ReactElement | null {
  const sheet = useStore(workbench, (state) => state.sheet);
  return sheet && (sheet === 'palette' ? <Palette /> : <Shortcuts />);
}

function Panels(): ReactElement {
  const inspector = (
    <RulesOr>
      <Inspector />
    </RulesOr>
  );
  const sidebar = (
    <Split
      name="layers"
      edge="top"
      size={Math.max(186, innerHeight / 5)}
      min={88}
      panel={guarded('layer list', <Layers />)}
    >
      <SceneTabs />
    </Split>
  );
  return (
    <Split name="sidebar" edge="left" size={216} min={170} panel={sidebar}>
      <Split name="inspector" edge="right" size={272} min={240} panel={guarded('inspector', inspector)}>
        <Split
          name="assets"
          edge="bottom"
          size={Math.max(156, innerHeight / 6)}
          min={110}
          panel={guarded('asset panel', <AssetPanel />)}
        >
          {guarded('canvas', <Stage />)}
        </Split>
      </Split>
    </Split>
  );
}

export function App({ session }: { session: Session }): ReactElement {
  return (
    <SessionContext value={session}>
      <Tooltip.Provider delayDuration={400} disableHoverableContent>
        <div className="app">
          {guarded('top bar', <TopBar />)}
          <Panels />
          {guarded('status bar', <StatusBar />)}
        </div>
        {guarded('start screen', <StartScreen />)}
        {guarded('game', <PlayScreen />)}
        {guarded('3D preview', <PreviewScreen />)}
        {guarded('export progress', <ExportProgress />)}
        {guarded('command list', <Sheets />)}
        {guarded('level chooser', <LevelChooser />)}
        {guarded('dialog', <Dialogs />)}
      </Tooltip.Provider>
    </SessionContext>
  );
}
