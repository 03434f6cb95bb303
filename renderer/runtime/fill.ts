// An export leaves out fields at their default. The schema fills them in for the editor, but zod is too large to ship,
// and a bake has already checked the scene.
import { parseCellRows } from '../../shared/scene/cell-text';
import { FILLED } from '../../shared/scene/filled';
import type { Hull, Layer, Light, Scene, Sprite, Tiles } from '../../shared/scene/schema';

/** A kind as a file or a game gives it: only `Needed` must be there. */
export type Sparse<Kind, Needed extends keyof Kind> = Pick<Kind, Needed> & Partial<Kind>;

export const fillLight = (light: Sparse<Light, 'id' | 'position'>): Light => ({ ...FILLED.light, ...light });

export const fillHull = (hull: Sparse<Hull, 'id' | 'points'>): Hull => ({ ...FILLED.hull, ...hull });

export const fillSprite = (sprite: Sparse<Sprite, 'id' | 'image'>): Sprite => ({ ...FILLED.sprite, ...sprite });

export const fillLayer = (layer: Sparse<Layer, 'id'>): Layer => ({ ...FILLED.layer, ...layer });

function fillTiles(tiles: Tiles): Tiles {
  const chunks = tiles.chunks.map((chunk) => ({ ...chunk, cells: parseCellRows(chunk.cells as unknown as string[]) }));
  return { ...FILLED.tiles, ...tiles, grid: { ...FILLED.grid, ...tiles.grid }, chunks };
}

/** The scene in an export's `scene.json`, less the presets and prefabs, which only the editor uses. */
export function fillScene(file: Sparse<Scene, 'version' | 'size'>): Scene {
  const { tilesets = [], markers = [], groups = [], zones = [], lights = [], hulls = [], layers = [] } = file;
  return {
    ...FILLED.scene,
    ...file,
    lighting: { ...FILLED.lighting, ...file.lighting },
    props: file.props ?? [],
    presets: [],
    prefabs: [],
    tilesets: tilesets.map((tileset) => ({ ...FILLED.tileset, ...tileset })),
    markers: markers.map((marker) => ({ ...FILLED.marker, ...marker })),
    groups: groups.map((group) => ({ ...FILLED.group, ...group })),
    zones: zones.map((zone) => ({ ...FILLED.zone, ...zone })),
    lights: lights.map(fillLight),
    hulls: hulls.map(fillHull),
    layers: layers.map(fillLayer).map((layer) => ({
      ...layer,
      ...(layer.tiles && { tiles: fillTiles(layer.tiles) }),
      sprites: layer.sprites.map(fillSprite),
    })),
  };
}
