import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Box,
  Eraser,
  FolderOpen,
  Minus,
  Mountain,
  PaintRoller,
  TreeDeciduous,
  TreePine,
  Trees,
  Waves,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { MAX_BRUSH_RADIUS } from '../../../shared/world/brushes';
import { MATERIALS } from '../../../shared/world/ground';
import type { Editor } from '../../editor/editor';
import { MIN_BRUSH_RADIUS, type Brush, type BrushToolId } from '../../editor/tools/brush';
import { isBrushTool } from '../../editor/tools/terrain';
import { Button } from '../Button';
import { CommandButton } from '../CommandButton';
import { useEditorState, useSession } from '../context';
import { ChoiceField } from '../fields/choices';
import { NumberField } from '../fields/numbers';
import type { Binding } from '../fields/value';
import { settledScene } from '../session';
import { imageName } from '../wording';
import { capitalised, SPECIES_CHOICES } from './choices';
import { stampFor } from './stamps';

type Modes<Key extends keyof Brush> = readonly (readonly [value: Brush[Key], label: string, icon: LucideIcon])[];

const SCULPTING: Modes<'sculpting'> = [
  ['raise', 'Raise', ArrowUpFromLine],
  ['lower', 'Lower', ArrowDownToLine],
  ['smooth', 'Smooth', Waves],
  ['flatten', 'Flatten', Minus],
];
const PLANTING: Modes<'planting'> = [
  ['one', 'One tree', TreeDeciduous],
  ['many', 'Many trees', Trees],
  ['erase', 'Erase trees', Eraser],
];
const PAINTS = [...MATERIALS.map((name) => [name, capitalised(name)] as const), ['auto', 'No paint'] as const];
const RANGES = { radius: [MIN_BRUSH_RADIUS, MAX_BRUSH_RADIUS], strength: [0.05, 1], spacing: [1, 20] } as const;
/** Milliseconds between the dabs of a brush that is held still. */
const REPEAT = 120;

/** Keeps a brush working while it is held still, until the returned function is called. */
function repeatWhileHeld(editor: Editor): () => void {
  let last = editor.getState().pointer;
  const timer = setInterval(() => {
    const { pointer } = editor.getState();
    if (pointer && pointer === last && editor.isBusy()) editor.send({ type: 'move', point: pointer, shift: false });
    last = pointer;
  }, REPEAT);
  return () => clearInterval(timer);
}

function BrushSettings({ tool }: { tool: BrushToolId }): ReactElement {
  const { editor } = useSession();
  const brush = useEditorState((state) => state.brush);
  const stroking = useEditorState((state) => state.gestureStart !== null);
  const repeats = stroking && tool === 'sculpt';
  useEffect(() => (repeats ? repeatWhileHeld(editor) : undefined), [editor, repeats]);

  const set = (patch: Partial<Brush>): undefined =>
    void editor.set({ brush: { ...editor.getState().brush, ...patch } });
  const choice = <Key extends keyof Brush>(key: Key): Binding<Brush[Key]> => ({
    value: brush[key],
    onChange: (update) => set({ [key]: update(editor.getState().brush[key]) }),
  });
  function number(key: keyof typeof RANGES, label: string, step: number, most: number = RANGES[key][1]): ReactElement {
    const [min, max] = RANGES[key];
    const onChange: Binding<number>['onChange'] = (update) => {
      const next = update(editor.getState().brush[key]);
      return next >= min && next <= max ? set({ [key]: next }) : `Enter a number from ${min} to ${max}.`;
    };
    const range = { slider: [min, most], limits: RANGES[key], step } as const;
    return <NumberField label={label} {...range} value={brush[key]} onChange={onChange} />;
  }
  const modes = <Key extends keyof Brush>(key: Key, list: Modes<Key>): ReactElement[] =>
    list.map(([value, label, icon]) => (
      <Button
        key={label}
        label={label}
        icon={icon}
        pressed={brush[key] === value}
        onClick={() => set({ [key]: value })}
      />
    ));

  const planting = tool === 'trees' ? brush.planting : undefined;
  return (
    <>
      {tool === 'sculpt' && modes('sculpting', SCULPTING)}
      {tool === 'groundPaint' && <ChoiceField bare label="Ground material" choices={PAINTS} {...choice('material')} />}
      {planting && modes('planting', PLANTING)}
      {planting && planting !== 'erase' && (
        <ChoiceField bare label="Species to plant" choices={SPECIES_CHOICES} {...choice('species')} />
      )}
      {planting !== 'one' && number('radius', 'Radius', 0.1, 20)}
      {!planting && number('strength', 'Strength', 0.05)}
      {planting === 'many' && number('spacing', 'Spacing', 0.5)}
    </>
  );
}

function PropSettings(): ReactElement {
  const { editor } = useSession();
  const props = useEditorState((state) => settledScene(state).props);
  const chosen = useEditorState((state) => state.propStamp?.model);
  const choices = useMemo(() => {
    const models = new Set([...props.map(({ model }) => model), ...(chosen ? [chosen] : [])]);
    return [...models].sort().map((model) => [model, imageName(model)] as const);
  }, [props, chosen]);
  function choose(update: (old: string) => string): undefined {
    const { scene, models } = editor.getState();
    const model = update(chosen ?? '');
    editor.set({ propStamp: stampFor(scene, model, models.get(model)) });
  }
  // A scene that has props offers one of them at once.
  const first = chosen === undefined ? choices[0]?.[0] : undefined;
  useEffect(() => {
    const { scene, models } = editor.getState();
    if (first !== undefined) editor.set({ propStamp: stampFor(scene, first, models.get(first)) });
  }, [editor, first]);
  return (
    <>
      {chosen && <ChoiceField bare label="Model to place" choices={choices} value={chosen} onChange={choose} />}
      <CommandButton id="world.importModel" icon={FolderOpen} look="quiet" />
    </>
  );
}

/** The outdoor tools and the settings of the one in hand, shown while it is. */
export function WorldBar(): ReactElement | null {
  const tool = useEditorState((state) => state.tool);
  const hasTerrain = useEditorState((state) => state.scene.terrain !== undefined);
  if (tool !== 'prop' && !isBrushTool(tool)) return null;
  const brush = (id: BrushToolId): ReactElement =>
    hasTerrain ? <BrushSettings tool={id} /> : <CommandButton id="world.addTerrain" icon={Mountain} look="primary" />;
  return (
    <div className="tool-bar across world-bar" role="group" aria-label="Outdoor tools">
      <CommandButton id="tool.sculpt" icon={Mountain} />
      <CommandButton id="tool.groundPaint" icon={PaintRoller} />
      <CommandButton id="tool.trees" icon={TreePine} />
      <CommandButton id="tool.prop" icon={Box} />
      <span className="divider" />
      {tool === 'prop' ? <PropSettings /> : brush(tool)}
    </div>
  );
}
