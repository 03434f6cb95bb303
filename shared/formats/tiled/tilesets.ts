import type { Point } from '../../geometry/box';
import { ID_MASK } from '../../scene/cells';
import { createTileset } from '../../scene/create';
import { messageOf } from '../../scene/error';
import type { Tileset } from '../../scene/schema';
import { atlasLayout, tileArt, type TileArt } from '../../scene/tiles';
import { pathFrom } from '../paths';
import type { TileFacts } from '../source-map';
import { tilesetSchema, type TiledTile, type TiledTileset, type TilesetEntry } from './document';
import { check, load, type Reading } from './load';
import { outlineOf } from './outline';

export interface LoadedTileset {
  readonly drawn: Tileset;
  readonly document: TiledTileset;
  readonly tiles: ReadonlyMap<number, TiledTile>;
}

export interface NumberedTileset {
  readonly firstId: number;
  readonly tileset: LoadedTileset;
}

type ImageFields = Pick<TiledTile, 'image' | 'imagewidth' | 'imageheight' | 'embeddedimage'>;

/**
 * The path and size of the image that `owner` shows, if any. Tiled goes by the file's size, which may have changed
 * since the stated one was saved. `file` holds the owner, and `label` names it.
 */
export async function findImage(
  owner: ImageFields,
  file: string,
  label: string,
  { files, warn }: Reading,
): Promise<{ image: string; size: Point | undefined } | undefined> {
  if (!owner.image) {
    if (owner.embeddedimage) warn(`${file}: ${label} is not drawn: an embedded image is not supported.`);
    return undefined;
  }
  const image = pathFrom(file, owner.image);
  const size = await files.imageSize(image).catch((error: unknown): Point | undefined => {
    warn(`${file}: ${label} cannot use the image ${image}: ${messageOf(error)}`);
    return owner.imagewidth && owner.imageheight ? [owner.imagewidth, owner.imageheight] : undefined;
  });
  return { image, size };
}

async function readImages(document: TiledTileset, file: string, reading: Reading): Promise<Tileset['images']> {
  const images: Tileset['images'][number][] = [];
  for (const tile of document.tiles) {
    const label = `tile ${tile.id} of tileset "${document.name}"`;
    const found = await findImage(tile, file, label, reading);
    if (!found?.size) continue;
    if (tile.transparentcolor) reading.warn(`${file}: the colour key of ${label} is not supported.`);
    const [width, height] = found.size;
    images.push({
      tile: tile.id,
      image: found.image,
      source: [tile.x, tile.y, tile.width || width, tile.height || height],
    });
  }
  return images;
}

async function readTileset(id: string, document: TiledTileset, file: string, reading: Reading): Promise<Tileset> {
  const { name, margin, spacing, tileoffset, tilerendersize, fillmode, properties } = document;
  // A collection that is empty has no tile size.
  const tileSize: Point = [document.tilewidth || 1, document.tileheight || 1];
  const atlas = await findImage(document, file, `tileset "${name}"`, reading);
  const layout = atlas?.size && atlasLayout(atlas.size, { tileSize, margin, spacing });
  if (layout && document.columns && document.columns !== layout.columns)
    reading.warn(
      `${file}: tileset "${name}" was saved with ${document.columns} columns, but its image has ${layout.columns}.`,
    );
  return createTileset({
    id,
    name,
    ...(atlas && { image: atlas.image, ...layout }),
    ...(document.transparentcolor && { colorKey: document.transparentcolor.rgb }),
    ...(Object.keys(properties).length > 0 && { properties }),
    tileSize,
    margin,
    spacing,
    offset: [tileoffset.x, tileoffset.y],
    renderSize: tilerendersize === 'tile' ? 'tile' : fillmode === 'stretch' ? 'stretch' : 'fit',
    images: await readImages(document, file, reading),
    animations: document.tiles
      .filter(({ animation }) => animation.length > 0)
      .map((tile) => ({
        tile: tile.id,
        frames: tile.animation.map(({ tileid, duration }) => ({ tile: tileid, duration })),
      })),
  });
}

export interface TilesetShelf {
  /** The tileset that `entry` in `file` holds or names. A file is read once, for the map and its templates alike. */
  readonly take: (entry: TilesetEntry, file: string) => Promise<NumberedTileset>;
  readonly all: () => LoadedTileset[];
}

/** The tilesets of one map. `uniqueId` keeps apart those of one name. */
export function tilesetShelf(reading: Reading, uniqueId: (wanted: string) => string): TilesetShelf {
  const loaded = new Map<string | TilesetEntry, LoadedTileset>();

  async function read(document: TiledTileset, file: string): Promise<LoadedTileset> {
    return {
      drawn: await readTileset(uniqueId(document.name || 'tileset'), document, file, reading),
      document,
      tiles: new Map(document.tiles.map((tile) => [tile.id, tile])),
    };
  }

  async function take(entry: TilesetEntry, file: string): Promise<NumberedTileset> {
    const path = entry.source ? pathFrom(file, entry.source) : undefined;
    const tileset =
      loaded.get(path ?? entry) ??
      (await read(
        path ? await load('tileset', tilesetSchema, path, reading) : check(tilesetSchema, entry, file),
        path ?? file,
      ));
    loaded.set(path ?? entry, tileset);
    return { firstId: entry.firstgid, tileset };
  }

  return { take, all: () => [...loaded.values()] };
}

export interface FoundTile {
  readonly tileset: LoadedTileset;
  readonly tile: number;
  readonly art: TileArt;
}

/** The tile with a global id, among tilesets in the order of their first ids. */
export function findTile(tilesets: readonly NumberedTileset[], gid: number): FoundTile | undefined {
  const id = gid & ID_MASK;
  const owner = tilesets.findLast(({ firstId }) => firstId <= id);
  const art = owner && tileArt(owner.tileset.drawn, id - owner.firstId);
  return art && { tileset: owner.tileset, tile: id - owner.firstId, art };
}

/** `type` was called `class` in Tiled 1.9 alone. */
export const classOf = (thing: Pick<TiledTile, 'type' | 'class'> | undefined): string =>
  thing?.type || thing?.class || '';

export function tileFacts({ drawn, document }: LoadedTileset): TileFacts[] {
  return document.tiles
    .map((tile) => ({
      tileset: drawn.id,
      tile: tile.id,
      classes: [classOf(tile)].filter(Boolean),
      properties: tile.properties,
      shapes: (tile.objectgroup?.objects ?? [])
        .map((shape) => outlineOf(shape))
        .filter(({ points }) => points.length > 1),
    }))
    .filter(({ classes, properties, shapes }) => classes.length + Object.keys(properties).length + shapes.length > 0);
}
