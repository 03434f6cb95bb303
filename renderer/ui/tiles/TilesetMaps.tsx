import type { ReactElement } from 'react';
import type { MapKind } from '../../../shared/scene/pairing';
import type { Tileset } from '../../../shared/scene/schema';
import { updateTileset } from '../../../shared/scene/tile-edits';
import { tileArt } from '../../../shared/scene/tiles';
import { makeNormalMap } from '../assets/normal-map';
import { useSession } from '../context';
import { MapFields } from '../inspector/surface';

/** The maps of an atlas. The images of a collection find theirs by name. */
export function TilesetMaps({ tileset, image }: { tileset: Tileset; image: string }): ReactElement {
  const session = useSession();
  function change(kind: MapKind, path: string | undefined): void {
    session.editor.edit((scene) => updateTileset(scene, tileset.id, { [kind]: path }), undefined, 'Set tileset map');
  }
  function derive(): void {
    const cells = Array.from({ length: tileset.count }, (_, tile) => tileArt(tileset, tile)).flatMap((art) =>
      art ? [art.source] : [],
    );
    void makeNormalMap(session, { image, colorKey: tileset.colorKey, cells }, (path) => change('normalMap', path));
  }
  return (
    <div className="tileset-maps">
      <MapFields items={[tileset]} onChange={change} onDerive={derive} />
    </div>
  );
}
