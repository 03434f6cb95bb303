import { Grid2x2Plus, Layers, RefreshCw, Trash2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { isDerived } from '../../../shared/formats/link/ids';
import type { Tileset } from '../../../shared/scene/schema';
import { removeTileset } from '../../../shared/scene/tile-edits';
import type { Edit } from '../../editor/store';
import { createStamp } from '../../editor/tools/tile-stamp';
import { SlicingFields } from '../assets/SheetPane';
import type { Slicing } from '../assets/slicing';
import { Button } from '../Button';
import { useEditorState, useSession } from '../context';
import { ChoiceField, SwitchField } from '../fields/choices';
import { common, type Phase } from '../fields/value';
import { chooseImage } from '../files/images';
import type { Session } from '../session';
import { AtlasPalette, CollectionPalette } from './TilePalette';
import { TilesetMaps } from './TilesetMaps';
import { addTileLayer, armTile, cutOf, makeTileset, recut, slicingOf, withSolid } from './tilesets';

function chooseTilesetImage(session: Session): void {
  void chooseImage(session, (image) => makeTileset(session, image));
}

function Settings({ tileset, held }: { tileset: Tileset; held: readonly number[] }): ReactElement {
  const { editor } = useSession();
  const size = useEditorState(({ imageSizes }) =>
    tileset.image === undefined ? undefined : imageSizes.get(tileset.image),
  );
  const slicing = slicingOf(tileset);
  const solid = new Set(tileset.solid);
  const fitting = size && cutOf(slicing, size);

  function apply(change: Edit, label: string, phase: Phase): string | undefined {
    const accepted = (phase === 'preview' ? editor.preview : editor.edit)(change, undefined, label);
    return accepted ? undefined : editor.getState().refusal?.message;
  }

  function slice(next: Slicing, phase: Phase): string | undefined {
    const refusal = size && apply((scene) => recut(scene, tileset, next, size), 'Cut tileset', phase);
    // The numbers in the brush now mean other tiles.
    if (!refusal) editor.set({ tileStamp: createStamp(1, 1, () => ({ tileset: tileset.id, tile: 0, flips: 0 })) });
    return refusal;
  }

  return (
    <>
      {size && <SlicingFields slicing={slicing} onChange={slice} />}
      {held.length > 0 && (
        <SwitchField
          label="Solid tile"
          value={common(held, (tile) => solid.has(tile))}
          onChange={(update) =>
            apply((scene) => withSolid(scene, tileset, held, update(false)), 'Mark solid tiles', 'commit')
          }
        />
      )}
      {fitting && (fitting.count !== tileset.count || fitting.columns !== tileset.columns) && (
        <Button label="Fit to the image" icon={RefreshCw} look="quiet" onClick={() => slice(slicing, 'commit')} />
      )}
    </>
  );
}

/** The tileset that the brush draws from, with its settings and its palette. */
export function TilesetPanel(): ReactElement {
  const session = useSession();
  const { editor } = session;
  const tilesets = useEditorState((state) => state.scene.tilesets);
  const stamp = useEditorState((state) => state.tileStamp);
  const heldId = stamp?.tiles.find(Boolean)?.tileset;
  const tileset = tilesets.find(({ id }) => id === heldId) ?? tilesets[0];
  const shownId = tileset?.id;
  const held = useMemo(
    () => stamp?.tiles.flatMap((tile) => (tile && tile.tileset === shownId ? [tile.tile] : [])) ?? [],
    [stamp, shownId],
  );
  if (!tileset) {
    return (
      <div className="asset-empty">
        <p>A tileset cuts an image into tiles to paint with. Tiles marked solid block light.</p>
        <Button label="New tileset" icon={Grid2x2Plus} look="quiet" onClick={() => chooseTilesetImage(session)} />
      </div>
    );
  }
  const linked = isDerived(tileset.id);
  return (
    <div className="asset-sheet">
      <div className="asset-slicing">
        <header>
          <ChoiceField<Tileset>
            label="Tileset"
            bare
            value={tileset}
            choices={tilesets.map((each) => [each, each.name || each.id] as const)}
            onChange={(update) => {
              const next = update(tileset);
              armTile(editor, next, next.images[0]?.tile ?? 0);
              return undefined;
            }}
          />
          <Button label="New tileset" icon={Grid2x2Plus} look="small" onClick={() => chooseTilesetImage(session)} />
          <Button label="New tile layer" icon={Layers} look="small" onClick={() => addTileLayer(editor, tileset)} />
          <Button
            label="Delete tileset and its painted tiles"
            icon={Trash2}
            disabled={linked}
            look="small"
            onClick={() => {
              editor.edit((scene) => removeTileset(scene, tileset.id), undefined, 'Delete tileset');
              editor.set({ tileStamp: null });
            }}
          />
        </header>
        {linked ? (
          <p className="muted">This tileset belongs to the linked map. Painting with it goes on a layer of your own.</p>
        ) : (
          <Settings tileset={tileset} held={held} />
        )}
        {tileset.image !== undefined && <TilesetMaps tileset={tileset} image={tileset.image} />}
      </div>
      {tileset.image === undefined ? (
        <CollectionPalette key={tileset.id} tileset={tileset} held={held} />
      ) : (
        <AtlasPalette key={tileset.id} tileset={tileset} held={held} image={tileset.image} />
      )}
    </div>
  );
}
