import type { ReactElement } from 'react';
import { updateLayer, updateLighting, updateScene } from '../../../shared/scene/edits';
import type { Layer } from '../../../shared/scene/schema';
import { useShallow } from 'zustand/react/shallow';
import { useEditorState } from '../context';
import { ChoiceField } from '../fields/choices';
import { NumberField, PairField } from '../fields/numbers';
import { ColorField, TextField } from '../fields/text';
import { useBinding } from './binding';
import { Section } from './Section';

export function LayerSection({ layer }: { layer: Layer }): ReactElement {
  const bind = useBinding(layer, (scene, patch) => updateLayer(scene, layer.id, patch));
  return (
    <Section title="Layer">
      <TextField label="Name" placeholder={layer.id} {...bind('name')} />
      <ChoiceField
        label="Plane"
        choices={{ background: 'Background (lit)', foreground: 'Foreground (unlit)' }}
        {...bind('plane')}
      />
      {layer.plane === 'foreground' && (
        <ChoiceField label="Space" choices={{ world: 'World', screen: 'Screen (HUD)' }} {...bind('space')} />
      )}
    </Section>
  );
}

export function LightingSection(): ReactElement {
  const lighting = useEditorState((state) => state.scene.lighting);
  const bind = useBinding(lighting, updateLighting);
  return (
    <Section title="Lighting">
      <ColorField label="Ambient" {...bind('ambient')} />
      <NumberField label="Blur" slider={[0, 32]} step={0.5} {...bind('blur')} />
      <NumberField label="Max light" slider={[0.5, 5]} step={0.1} {...bind('maxLuminosity')} />
      <NumberField label="Texel size" {...bind('texelSize')} />
    </Section>
  );
}

export function SceneSection(): ReactElement {
  const settings = useEditorState(
    useShallow(({ scene: { origin, size, backgroundColor } }) => ({ origin, size, backgroundColor })),
  );
  const bind = useBinding<typeof settings>(settings, updateScene);
  return (
    <Section title="Scene">
      <PairField label="Origin" {...bind('origin')} />
      <PairField label="Size" axes={['W', 'H']} {...bind('size')} />
      <ColorField label="Background" {...bind('backgroundColor')} />
    </Section>
  );
}
