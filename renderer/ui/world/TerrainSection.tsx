import { Dices, Trash2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { TerrainSettings } from '../../../shared/scene/schema';
import { Button } from '../Button';
import { CommandButton } from '../CommandButton';
import { useEditorState, useSession, useSessionState } from '../context';
import { ColorField } from '../fields/ColorField';
import { NumberField } from '../fields/numbers';
import type { Binder } from '../inspector/binding';
import { Fold } from '../inspector/Fold';
import { Section } from '../inspector/Section';
import { settledScene } from '../session';
import { count, imageName } from '../wording';
import { bindTerrain } from './bindings';
import { FileField } from './FileField';
import { HeightmapFields } from './HeightmapFields';
import { chooseMaterials } from './import';
import { ScatterFields } from './ScatterFields';

type Props = { bind: Binder<TerrainSettings> };

const SEEDS = 100_000;
const upTo = (most: number, step = 1, least = 0) =>
  ({ slider: [least, most], limits: [least, Infinity], step }) as const;

function LandFields({ bind: { key } }: Props): ReactElement {
  return (
    <>
      <NumberField label="Hills" {...upTo(40, 0.5)} {...key('hills')} />
      <NumberField label="Hill width" {...upTo(500, 5, 10)} {...key('hillSize')} />
      <NumberField label="Ridges" {...upTo(150)} {...key('ridges')} />
      <NumberField label="Ridge width" {...upTo(1500, 10, 50)} {...key('ridgeSize')} />
      <NumberField label="Water level" slider={[-15, 15]} step={0.1} {...key('waterLevel')} />
      <ColorField label="Water" {...key('waterColor')} />
      <p className="field-note">Lengths are in metres.</p>
    </>
  );
}

function GroundFields({ bind }: Props): ReactElement {
  const session = useSession();
  const { materials } = bind.items[0];
  const error = useSessionState((state) => materials && state.imageErrors.get(materials));
  return (
    <>
      <FileField
        label="Materials"
        path={materials}
        placeholder="Built in"
        error={error}
        onChoose={() => chooseMaterials(session)}
        onRemove={() => bind.commit(() => ({ materials: undefined }))}
      />
      <p className="field-note">Grass and earth, above rock and sand.</p>
      <NumberField label="Block size" {...upTo(32, 0.25, 0.25)} {...bind.key('materialSize')} />
      <NumberField label="Rock slope" slider={[0, 90]} limits={[0, 90]} {...bind.key('rockSlope')} />
      <NumberField label="Shore" {...upTo(4, 0.05)} {...bind.key('shore')} />
    </>
  );
}

function LifeFields({ bind: { key } }: Props): ReactElement {
  return (
    <>
      <NumberField label="Blades a m²" {...upTo(1000, 10)} {...key('grass')} />
      <NumberField label="Grass height" {...upTo(1, 0.02, 0.02)} {...key('grassHeight')} />
      <NumberField label="Wind" {...upTo(4, 0.1)} {...key('wind')} />
      <NumberField label="Blows to" slider={[0, 360]} {...key('windDirection')} />
      <NumberField label="Birds" {...upTo(500)} {...key('birds')} />
    </>
  );
}

export const TerrainSection = memo(function TerrainSection(): ReactElement | null {
  const { editor } = useSession();
  // A stroke of a brush changes no setting, and so renders nothing here.
  const terrain = useEditorState((state) => {
    const settled = settledScene(state).terrain;
    return settled?.edits === state.scene.terrain?.edits ? state.scene.terrain : settled;
  });
  if (!terrain) return null;
  const bind = bindTerrain(editor, terrain);
  const { hills, ridges, heightmap, materials, scatter, birds } = terrain;
  const reseed = (): unknown => bind.commit(() => ({ seed: Math.floor(Math.random() * SEEDS) }));
  return (
    <Section title="Terrain" actions={<CommandButton id="world.removeTerrain" icon={Trash2} look="small" />}>
      <div className="with-button">
        <NumberField label="Seed" {...bind.key('seed')} />
        <Button label="Try another seed" icon={Dices} look="small" onClick={reseed} />
      </div>
      <NumberField label="Pixels / metre" {...upTo(128, 1, 1)} {...bind.key('pixelsPerMetre')} />
      <NumberField label="Tilt" slider={[0, 1.5]} limits={[0, 2]} step={0.05} {...bind.key('tilt')} />
      <Fold title="Land and water" summary={`${hills} m hills, ${ridges} m ridges`}>
        <LandFields bind={bind} />
      </Fold>
      <Fold title="Heightmap" summary={heightmap ? imageName(heightmap.file) : ''}>
        <HeightmapFields bind={bind} />
      </Fold>
      <Fold title="Ground" summary={materials ? imageName(materials) : ''}>
        <GroundFields bind={bind} />
      </Fold>
      <Fold title="Woods" summary={scatter.map(({ species }) => species).join(', ')}>
        <ScatterFields bind={bind} />
      </Fold>
      <Fold title="Grass and birds" summary={count(birds, 'bird')}>
        <LifeFields bind={bind} />
      </Fold>
    </Section>
  );
});
