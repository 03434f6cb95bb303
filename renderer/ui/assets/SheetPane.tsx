import './sheet.css';
import { Minus, Plus } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { Button } from '../Button';
import { NumberField } from '../fields/numbers';
import type { Phase } from '../fields/value';
import { SheetPicker } from './SheetPicker';
import type { Slicing } from './slicing';

const FIELDS = [
  { key: 'width', label: 'Cell width', least: 1 },
  { key: 'height', label: 'Cell height', least: 1 },
  { key: 'margin', label: 'Margin', least: 0 },
  { key: 'spacing', label: 'Spacing', least: 0 },
] as const;

const ZOOMS = [0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8];
/** In CSS pixels: a cell is first shown about this large. */
const COMFORTABLE_CELL = 40;

interface SlicingFieldsProps {
  slicing: Slicing;
  /** Returns the reason if it refuses. */
  onChange: (slicing: Slicing, phase: Phase) => string | undefined;
}

export function SlicingFields({ slicing, onChange }: SlicingFieldsProps): ReactElement[] {
  return FIELDS.map(({ key, label, least }) => (
    <NumberField
      key={key}
      label={label}
      value={slicing[key]}
      limits={[least, Infinity]}
      onChange={(update, phase) => {
        const value = update(slicing[key]);
        if (!Number.isInteger(value) || value < least) return `Enter a whole number, ${least} or more.`;
        return onChange({ ...slicing, [key]: value }, phase);
      }}
    />
  ));
}

/** A sheet that scrolls and zooms. */
export function SheetPane(props: Omit<ComponentProps<typeof SheetPicker>, 'zoom'>): ReactElement {
  const { bitmap, slicing, grid } = props;
  const [chosenStep, setStep] = useState<number>();
  const cell = Math.max(slicing.width, slicing.height);
  const step =
    chosenStep ??
    Math.max(
      0,
      ZOOMS.findLastIndex((zoom) => zoom * cell <= COMFORTABLE_CELL),
    );
  if (grid.includes(0))
    return <p className="asset-empty">{`No cell of this size fits in ${bitmap.width} × ${bitmap.height} pixels.`}</p>;
  return (
    <div className="sheet-pane">
      <div className="sheet-scroller">
        <SheetPicker {...props} zoom={ZOOMS[step] ?? 1} />
      </div>
      <div className="sheet-zoom">
        <Button
          label="Enlarge the sheet"
          icon={Plus}
          look="small"
          disabled={step === ZOOMS.length - 1}
          onClick={() => setStep(step + 1)}
        />
        <Button
          label="Shrink the sheet"
          icon={Minus}
          look="small"
          disabled={step === 0}
          onClick={() => setStep(step - 1)}
        />
      </div>
    </div>
  );
}
