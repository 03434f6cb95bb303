import { Keyboard, Maximize, Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { TOOLS } from '../editor/tools/registry';
import { CommandButton } from './CommandButton';
import { useEditorState } from './context';
import { settledScene } from './session';
import { count } from './wording';

export function StatusBar(): ReactElement {
  const hint = useEditorState((state) => TOOLS[state.tool].hint);
  const [lights, hulls, sprites] = useEditorState(
    useShallow((state) => {
      const { lights, hulls, layers } = settledScene(state);
      const sprites = layers.reduce((sum, layer) => sum + layer.sprites.length, 0);
      return [lights.length, hulls.length, sprites] as const;
    }),
  );
  const bare = useEditorState((state) => !state.showOverlay);
  const percent = useEditorState(({ camera }) => (camera.zoom * 100).toFixed(camera.zoom < 0.1 ? 1 : 0));
  return (
    <footer className="status-bar">
      <span className="ellipsis spacer">{hint}</span>
      {bare && <span className="status-note">Outlines and icons are hidden</span>}
      <span>{[count(lights, 'light'), count(hulls, 'hull'), count(sprites, 'sprite')].join(' · ')}</span>
      <div className="zoom">
        <CommandButton id="view.zoomOut" icon={Minus} look="small" />
        <output aria-label="Zoom">{percent}%</output>
        <CommandButton id="view.zoomIn" icon={Plus} look="small" />
        <CommandButton id="view.fit" icon={Maximize} look="small" />
        <CommandButton id="help.shortcuts" icon={Keyboard} look="small" />
      </div>
    </footer>
  );
}
