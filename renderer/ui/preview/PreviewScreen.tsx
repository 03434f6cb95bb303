import { Bird, Footprints, Orbit } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useCallback, useState, type ReactElement } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { messageOf } from '../../../shared/scene/error';
import { Button } from '../Button';
import { useEditorState, useSession, useSessionState } from '../context';
import { Failure } from '../Failure';
import { RangeSlider } from '../fields/RangeSlider';
import { Screen } from '../play/Screen';
import { clockText } from '../world/hours';
import { previewing } from './command';
import './preview.css';
import type { Mode } from './rig';
import { startPreview, type PreviewSettings } from './start';

const MODES = {
  orbit: { label: 'Orbit', icon: Orbit, hint: 'Drag to turn · scroll to zoom · WASD or right-drag to move' },
  fly: { label: 'Fly', icon: Bird, hint: 'Drag to look · WASD to fly · E and Q to rise and sink · Shift to hurry' },
  walk: { label: 'Walk', icon: Footprints, hint: 'Drag to look · WASD to walk · Shift to run' },
} as const;
const ORDER: readonly Mode[] = ['orbit', 'fly', 'walk'];

function Clock({ settings }: { settings: StoreApi<PreviewSettings> }): ReactElement {
  // In whole minutes, so that a slow day does not render it for every frame.
  const hour = useStore(settings, (state) => Math.round(60 * (state.hour ?? 12)) / 60);
  return (
    <div className="preview-hour">
      <RangeSlider
        label="Hour of the preview"
        range={[0, 24]}
        step={0.25}
        value={hour}
        onChange={(value) => settings.setState({ hour: value })}
      />
      <span className="muted">{clockText(hour)}</span>
    </div>
  );
}

function Preview(): ReactElement {
  const session = useSession();
  const name = useSessionState((state) => state.document.name);
  const sun = useEditorState((state) => state.scene.sun);
  const [settings] = useState(() => createStore<PreviewSettings>(() => ({ mode: 'orbit', hour: sun?.time })));
  const mode = useStore(settings, (state) => state.mode);
  const [failure, setFailure] = useState<string>();
  const mount = useCallback(
    (element: HTMLDivElement) => {
      const preview = new AbortController();
      startPreview(element, session, settings, preview.signal).catch((error: unknown) => setFailure(messageOf(error)));
      return () => preview.abort();
    },
    [session, settings],
  );

  return (
    <>
      {/* A click on the bar must not take the keys from the picture. */}
      <header className="preview-bar" onMouseDown={(event) => event.preventDefault()}>
        <Dialog.Title className="ellipsis">{name} in 3D</Dialog.Title>
        <div className="segments" role="group" aria-label="Camera">
          {ORDER.map((choice, i) => (
            <Button
              key={choice}
              label={MODES[choice].label}
              icon={MODES[choice].icon}
              look="quiet"
              shortcut={String(i + 1)}
              pressed={choice === mode}
              onClick={() => settings.setState({ mode: choice })}
            />
          ))}
        </div>
        {sun && <Clock settings={settings} />}
        <Dialog.Close className="button primary">Close (Esc)</Dialog.Close>
      </header>
      <div
        className="preview-picture"
        role="application"
        aria-label="3D view"
        aria-busy
        tabIndex={0}
        ref={mount}
        onKeyDown={({ key }) => settings.setState({ mode: ORDER[Number(key) - 1] ?? mode })}
      >
        <p role="status">{MODES[mode].hint}</p>
      </div>
      {failure && <Failure title="The scene cannot be shown in 3D" text={failure} />}
    </>
  );
}

/** It never changes the document. */
export function PreviewScreen(): ReactElement {
  const id = useSessionState((state) => state.document.id);
  return (
    <Screen shown={previewing}>
      <Preview key={id} />
    </Screen>
  );
}
