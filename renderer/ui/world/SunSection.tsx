import { Plus, Trash2, X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { LIMITS } from '../../../shared/scene/limits';
import type { Sun } from '../../../shared/scene/schema';
import { FIRST_HOUR } from '../../editor/world-commands';
import { Button } from '../Button';
import { CommandButton } from '../CommandButton';
import { useEditorState, useSession } from '../context';
import { SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { NumberField } from '../fields/numbers';
import { TextField } from '../fields/text';
import type { Binder } from '../inspector/binding';
import { Fold } from '../inspector/Fold';
import { Section } from '../inspector/Section';
import { bindPart, bindSun } from './bindings';
import { HourField } from './HourField';
import { clockText } from './hours';

/** Seconds. */
const FIRST_DAY_LENGTH = 240;

function withHourAdded({ times = [], time = FIRST_HOUR }: Sun): Partial<Sun> {
  const stem = `at-${clockText(time).replace(':', '')}`;
  let name = stem;
  for (let n = 2; times.some((other) => other.name.toLowerCase() === name); n++) name = `${stem}-${n}`;
  return { times: [...times, { name, time }] };
}

function BakedTimes({ bind }: { bind: Binder<Sun> }): ReactElement {
  const { editor } = useSession();
  const { times = [] } = bind.items[0];
  return (
    <>
      {times.map((item, index) => {
        const { key } = bindPart(
          editor,
          bind,
          (sun) => sun.times?.[index] ?? item,
          (next, sun) => ({ times: sun.times?.with(index, next) }),
        );
        const remove = (): unknown =>
          bind.commit(() => ({ times: times.length > 1 ? times.toSpliced(index, 1) : undefined }));
        return (
          <div key={index} className="list-item" role="group" aria-label={`Baked time ${index + 1}`}>
            <TextField label="Name" {...key('name')}>
              <Button label="Remove this time" icon={X} look="small" onClick={remove} />
            </TextField>
            <HourField label="Hour" {...key('time')} />
          </div>
        );
      })}
      <div className="button-row">
        <Button
          label="Add a time to bake"
          icon={Plus}
          look="quiet"
          disabled={times.length >= LIMITS.times}
          onClick={() => bind.commit(withHourAdded)}
        />
      </div>
    </>
  );
}

export const SunSection = memo(function SunSection(): ReactElement | null {
  const { editor } = useSession();
  const sun = useEditorState((state) => state.scene.sun);
  if (!sun) return null;
  const bind = bindSun(editor, sun);
  const timed = sun.time !== undefined;
  const byClock = bind.derived(
    ({ time }) => time !== undefined,
    (on) => (on ? { time: FIRST_HOUR } : { time: undefined, dayLength: undefined }),
  );
  const cycles = bind.derived(
    ({ dayLength }) => dayLength !== undefined,
    (on) => ({ dayLength: on ? FIRST_DAY_LENGTH : undefined }),
  );
  const hour = bind.derived(
    ({ time }) => time ?? FIRST_HOUR,
    (time) => ({ time }),
  );
  const dayLength = bind.derived(
    (value) => value.dayLength ?? FIRST_DAY_LENGTH,
    (seconds) => ({ dayLength: seconds }),
  );
  return (
    <Section title="Sun" actions={<CommandButton id="world.removeSun" icon={Trash2} look="small" />}>
      <SwitchField label="By the clock" {...byClock} />
      {timed && (
        <>
          <HourField label="Hour" {...hour} />
          <SwitchField label="Day passes" {...cycles} />
          {cycles.value === true && (
            <NumberField label="Day, seconds" limits={[1, Infinity]} step={10} {...dayLength} />
          )}
        </>
      )}
      <NumberField label="Direction" slider={[0, 360]} {...bind.key('direction')} />
      <NumberField label="Elevation" slider={[0, 90]} limits={[0, 90]} {...bind.key('elevation')} />
      {timed && <p className="field-note">At noon. The hour sets the ambient.</p>}
      <ColorField label="Sun colour" {...bind.key('color')} />
      <NumberField label="Sun power" slider={[0, 3]} limits={[0, Infinity]} step={0.05} {...bind.key('power')} />
      <Fold title="Times to bake" summary={sun.times?.map(({ name }) => name).join(', ') ?? ''}>
        <BakedTimes bind={bind} />
      </Fold>
    </Section>
  );
});
