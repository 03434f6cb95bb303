import { useMemo, type ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/box';
import { clamp } from '../../../shared/geometry/scalar';
import { toWorld } from '../../editor/camera';
import { lightsReaching, percentOf } from '../../editor/probe';
import { releaseFocus } from '../Button';
import { useEditorState, useSession } from '../context';
import { PairField } from '../fields/numbers';
import type { Binding } from '../fields/value';
import { settledScene } from '../session';
import { VirtualList } from '../VirtualList';
import { Section } from './Section';

const ROW_HEIGHT = 24;
const ROWS_IN_VIEW = 6.5;

/** The lights that reach the probed point. Until there is a click, that is the middle of the view. */
export function ProbeSection(): ReactElement {
  const { editor } = useSession();
  const scene = useEditorState(settledScene);
  const selection = useEditorState((state) => state.selection);
  const probed = useEditorState((state) => state.probed);
  // The list holds still while animations play.
  const time = useEditorState((state) => (state.playing ? 0 : state.time));
  const point = useMemo((): Point => {
    const { camera, viewportSize } = editor.getState();
    return probed ?? toWorld(camera, { x: viewportSize[0] / 2, y: viewportSize[1] / 2 });
  }, [editor, probed]);
  const lights = useMemo(() => lightsReaching({ scene, time }, point), [scene, time, point]);

  const axis = (index: 0 | 1): Binding<number> => ({
    value: Math.round(point[index] * 10) / 10,
    onChange(update) {
      const next = update(point[index]);
      if (!Number.isFinite(next)) return 'Enter a finite number.';
      editor.set({ probed: index === 0 ? [next, point[1]] : [point[0], next] });
      return undefined;
    },
  });

  return (
    <Section title="Light probe">
      <PairField label="Probed point" pair={[axis(0), axis(1)]} />
      <div className="probed" style={{ height: clamp(lights.length, 1.25, ROWS_IN_VIEW) * ROW_HEIGHT }}>
        <VirtualList
          items={lights}
          empty="No light reaches this point."
          render={({ light, strength }) => (
            <div className={selection.has(light.id) ? 'row selected' : 'row'}>
              <button
                className="row-main"
                aria-pressed={selection.has(light.id)}
                onClick={(event) => {
                  releaseFocus(event);
                  editor.select([light.id]);
                }}
              >
                <span className="light-dot" style={{ color: light.color }} />
                <span className="ellipsis">{light.name || light.id}</span>
                <span className="row-note">{percentOf(strength)}</span>
              </button>
            </div>
          )}
        />
      </div>
    </Section>
  );
}
