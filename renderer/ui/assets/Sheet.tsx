import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../Button';
import { useEditorState, useSession } from '../context';
import { NumberField } from '../fields/numbers';
import { armSpriteTool } from '../files/images';
import { count } from '../wording';
import { fileNameOf, libraryOf, useLibrary } from './library';
import { Picture, useBitmap } from './Picture';
import { cellAt, gridOf, type Slicing } from './slicing';
import { Tile, TileGrid } from './TileGrid';

const FIRST_SLICING: Slicing = { width: 32, height: 32, margin: 0, spacing: 0 };

const FIELDS = [
  { key: 'width', label: 'Cell width', least: 1 },
  { key: 'height', label: 'Cell height', least: 1 },
  { key: 'margin', label: 'Margin', least: 0 },
  { key: 'spacing', label: 'Spacing', least: 0 },
] as const;

/** One image cut into cells, each of which arms the sprite tool. */
export function Sheet({ image, onClose }: { image: string; onClose: () => void }): ReactElement {
  const session = useSession();
  const bitmap = useBitmap(image);
  const slicing = useLibrary((library) => library.slicings.get(image) ?? FIRST_SLICING);
  const armed = useEditorState(({ tool, spriteImage, spriteSource }) =>
    tool === 'sprite' && spriteImage === image ? spriteSource?.join() : undefined,
  );
  const [columns, rows] = bitmap ? gridOf(slicing, [bitmap.width, bitmap.height]) : [0, 0];

  function change({ key, least }: (typeof FIELDS)[number], value: number): string | undefined {
    if (!Number.isInteger(value) || value < least) return `Enter a whole number, ${least} or more.`;
    libraryOf(session).setState(({ slicings }) => ({
      slicings: new Map(slicings).set(image, { ...slicing, [key]: value }),
    }));
    return undefined;
  }

  function renderCell(index: number): ReactElement {
    const cell = cellAt(slicing, columns, index);
    return (
      <Tile
        key={index}
        label={String(index + 1)}
        action={`Place cell ${index + 1}`}
        armed={armed === cell.join()}
        onClick={() => armSpriteTool(session, image, cell)}
      >
        {bitmap && <Picture bitmap={bitmap} cell={cell} />}
      </Tile>
    );
  }

  return (
    <div className="asset-sheet">
      <div className="asset-slicing">
        <header>
          <Button label="Back to all images" icon={ArrowLeft} look="small" onClick={onClose} />
          <span className="ellipsis">{fileNameOf(image)}</span>
          <span className="muted">{count(columns * rows, 'cell')}</span>
        </header>
        {FIELDS.map((field) => (
          <NumberField
            key={field.key}
            label={field.label}
            value={slicing[field.key]}
            limits={[field.least, Infinity]}
            onChange={(update) => change(field, update(slicing[field.key]))}
          />
        ))}
      </div>
      <TileGrid
        count={columns * rows}
        render={renderCell}
        empty={
          <p>
            {bitmap && `No cell of this size fits in ${bitmap.width} × ${bitmap.height} pixels.`}
            {bitmap === null && `Cannot read ${image}.`}
          </p>
        }
      />
    </div>
  );
}
