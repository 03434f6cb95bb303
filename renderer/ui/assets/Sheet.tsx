import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/box';
import { Button } from '../Button';
import { useEditorState, useSession } from '../context';
import { armSpriteTool } from '../files/images';
import { count } from '../wording';
import { fileNameOf, libraryOf, useLibrary } from './library';
import { useBitmap } from './Picture';
import { SheetPane, SlicingFields } from './SheetPane';
import { cellNearest, FIRST_SLICING, gridOf, rangeBetween, rectangleOf, type CellRange, type Slicing } from './slicing';

/** One image cut into cells. A cell, or a block of them, arms the sprite tool. */
export function Sheet({ image, onClose }: { image: string; onClose: () => void }): ReactElement {
  const session = useSession();
  const bitmap = useBitmap(image);
  const slicing = useLibrary((library) => library.slicings.get(image) ?? FIRST_SLICING);
  const source = useEditorState(({ tool, spriteImage, spriteSource }) =>
    tool === 'sprite' && spriteImage === image ? spriteSource : null,
  );
  const grid: Point = bitmap ? gridOf(slicing, [bitmap.width, bitmap.height]) : [0, 0];
  const cell = (x: number, y: number): Point => cellNearest(slicing, grid, [x, y]);
  const chosen = source
    ? rangeBetween(cell(source[0], source[1]), cell(source[0] + source[2] - 1, source[1] + source[3] - 1))
    : undefined;

  function slice(next: Slicing): undefined {
    libraryOf(session).setState(({ slicings }) => ({ slicings: new Map(slicings).set(image, next) }));
  }

  function pick(range: CellRange): void {
    // A sprite is one rectangle of its image, so a block of spaced cells would show the gaps.
    const block = slicing.spacing === 0 ? range : { ...range, columns: 1, rows: 1 };
    armSpriteTool(session, image, rectangleOf(slicing, block));
  }

  return (
    <div className="asset-sheet">
      <div className="asset-slicing">
        <header>
          <Button label="Back to all images" icon={ArrowLeft} look="small" onClick={onClose} />
          <span className="ellipsis">{fileNameOf(image)}</span>
          <span className="muted">{count(grid[0] * grid[1], 'cell')}</span>
        </header>
        <SlicingFields slicing={slicing} onChange={slice} />
      </div>
      {bitmap && <SheetPane label="Cells" {...{ bitmap, slicing, grid, chosen }} onPick={pick} />}
      {bitmap === null && <p className="asset-empty">Cannot read {image}.</p>}
    </div>
  );
}
