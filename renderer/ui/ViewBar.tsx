import {
  Contrast,
  Flashlight,
  Focus,
  Grid3x3,
  Magnet,
  Play,
  Sun,
  SunDim,
  VectorSquare,
  Video,
  Zap,
} from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { BakeSwitch } from './BakeSwitch';
import { CommandButton } from './CommandButton';
import { findCommand } from './commands';
import { useEditorState, useSession } from './context';
import { DraftInput } from './fields/DraftInput';
import { MAX_GRID_SIZE } from './workbench';

function Snapping(): ReactElement {
  const session = useSession();
  const { editor } = session;
  const snapping = useEditorState((state) => state.snapping);
  const grid = useEditorState((state) => state.grid);
  const [refusal, setRefusal] = useState<string>();

  function resize(size: number): string | undefined {
    if (!Number.isInteger(size) || size < 1 || size > MAX_GRID_SIZE)
      return `Enter a whole number from 1 to ${MAX_GRID_SIZE}.`;
    editor.set({ grid: { visible: true, size } });
    return undefined;
  }

  return (
    <>
      {Object.entries(snapping).map(([target, on]) => {
        const command = findCommand(session, `view.snap.${target}`);
        return (
          <label key={target} className="snap-line">
            <input type="checkbox" checked={on} onChange={() => command.run(editor)} />
            {command.label}
          </label>
        );
      })}
      <div className="snap-line">
        <span className="spacer">Grid size</span>
        <DraftInput
          label="Grid size"
          value={String(grid.size)}
          onCommit={(text) => resize(Number(text))}
          onRefusal={setRefusal}
          onStep={(steps) => resize(editor.getState().grid.size + steps)}
        />
      </div>
      {refusal && <p role="alert">{refusal}</p>}
      <p className="muted">Hold Ctrl while dragging to invert snapping.</p>
    </>
  );
}

/** What the canvas shows, and what the pointer snaps to. */
export function ViewBar(): ReactElement {
  return (
    <div className="view-bar" role="group" aria-label="View">
      <div className="segments" role="group" aria-label="View mode">
        <CommandButton id="view.mode.lit" icon={Sun} />
        <CommandButton id="view.mode.unlit" icon={SunDim} />
        <CommandButton id="view.mode.light" icon={Contrast} />
        <CommandButton id="view.mode.overexposure" icon={Zap} />
      </div>
      <BakeSwitch />
      <CommandButton id="view.solo" icon={Focus} />
      <CommandButton id="view.testLamp" icon={Flashlight} />
      <CommandButton id="view.gameCamera" icon={Video} />
      <CommandButton id="view.play" icon={Play} />
      <span className="divider" />
      <CommandButton id="view.toggleOverlay" icon={VectorSquare} />
      <CommandButton id="view.grid" icon={Grid3x3} />
      <Popover.Root>
        <Popover.Trigger className="button quiet">
          <Magnet size={15} strokeWidth={1.75} />
          Snap
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content className="popover snapping" aria-label="Snapping" sideOffset={8} collisionPadding={8}>
            <Snapping />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </div>
  );
}
