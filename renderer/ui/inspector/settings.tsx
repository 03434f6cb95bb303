import { Fragment, memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isDerived } from '../../../shared/formats/link/ids';
import { sheetsOf } from '../../../shared/formats/link/sheets';
import { updateLighting, updateScene } from '../../../shared/scene/edits';
import { LIMITS } from '../../../shared/scene/limits';
import type { Layer } from '../../../shared/scene/schema';
import { activeLayer } from '../../editor/state';
import { useEditorState, useSession } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { FRACTION, NumberField, PairField } from '../fields/numbers';
import { TextField } from '../fields/text';
import { updateStack } from '../outliner/stacks';
import { createBinder } from './binding';
import { Fold } from './Fold';
import { FromMapSection } from './FromMap';
import { PropertyFields } from './PropertyFields';
import { Section } from './Section';
import { pixelNotes, summary } from './summaries';
import { TileSettings } from './TileSettings';

const PLANES = [
  ['background', 'Background (lit)'],
  ['foreground', 'Foreground (unlit)'],
] as const;
const SPACES = [
  ['world', 'World'],
  ['screen', 'Screen (HUD)'],
] as const;
const BLENDS = [
  ['normal', 'Normal'],
  ['add', 'Add'],
  ['multiply', 'Multiply'],
  ['screen', 'Screen'],
] as const;

/** Unless `live`, it waits for the gesture in progress to end, as for a stroke of the brush. */
export function LayerSection({ live }: { live: boolean }): ReactElement | null {
  const { editor } = useSession();
  const layer = useEditorState((state) => activeLayer(live ? state : { ...state, ...state.gestureStart }));
  if (!layer) return null;
  const sheets = sheetsOf(editor.getState().scene.layers, layer.id);
  const bind = createBinder<Layer>(editor, [layer], (scene, patch) => {
    const start = scene.layers.find(({ id }) => id === layer.id);
    return start ? updateStack(scene, start.id, patch(start)) : scene;
  });
  // Only the foreground has a screen space.
  const plane = bind.derived(
    (value) => value.plane,
    (next) => ({ plane: next, space: 'world' }),
  );
  return (
    <Fragment key={layer.id}>
      <Section title="Layer">
        <TextField label="Name" placeholder={layer.id} {...bind.key('name')} />
        <ChoiceField label="Plane" choices={PLANES} {...plane} />
        {layer.plane === 'foreground' && <ChoiceField label="Space" choices={SPACES} {...bind.key('space')} />}
        <ChoiceField label="Blend" choices={BLENDS} {...bind.key('blend')} />
        <NumberField label="Opacity" {...FRACTION} {...bind.key('opacity')} />
        <ColorField label="Tint" {...bind.key('tint')} />
        {layer.plane === 'background' && (
          <NumberField label="Takes light" {...FRACTION} {...bind.key('lightStrength')} />
        )}
        {layer.space === 'world' && <PairField label="Parallax" step={0.01} pair={bind.pair('parallax')} />}
        <SwitchField label="Sort by Y" {...bind.key('sortByY')} />
        <SwitchField label="Visible" {...bind.key('visible')} />
        <SwitchField label="Locked" {...bind.key('locked')} />
        <PropertyFields bind={bind} />
      </Section>
      <FromMapSection items={sheets} />
      {layer.tiles && !isDerived(layer.id) && <TileSettings layerId={layer.id} tiles={layer.tiles} />}
    </Fragment>
  );
}

export const LightingSection = memo(function LightingSection(): ReactElement {
  const { editor } = useSession();
  const lighting = useEditorState((state) => state.scene.lighting);
  const timed = useEditorState((state) => state.scene.sun?.time !== undefined);
  const bind = createBinder(editor, [lighting], (scene, patch) => updateLighting(scene, patch(scene.lighting)));
  return (
    <Section title="Lighting">
      <ColorField label="Ambient" {...bind.key('ambient')} />
      {timed && <p className="field-note">The sun’s hour replaces this.</p>}
      <NumberField label="Blur" slider={[0, 32]} limits={[0, Infinity]} step={0.5} {...bind.key('blur')} />
      <NumberField label="Max light" slider={[0.5, 5]} step={0.1} {...bind.key('maxLuminosity')} />
      <NumberField label="Texel size" step={0.25} {...bind.key('texelSize')} />
      <NumberField label="Bounces" slider={[0, LIMITS.bounces]} limits={[0, LIMITS.bounces]} {...bind.key('bounces')} />
      <Fold title="Pixel art" summary={summary([lighting], pixelNotes)}>
        <SwitchField label="Lock to pixels" {...bind.key('pixelLock')} />
        <NumberField label="Bands" slider={[0, 16]} limits={[0, 255]} {...bind.key('bands')} />
        <SwitchField label="Dither" {...bind.key('dither')} />
      </Fold>
    </Section>
  );
});

export const SceneSection = memo(function SceneSection(): ReactElement {
  const { editor } = useSession();
  const settings = useEditorState(
    useShallow(({ scene: { origin, size, backgroundColor, gameCamera, properties } }) => ({
      origin,
      size,
      backgroundColor,
      gameCamera,
      properties,
    })),
  );
  const bind = createBinder(editor, [settings], (scene, patch) =>
    updateScene(scene, patch({ ...scene, properties: scene.properties })),
  );
  return (
    <Section title="Scene">
      <PairField label="Origin" pair={bind.pair('origin')} />
      <PairField label="Size" axes={['W', 'H']} pair={bind.pair('size')} />
      <PairField label="Game camera" axes={['W', 'H']} pair={bind.pair('gameCamera')} />
      <ColorField label="Background" {...bind.key('backgroundColor')} />
      <PropertyFields bind={bind} />
    </Section>
  );
});
