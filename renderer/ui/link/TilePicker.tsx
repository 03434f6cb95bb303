// Tiles that have no class or property to go by are picked by their pictures.
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { usedTiles } from '../../../shared/formats/link/used-tiles';
import type { SourceMap } from '../../../shared/formats/source-map';
import type { Tileset } from '../../../shared/scene/schema';
import { tileArt, type TileArt } from '../../../shared/scene/tiles';
import { Picture, useBitmap } from '../assets/Picture';
import { TileGrid } from '../assets/TileGrid';

/** In CSS pixels, as in link.css. */
const SLOT = [34, 34] as const;

interface PickerProps {
  source: SourceMap;
  /** The picked tiles of the tileset of that name. */
  picked: (tileset: string) => readonly number[];
  onPick: (tileset: string, tiles: readonly number[], wanted: boolean) => void;
}

function OwnPicture({ art, tileset }: { art: TileArt; tileset: Tileset }): ReactElement | null {
  const bitmap = useBitmap(art.image, tileset.colorKey);
  return bitmap ? <Picture bitmap={bitmap} cell={art.source} /> : null;
}

type GridProps = PickerProps & { tileset: Tileset };

function Grid({ source, tileset, picked, onPick, atlas }: GridProps & { atlas?: ImageBitmap | null }): ReactElement {
  const chosen = picked(tileset.name);
  // A rule may name a tile that the map no longer uses, which has to stay here to be unticked.
  const [first] = useState(chosen);
  const tiles = useMemo(() => [...new Set([...usedTiles(source, tileset), ...first])], [source, tileset, first]);
  const lastClicked = useRef<number>(undefined);

  function render(index: number): ReactElement {
    const tile = tiles[index] as number;
    const art = tileArt(tileset, tile);
    const isPicked = chosen.includes(tile);
    return (
      <button
        key={tile}
        className="tile-pick"
        aria-label={`Tile ${tile}`}
        aria-pressed={isPicked}
        title={`Tile ${tile}. Shift-click picks all since the last click`}
        onClick={({ shiftKey }) => {
          const from = shiftKey ? (lastClicked.current ?? index) : index;
          lastClicked.current = index;
          onPick(tileset.name, tiles.slice(Math.min(from, index), Math.max(from, index) + 1), !isPicked);
        }}
      >
        {art && art.image !== tileset.image && <OwnPicture art={art} tileset={tileset} />}
        {art && art.image === tileset.image && atlas && <Picture bitmap={atlas} cell={art.source} />}
      </button>
    );
  }
  return <TileGrid count={tiles.length} slot={SLOT} empty="The map uses no tile of this set." render={render} />;
}

/** An atlas is decoded once for all its tiles. */
function AtlasGrid({ image, ...props }: GridProps & { image: string }): ReactElement {
  const atlas = useBitmap(image, props.tileset.colorKey) ?? null;
  return <Grid {...props} atlas={atlas} />;
}

export function TilePicker({ startsOpen, ...props }: PickerProps & { startsOpen: boolean }): ReactElement | null {
  const { tilesets } = props.source;
  const [open, setOpen] = useState(startsOpen);
  const [id, setId] = useState(() => {
    const inUse = tilesets.find(({ name }) => props.picked(name).length > 0);
    return inUse?.id ?? props.source.layers.flatMap(({ tiles }) => tiles?.tilesets ?? [])[0]?.tileset;
  });
  const tileset = tilesets.find((candidate) => candidate.id === id) ?? tilesets[0];
  if (!tileset) return null;
  const grid = { ...props, tileset };
  return (
    <div className="tile-picker" role="group" aria-label="Single tiles">
      <h4>Single tiles</h4>
      {!open && (
        <button className="link-action more" onClick={() => setOpen(true)}>
          Pick tiles
        </button>
      )}
      {open && tilesets.length > 1 && (
        <select
          className="input"
          aria-label="Tileset"
          value={tileset.id}
          onChange={(event) => setId(event.target.value)}
        >
          {tilesets.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {open &&
        (tileset.image === undefined ? (
          <Grid key={tileset.id} {...grid} />
        ) : (
          <AtlasGrid key={tileset.id} {...grid} image={tileset.image} />
        ))}
    </div>
  );
}
