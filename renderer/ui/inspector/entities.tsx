import { FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { updateHull, updateLight, updateSprite } from '../../../shared/scene/edits';
import type { Hull, Light, Sprite } from '../../../shared/scene/schema';
import { spriteSize } from '../../../shared/scene/sprite';
import { Button } from '../Button';
import { useEditorState, useSession, useSessionState } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { Field } from '../fields/Field';
import { NumberField, PairField } from '../fields/numbers';
import { ColorField, TextField } from '../fields/text';
import { replaceSpriteImage } from '../files/images';
import { count, imageName } from '../wording';
import { useBinding } from './binding';

export function LightFields({ light }: { light: Light }): ReactElement {
  const bind = useBinding(light, (scene, patch) => updateLight(scene, light.id, patch));
  return (
    <>
      <TextField label="Name" placeholder={light.id} {...bind('name')} />
      <PairField label="Position" {...bind('position')} />
      <ColorField label="Colour" {...bind('color')} />
      <NumberField label="Radius" slider={[8, 1000]} {...bind('radius')} />
      <NumberField label="Power" slider={[0, 4]} step={0.05} {...bind('power')} />
      <SwitchField label="Shadows" {...bind('castsShadows')} />
      <SwitchField label="Enabled" {...bind('enabled')} />
    </>
  );
}

export function HullFields({ hull }: { hull: Hull }): ReactElement {
  const bind = useBinding(hull, (scene, patch) => updateHull(scene, hull.id, patch));
  return (
    <>
      <TextField label="Name" placeholder={hull.id} {...bind('name')} />
      <Field label="Shape">
        {count(hull.points.length, 'point')}
        {hull.holes.length > 0 && `, ${count(hull.holes.length, 'hole')}`}
      </Field>
      <SwitchField label="Open line" {...bind('open')} />
      <SwitchField label="Solid" {...bind('solid')} />
      <SwitchField label="Enabled" {...bind('enabled')} />
    </>
  );
}

function SourceFields({ sprite }: { sprite: Sprite }): ReactElement {
  const imageSize = useEditorState((state) => state.imageSizes.get(sprite.image));
  const { value: source, onChange } = useBinding(sprite, (scene, patch) => updateSprite(scene, sprite.id, patch))(
    'source',
  );
  const [width, height] = spriteSize({ ...sprite, scale: [1, 1] }, imageSize);
  return (
    <>
      <SwitchField
        label="Crop"
        value={source !== undefined}
        onChange={(on, phase) => onChange(on ? [0, 0, width, height] : undefined, phase)}
      />
      {source && (
        <>
          <PairField
            label="Crop corner"
            value={[source[0], source[1]]}
            onChange={(corner, phase) => onChange([...corner, source[2], source[3]], phase)}
          />
          <PairField
            label="Crop size"
            axes={['W', 'H']}
            value={[source[2], source[3]]}
            onChange={(size, phase) => onChange([source[0], source[1], ...size], phase)}
          />
        </>
      )}
    </>
  );
}

export function SpriteFields({ sprite }: { sprite: Sprite }): ReactElement {
  const session = useSession();
  const bind = useBinding(sprite, (scene, patch) => updateSprite(scene, sprite.id, patch));
  const imageError = useSessionState((state) => state.imageErrors.get(sprite.image));
  return (
    <>
      <TextField label="Name" placeholder={sprite.id} {...bind('name')} />
      <Field label="Image" error={imageError}>
        <span className="ellipsis spacer" title={sprite.image}>
          {imageName(sprite.image)}
        </span>
        <Button
          label="Choose another image"
          icon={FolderOpen}
          look="small"
          onClick={() => void replaceSpriteImage(session, sprite.id)}
        />
      </Field>
      <PairField label="Position" {...bind('position')} />
      <PairField label="Scale" step={0.1} {...bind('scale')} />
      <NumberField label="Rotation" slider={[-180, 180]} {...bind('rotation')} />
      <NumberField label="Opacity" slider={[0, 1]} step={0.01} {...bind('opacity')} />
      <ColorField label="Tint" {...bind('tint')} />
      <ChoiceField
        label="Filtering"
        choices={{ linear: 'Linear (smooth)', nearest: 'Nearest (pixel art)' }}
        {...bind('filter')}
      />
      <SwitchField label="Flip X" {...bind('flipX')} />
      <SwitchField label="Flip Y" {...bind('flipY')} />
      <SourceFields sprite={sprite} />
    </>
  );
}
