import type { Point } from '../../../shared/geometry/box';
import { createTileset } from '../../../shared/scene/create';
import { addLayer, EditError } from '../../../shared/scene/edits';
import type { Scene, Tileset } from '../../../shared/scene/schema';
import { addTileset, updateTileset } from '../../../shared/scene/tile-edits';
import { atlasLayout } from '../../../shared/scene/tiles';
import type { Editor } from '../../editor/editor';
import { createStamp } from '../../editor/tools/tile-stamp';
import { createTileLayer } from '../../editor/tools/tile-target';
import { decodeImage } from '../../engine/decode';
import { fileNameOf, libraryOf } from '../assets/library';
import type { CellRange, Slicing } from '../assets/slicing';
import type { Session } from '../session';

export function slicingOf({ tileSize: [width, height], margin, spacing }: Tileset): Slicing {
  return { width, height, margin, spacing };
}

type Cut = Pick<Tileset, 'tileSize' | 'margin' | 'spacing' | 'columns' | 'count'>;

export function cutOf({ width, height, margin, spacing }: Slicing, imageSize: Point): Cut {
  const cells = { tileSize: [width, height], margin, spacing } as const;
  return { ...cells, ...atlasLayout(imageSize, cells) };
}

export function recut(scene: Scene, { id, solid }: Tileset, slicing: Slicing, imageSize: Point): Scene {
  const cut = cutOf(slicing, imageSize);
  if (cut.count === 0) throw new EditError(`No tile of this size fits in ${imageSize.join(' × ')} pixels.`);
  return updateTileset(scene, id, { ...cut, solid: solid.filter((tile) => tile < cut.count) });
}

export function withSolid(scene: Scene, tileset: Tileset, tiles: readonly number[], solid: boolean): Scene {
  const marked = new Set(tileset.solid);
  for (const tile of tiles) {
    if (solid) marked.add(tile);
    else marked.delete(tile);
  }
  return updateTileset(scene, tileset.id, { solid: [...marked].sort((a, b) => a - b) });
}

/** Puts a block of an atlas in the brush. The rectangle and the fill stay in hand; any other tool gives way to it. */
export function armTiles(editor: Editor, tileset: Tileset, { column, row, columns, rows }: CellRange): void {
  const tileAt = (x: number, y: number): number => (row + y) * tileset.columns + column + x;
  editor.set({
    tileStamp: createStamp(columns, rows, (x, y) => ({ tileset: tileset.id, tile: tileAt(x, y), flips: 0 })),
  });
  const { tool } = editor.getState();
  editor.setTool(tool === 'tileRectangle' || tool === 'tileFill' ? tool : 'tileBrush');
}

/** A tile of a collection has a number but no column or row. */
export function armTile(editor: Editor, tileset: Tileset, tile: number): void {
  armTiles(editor, tileset, { column: tile, row: 0, columns: 1, rows: 1 });
}

/** Cuts an image as its sheet was sliced, or else by the grid's size, and puts its first tile in the brush. */
export async function makeTileset(session: Session, image: string): Promise<void> {
  const { host, store, editor } = session;
  const bitmap = await decodeImage(await host.readImage(store.getState().document.id, image));
  const size: Point = [bitmap.width, bitmap.height];
  bitmap.close();
  const side = Math.min(editor.getState().grid.size, ...size);
  const slicing = libraryOf(session).getState().slicings.get(image) ?? {
    width: side,
    height: side,
    margin: 0,
    spacing: 0,
  };
  const tileset = createTileset({ name: fileNameOf(image).replace(/\.[^.]*$/, ''), image, ...cutOf(slicing, size) });
  if (editor.edit((scene) => addTileset(scene, tileset), [], 'Add tileset')) armTile(editor, tileset, 0);
}

export function addTileLayer(editor: Editor, { id, tileSize }: Tileset): void {
  const layer = createTileLayer(editor.getState().scene, id, tileSize);
  if (editor.edit((scene) => addLayer(scene, layer), [], 'Add tile layer')) editor.set({ activeLayerId: layer.id });
}
