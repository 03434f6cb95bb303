import { FolderOpen, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Falloff, Light } from '../../../shared/scene/schema';
import { isAimed, isLine, isSpot } from '../../editor/light-shape';
import { Picture, useBitmap } from '../assets/Picture';
import { Button } from '../Button';
import { useSession, useSessionState } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { Field } from '../fields/Field';
import { FRACTION, NumberField } from '../fields/numbers';
import { common, MIXED } from '../fields/value';
import { chooseImage } from '../files/images';
import { imageName } from '../wording';
import type { LightBinder } from './light-binding';
import { FALLOFF_NAMES } from './summaries';

const SHAPES = [
  ['point', 'Point'],
  ['spot', 'Spot'],
  ['line', 'Line'],
  ['strip', 'Line with a cone'],
] as const;
type Shape = (typeof SHAPES)[number][0];
const FALLOFFS = Object.entries(FALLOFF_NAMES) as [Falloff, string][];

/** What a light starts with on taking a shape. */
const FIRST = { spot: 60, strip: 140, length: 128 };

function shapeOf(light: Light): Shape {
  if (isLine(light)) return isSpot(light) ? 'strip' : 'line';
  return isSpot(light) ? 'spot' : 'point';
}

function reshaped(shape: Shape, light: Light): Partial<Light> {
  const length = isLine(light) ? light.length : FIRST.length;
  if (shape === 'point') return { cone: undefined, rim: undefined, length: undefined };
  if (shape === 'line') return { cone: undefined, rim: undefined, length };
  return { cone: isSpot(light) ? light.cone : FIRST[shape], length: shape === 'strip' ? length : undefined };
}

function Thumbnail({ image }: { image: string }): ReactElement {
  const bitmap = useBitmap(image);
  return <span className="thumbnail">{bitmap && <Picture bitmap={bitmap} />}</span>;
}

function CookieField({ bind }: { bind: LightBinder }): ReactElement {
  const session = useSession();
  const cookie = common(bind.items, (light) => light.cookie);
  const image = cookie === MIXED ? undefined : cookie;
  const error = useSessionState((state) => (image === undefined ? undefined : state.imageErrors.get(image)));
  const use = (next: string | undefined): unknown => bind.commit(() => ({ cookie: next }));
  return (
    <Field label="Cookie" error={error} {...bind.reset('cookie')}>
      {image !== undefined && <Thumbnail key={image} image={image} />}
      <span className={image === undefined ? 'spacer muted' : 'ellipsis spacer'} title={image}>
        {image === undefined ? (cookie === MIXED ? 'Mixed' : 'None') : imageName(image)}
      </span>
      {cookie !== undefined && (
        <Button label="Remove the cookie" icon={X} look="small" onClick={() => use(undefined)} />
      )}
      <Button label="Choose a cookie" icon={FolderOpen} look="small" onClick={() => void chooseImage(session, use)} />
    </Field>
  );
}

export function LightShapeFields({ bind }: { bind: LightBinder }): ReactElement {
  const { items, field } = bind;
  return (
    <>
      <ChoiceField
        label="Shape"
        choices={SHAPES}
        {...bind.derived(shapeOf, reshaped)}
        {...bind.reset('cone', 'length')}
      />
      {items.some(isAimed) && <NumberField label="Direction" slider={[-180, 180]} {...field('direction')} />}
      {/* These two stop short of the values that end the shape, or the field would vanish in the middle of a drag. */}
      {items.every(isSpot) && <NumberField label="Cone" slider={[1, 359]} limits={[1, 359]} {...field('cone')} />}
      {items.every(isLine) && (
        <NumberField label="Length" slider={[1, 1000]} limits={[1, Infinity]} {...field('length')} />
      )}
      {items.every(isSpot) && <NumberField label="Soft rim" {...FRACTION} {...field('rim')} />}
      <ChoiceField label="Falloff" choices={FALLOFFS} {...field('falloff')} />
      <CookieField bind={bind} />
      <NumberField label="Height" slider={[0, 256]} limits={[0, Infinity]} {...field('height')} />
      <SwitchField label="Negative" {...field('negative')} />
    </>
  );
}
