import { Pause, Play, SkipBack } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { hasAnimatedLights } from '../../../shared/lighting/animation';
import { memoised } from '../../../shared/scene/memo';
import type { Scene, Sprite } from '../../../shared/scene/schema';
import { Button } from '../Button';
import { useEditorState, useSession } from '../context';
import { parseEntry } from '../fields/arithmetic';
import { DraftInput } from '../fields/DraftInput';
import { RangeSlider } from '../fields/RangeSlider';
import { settledScene, warn } from '../session';
import { runClock } from './clock';
import './timeline.css';

/** Seconds that the slider spans. Time does not loop, since a flicker would jump: the slider moves on to the next span. */
const SPAN = 10;
const STEP = 0.01;
/** Seconds between updates of the bar while playing, which keeps React out of most frames. */
const PLAYING_STEP = 0.1;

const hasFrames = memoised((sprites: readonly Sprite[]) => sprites.some(({ frames }) => frames !== undefined));

function hasAnimation({ lights, tilesets, layers, terrain }: Scene): boolean {
  return (
    terrain !== undefined ||
    hasAnimatedLights(lights) ||
    tilesets.some(({ animations }) => animations.length > 0) ||
    layers.some(({ sprites }) => hasFrames(sprites))
  );
}

function Controls(): ReactElement {
  const session = useSession();
  const { editor } = session;
  const playing = useEditorState((state) => state.playing);
  const time = useEditorState((state) => (state.playing ? state.time - (state.time % PLAYING_STEP) : state.time));
  const start = time - (time % SPAN);
  const pauseAt = (moment: number): void => editor.set({ time: Math.max(moment, 0), playing: false });

  function enter(text: string): string | undefined {
    const moment = parseEntry(text)?.(time);
    if (moment === undefined || !Number.isFinite(moment)) return 'Enter a time in seconds.';
    pauseAt(moment);
    return undefined;
  }

  return (
    <div className="time-bar" role="group" aria-label="Animation">
      <Button label="Back to the start" icon={SkipBack} look="small" onClick={() => editor.set({ time: 0 })} />
      <Button
        label={playing ? 'Pause' : 'Play'}
        icon={playing ? Pause : Play}
        look="small"
        onClick={() => editor.set({ playing: !playing })}
      />
      <RangeSlider label="Time" range={[start, start + SPAN - STEP]} step={STEP} value={time} onChange={pauseAt} />
      <DraftInput
        label="Time in seconds"
        value={time.toFixed(2)}
        onCommit={enter}
        onRefusal={(text) => text && warn(session, text)}
        onStep={(steps) => pauseAt(editor.getState().time + steps * STEP)}
      />
      <span className="muted">s</span>
    </div>
  );
}

/** Plays and scrubs the scene's animations. It shows only where there are some. */
export function TimeBar(): ReactElement | null {
  const { editor } = useSession();
  useEffect(() => runClock(editor), [editor]);
  return useEditorState((state) => hasAnimation(settledScene(state))) ? <Controls /> : null;
}
