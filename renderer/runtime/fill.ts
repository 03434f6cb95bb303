// An export leaves out fields at their default. The schema fills them in for the editor, but zod is too large to ship,
// and a bake has already checked the scene. A test holds these values to the schema's.
import { groupState } from '../../shared/lighting/groups';
import { parseCellRows } from '../../shared/scene/cell-text';
import type { Group, Hull, Layer, Light, Scene, Sprite, Tiles } from '../../shared/scene/schema';

/** A kind as a file or a game gives it: only `Needed` must be there. */
export type Sparse<Kind, Needed extends keyof Kind> = Pick<Kind, Needed> & Partial<Kind>;

const WHITE = '#ffffff';

export function fillLight(light: Sparse<Light, 'id' | 'position'>): Light {
  return { name: '', radius: 250, color: WHITE, power: 1, castsShadows: true, enabled: true, ...light };
}

export function fillHull(hull: Sparse<Hull, 'id' | 'points'>): Hull {
  return { name: '', holes: [], open: false, solid: false, enabled: true, ...hull };
}

export function fillSprite(sprite: Sparse<Sprite, 'id' | 'image'>): Sprite {
  return {
    name: '',
    position: [0, 0],
    scale: [1, 1],
    rotation: 0,
    flipX: false,
    flipY: false,
    tint: WHITE,
    opacity: 1,
    filter: 'linear',
    ...sprite,
  };
}

export function fillLayer(layer: Sparse<Layer, 'id'>): Layer {
  return {
    name: '',
    plane: 'background',
    space: 'world',
    visible: true,
    locked: false,
    opacity: 1,
    tint: WHITE,
    blend: 'normal',
    parallax: [1, 1],
    parallaxOrigin: [0, 0],
    sortByY: false,
    lightStrength: 1,
    sprites: [],
    ...layer,
  };
}

/** `defaults` under the fields that a file has. The file's own type is as complete as the result only by trust. */
const over = <Kind>(defaults: Partial<Kind>, fields: Kind): Kind => ({ ...defaults, ...fields });

function fillTiles(tiles: Tiles): Tiles {
  const grid = over(
    { type: 'orthogonal', offset: [0, 0], order: 'right-down', staggerAxis: 'y', staggerIndex: 'odd', hexSide: 0 },
    tiles.grid,
  );
  const chunks = tiles.chunks.map((chunk) => ({ ...chunk, cells: parseCellRows(chunk.cells as unknown as string[]) }));
  return over({ solid: false, tilesets: [] }, { ...tiles, grid, chunks });
}

/** The scene in an export's `scene.json`, less the presets and prefabs, which only the editor uses. */
export function fillScene(file: Sparse<Scene, 'version' | 'size'>): Scene {
  const { tilesets = [], markers = [], groups = [], zones = [], lights = [], hulls = [], layers = [] } = file;
  return {
    origin: [0, 0],
    backgroundColor: WHITE,
    gameCamera: [1280, 720],
    ...file,
    lighting: {
      ambient: '#404040',
      blur: 3,
      texelSize: 1,
      maxLuminosity: 2.5,
      bounces: 0,
      pixelLock: false,
      bands: 0,
      dither: false,
      ...file.lighting,
    },
    props: file.props ?? [],
    presets: [],
    prefabs: [],
    tilesets: tilesets.map((tileset) =>
      over(
        {
          name: '',
          columns: 1,
          count: 0,
          margin: 0,
          spacing: 0,
          filter: 'nearest',
          offset: [0, 0],
          renderSize: 'tile',
          solid: [],
          images: [],
          animations: [],
        },
        tileset,
      ),
    ),
    markers: markers.map((marker) => over({ name: '', type: '' }, marker)),
    groups: groups.map((group): Group => ({ ...groupState([], group.name), ...group })),
    zones: zones.map((zone) => over({ name: '', color: '#202020', feather: 32, enabled: true }, zone)),
    lights: lights.map(fillLight),
    hulls: hulls.map(fillHull),
    layers: layers.map(fillLayer).map((layer) => ({
      ...layer,
      ...(layer.tiles && { tiles: fillTiles(layer.tiles) }),
      sprites: layer.sprites.map(fillSprite),
    })),
  };
}
