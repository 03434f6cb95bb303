// Which layer the tile tools work on, and what they write there.
import { isDerived } from '../../../shared/formats/link/ids';
import type { Point } from '../../../shared/geometry/box';
import { cellAt } from '../../../shared/scene/cells';
import { createLayer, createTiles } from '../../../shared/scene/create';
import { EditError } from '../../../shared/scene/edits';
import { cellOfPoint } from '../../../shared/scene/grid';
import type { Layer, Scene, Tiles } from '../../../shared/scene/schema';
import { withTilesetInLayer } from '../../../shared/scene/tile-edits';
import { toLayer } from '../shapes';
import { activeLayer, type EditorState } from '../state';
import type { Edit } from '../store';
import { withLayerShown } from './stamp';
import { stampTile, type TileStamp } from './tile-stamp';

export type TileLayer = Layer & { readonly tiles: Tiles };

const hasTiles = (layer: Layer | undefined): layer is TileLayer => layer?.tiles !== undefined;

/** The layers of a linked map are not: Gloam never writes to the map. */
const isPaintable = (layer: Layer | undefined): layer is TileLayer => hasTiles(layer) && !isDerived(layer.id);

/** It takes the grid of a layer that uses the tileset already, so that it lines up with an isometric or shifted map. */
export function createTileLayer({ layers }: Scene, tilesetId: string | undefined, cellSize: Point): TileLayer {
  const model = layers.findLast(({ tiles }) => tiles?.tilesets.some(({ tileset }) => tileset === tilesetId));
  const layer = createLayer({ name: `Tiles ${layers.filter(isPaintable).length + 1}` });
  return { ...layer, tiles: createTiles({ grid: model?.tiles?.grid ?? { cellSize } }) };
}

/** The active layer if it can be painted, or else the topmost that can, or else a new one that suits the stamp. */
export function tileTarget(state: EditorState): TileLayer {
  const { scene, tileStamp, grid } = state;
  const active = activeLayer(state);
  const existing = isPaintable(active) ? active : scene.layers.findLast(isPaintable);
  if (existing) return existing;
  const tileset = scene.tilesets.find(({ id }) => id === tileStamp?.tiles.find(Boolean)?.tileset);
  return createTileLayer(scene, tileset?.id, tileset?.tileSize ?? [grid.size, grid.size]);
}

/** Aimed at a layer of the linked map, the eraser must refuse, and not take tiles from another layer. */
export function eraserTarget(state: EditorState): TileLayer {
  const chosen = state.scene.layers.find(({ id }) => id === state.activeLayerId);
  return hasTiles(chosen) ? chosen : tileTarget(state);
}

/** The layer to pick from at a point: the one being painted if it has a tile there, or else the topmost that shows one. */
export function pickerTarget(state: EditorState, point: Point): TileLayer {
  const target = tileTarget(state);
  const shown = state.scene.layers.filter(hasTiles).filter(({ visible }) => visible);
  const covers = (layer: TileLayer): boolean =>
    cellAt(layer.tiles.chunks, ...cellOfPoint(layer.tiles.grid, toLayer(state, layer, point))) !== 0;
  return covers(target) ? target : (shown.findLast(covers) ?? target);
}

/** What a gesture paints: `stamp`, repeated from the cell `anchor`. */
export interface Pattern {
  readonly layer: TileLayer;
  readonly stamp: TileStamp | 'erase' | null;
  readonly anchor: Point;
}

/** Makes the layer ready for the pattern, then lets `write` choose the cells. */
export function painting(
  { layer, stamp, anchor }: Pattern,
  write: (scene: Scene, paint: (x: number, y: number) => number) => Scene,
): Edit {
  return (before) => {
    if (isDerived(layer.id)) throw new EditError('The tiles of a linked map are edited in Tiled or LDtk.');
    if (layer.locked) throw new EditError(`“${layer.name || layer.id}” is locked.`);
    if (stamp === 'erase') {
      if (before.layers.some(({ id }) => id === layer.id)) return write(before, () => 0);
      throw new EditError('This scene has no tile layer of its own.');
    }
    // Undo may have taken the tileset away.
    const known = new Set(before.tilesets.map(({ id }) => id));
    if (!stamp?.tiles.every((tile) => !tile || known.has(tile.tileset)))
      throw new EditError('Choose a tile under Tiles in the asset panel first.');
    let scene = withLayerShown(before, layer);
    const firstIds = new Map<string, number>();
    for (const tile of stamp.tiles) {
      if (!tile || firstIds.has(tile.tileset)) continue;
      const joined = withTilesetInLayer(scene, layer.id, tile.tileset);
      firstIds.set(tile.tileset, joined.firstId);
      scene = joined.scene;
    }
    return write(scene, (x, y) => {
      const tile = stampTile(stamp, x - anchor[0], y - anchor[1]);
      if (!tile) return cellAt(layer.tiles.chunks, x, y);
      return (((firstIds.get(tile.tileset) ?? 0) + tile.tile) | tile.flips) >>> 0;
    });
  };
}
