import { FolderOpen, Link, Scan } from 'lucide-react';
import type { ReactElement } from 'react';
import { stackId, withoutUpperSheets } from '../../../shared/formats/link/sheets';
import { moveToLayer } from '../../../shared/scene/order';
import type { MapKind } from '../../../shared/scene/pairing';
import type { Layer, Sprite } from '../../../shared/scene/schema';
import { spriteSize } from '../../../shared/scene/sprite';
import { makeNormalMap } from '../assets/normal-map';
import { Button } from '../Button';
import { CommandButton } from '../CommandButton';
import { useSession, useSessionState } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { Field } from '../fields/Field';
import { FRACTION, NumberField, PairField } from '../fields/numbers';
import { common, MIXED } from '../fields/value';
import { relinkImage, replaceSpriteImage } from '../files/images';
import { imageName } from '../wording';
import type { EntityBinder } from './binding';
import { MapFields } from './surface';

const FILTERS = [
  ['linear', 'Linear (smooth)'],
  ['nearest', 'Nearest (pixel art)'],
] as const;

const REPEATS = [
  [undefined, 'No'],
  ['x', 'Across'],
  ['y', 'Down'],
  ['both', 'Across and down'],
] as const;
const USUAL_KEY = '#ff00ff';

interface SpriteProps {
  bind: EntityBinder<Sprite>;
}

function ImageField({ bind }: SpriteProps): ReactElement {
  const session = useSession();
  const image = common(bind.items, (sprite) => sprite.image);
  const error = useSessionState((state) => (image === MIXED ? undefined : state.imageErrors.get(image)));
  const only = bind.items.length === 1 ? bind.items[0] : undefined;
  return (
    <Field label="Image" error={error}>
      <span className="ellipsis spacer" title={image === MIXED ? undefined : image}>
        {image === MIXED ? 'Mixed' : imageName(image)}
      </span>
      {error !== undefined && image !== MIXED && (
        <Button label="Relink this image" icon={Link} look="small" onClick={() => void relinkImage(session, image)} />
      )}
      {only && (
        <Button
          label="Choose another image"
          icon={FolderOpen}
          look="small"
          onClick={() => void replaceSpriteImage(session, only.id)}
        />
      )}
    </Field>
  );
}

function SurfaceFields({ bind }: SpriteProps): ReactElement {
  const session = useSession();
  const { items } = bind;
  const change = (kind: MapKind, path: string | undefined): void => void bind.commit(() => ({ [kind]: path }));
  const derive = (): void => void makeNormalMap(session, items[0], (path) => change('normalMap', path));
  const standing = bind.derived(
    ({ lightAtFoot }) => lightAtFoot === true,
    (on) => ({ lightAtFoot: on || undefined }),
  );
  return (
    <>
      <MapFields
        items={items}
        onChange={change}
        onDerive={common(items, ({ image }) => image) === MIXED ? undefined : derive}
      />
      <SwitchField label="Light at foot" {...standing} />
    </>
  );
}

function ColorKeyFields({ bind }: SpriteProps): ReactElement {
  const keyed = bind.derived(
    ({ colorKey }) => colorKey !== undefined,
    (on) => ({ colorKey: on ? USUAL_KEY : undefined }),
  );
  const color = bind.derived(
    ({ colorKey }) => colorKey ?? USUAL_KEY,
    (colorKey) => ({ colorKey }),
  );
  return (
    <>
      <SwitchField label="Colour key" {...keyed} />
      {keyed.value === true && <ColorField label="Transparent" {...color} />}
    </>
  );
}

function CropFields({ bind }: SpriteProps): ReactElement {
  const { editor } = useSession();
  const partOf = (sprite: Sprite): NonNullable<Sprite['source']> =>
    sprite.source ?? [
      0,
      0,
      ...spriteSize({ ...sprite, scale: [1, 1] }, editor.getState().imageSizes.get(sprite.image)),
    ];
  const cropped = bind.derived(
    ({ source }) => source !== undefined,
    (on, sprite) => ({ source: on ? partOf(sprite) : undefined }),
  );
  if (cropped.value !== true) return <SwitchField label="Crop" {...cropped} />;
  const corner = bind.derivedPair(
    (sprite) => [partOf(sprite)[0], partOf(sprite)[1]],
    (next, sprite) => ({ source: [...next, partOf(sprite)[2], partOf(sprite)[3]] }),
  );
  const size = bind.derivedPair(
    (sprite) => [partOf(sprite)[2], partOf(sprite)[3]],
    (next, sprite) => ({ source: [partOf(sprite)[0], partOf(sprite)[1], ...next] }),
  );
  return (
    <>
      <SwitchField label="Crop" {...cropped} />
      <PairField label="Crop corner" limits={[0, Infinity]} pair={corner} />
      <PairField label="Crop size" axes={['W', 'H']} limits={[1, Infinity]} pair={size} />
    </>
  );
}

export function SpriteFields({ bind, layers }: SpriteProps & { layers: readonly Layer[] }): ReactElement {
  const { editor } = useSession();
  const choices = withoutUpperSheets(editor.getState().scene.layers).map(({ id, name }) => [id, name || id] as const);
  return (
    <>
      <ImageField bind={bind} />
      <SurfaceFields bind={bind} />
      <ChoiceField
        label="Layer"
        choices={choices.reverse()}
        {...bind.link<string>(
          common(layers, ({ id }) => stackId(id)),
          moveToLayer,
        )}
      />
      <PairField label="Position" pair={bind.pair('position')} />
      <PairField label="Scale" step={0.05} limits={[0.05, Infinity]} pair={bind.pair('scale')} />
      <NumberField label="Rotation" slider={[-180, 180]} {...bind.key('rotation')} />
      <NumberField label="Opacity" {...FRACTION} {...bind.key('opacity')} />
      <ColorField label="Tint" {...bind.key('tint')} />
      <ChoiceField label="Filtering" choices={FILTERS} {...bind.key('filter')} />
      <SwitchField label="Flip X" {...bind.key('flipX')} />
      <SwitchField label="Flip Y" {...bind.key('flipY')} />
      <ChoiceField<Sprite['repeat']> label="Repeat" choices={REPEATS} {...bind.key('repeat')} />
      <ColorKeyFields bind={bind} />
      <CropFields bind={bind} />
      <div className="button-row">
        <CommandButton id="hull.trace" icon={Scan} look="quiet" />
      </div>
    </>
  );
}
