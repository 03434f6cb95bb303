import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEditorState, useSession } from '../context';
import { bindSun } from './bindings';
import { HourField } from './HourField';

/** The time of day, on the canvas, for a scene whose sun goes by the clock. */
export function DayBar(): ReactElement | null {
  const { editor } = useSession();
  const sun = useEditorState((state) => state.scene.sun);
  if (sun?.time === undefined) return null;
  const Icon = sun.time >= 5.5 && sun.time <= 18.5 ? Sun : Moon;
  const hour = bindSun(editor, sun).derived(
    ({ time = 0 }) => time,
    (time) => ({ time }),
  );
  return (
    <div className="time-bar day-bar">
      <Icon size={15} strokeWidth={1.75} />
      <HourField bare label="Time of day" {...hour} />
    </div>
  );
}
