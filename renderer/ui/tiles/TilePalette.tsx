import { useMemo, type ReactElement } from 'react';
import { boxAround } from '../../../shared/geometry/box';
import type { Tileset } from '../../../shared/scene/schema';
import { fileNameOf } from '../assets/library';
import { Picture, useBitmap } from '../assets/Picture';
import { SheetPane } from '../assets/SheetPane';
import { rangeBetween } from '../assets/slicing';
import { Tile, TileGrid } from '../assets/TileGrid';
import { useSession } from '../context';
import { armTile, armTiles, slicingOf } from './tilesets';

interface PaletteProps {
  tileset: Tileset;
  /** The tiles of this tileset that the brush holds. */
  held: readonly number[];
}

export function AtlasPalette({ tileset, held, image }: PaletteProps & { image: string }): ReactElement | null {
  const { editor } = useSession();
  const bitmap = useBitmap(image, tileset.colorKey);
  const { columns, count } = tileset;
  const chosen = useMemo(() => {
    const { minX, minY, maxX, maxY } = boxAround(held.map((tile) => [tile % columns, Math.floor(tile / columns)]));
    return held.length > 0 ? rangeBetween([minX, minY], [maxX, maxY]) : undefined;
  }, [held, columns]);
  if (!bitmap) return bitmap === null ? <p className="asset-empty">Cannot read {image}.</p> : null;
  return (
    <SheetPane
      label="Tile palette"
      bitmap={bitmap}
      slicing={slicingOf(tileset)}
      grid={[columns, Math.ceil(count / columns)]}
      chosen={chosen}
      marked={tileset.solid}
      onPick={(range) => armTiles(editor, tileset, range)}
    />
  );
}

function CollectionTile({ tileset, held, index }: PaletteProps & { index: number }): ReactElement {
  const { editor } = useSession();
  const { tile, image, source } = tileset.images[index] as Tileset['images'][number];
  const bitmap = useBitmap(image, tileset.colorKey);
  const name = fileNameOf(image);
  return (
    <Tile
      label={name}
      action={`Paint ${name}`}
      armed={held.includes(tile)}
      missing={bitmap === null}
      onClick={() => armTile(editor, tileset, tile)}
    >
      {bitmap && <Picture bitmap={bitmap} cell={source} />}
    </Tile>
  );
}

/** The tiles of a tileset that has an image for each. */
export function CollectionPalette(props: PaletteProps): ReactElement {
  return (
    <TileGrid
      count={props.tileset.images.length}
      empty={<p>This tileset has no tiles.</p>}
      render={(index) => <CollectionTile key={index} index={index} {...props} />}
    />
  );
}
