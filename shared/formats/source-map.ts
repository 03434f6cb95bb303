// What a map reader gives, whichever tool made the map. Paths are in the terms of the path that the reader was given.
import type { Point } from '../geometry/box';
import type { Json, Layer, Scene } from '../scene/schema';

/** Plain values: a colour is "#rrggbb" or "#aarrggbb", an enum is its name. */
export type Properties = Readonly<Record<string, Json>>;

/** Rectangles and ellipses come as polygons, with any rotation applied. One point makes a point object. */
export interface Outline {
  readonly points: readonly Point[];
  readonly open: boolean;
}

/** What a tileset says of one tile. Tiles of which it says nothing are not listed. */
export interface TileFacts {
  /** Id of one of the level's tilesets. */
  readonly tileset: string;
  /** The tile's id within that tileset. */
  readonly tile: number;
  /** Tiled's class, or LDtk's enum tags. */
  readonly classes: readonly string[];
  readonly properties: Properties;
  /** Collision shapes, in pixels of the unflipped tile from its top-left corner. */
  readonly shapes: readonly Outline[];
}

export interface IntGrid {
  readonly id: string;
  /** The layer's name. */
  readonly name: string;
  /** Holds a value where a tile layer holds a tile id, and has no tilesets. */
  readonly cells: NonNullable<Layer['tiles']>;
  /** `name` is empty if the value has none. */
  readonly values: readonly { readonly value: number; readonly name: string }[];
}

/** A Tiled object or an LDtk entity. If it has a picture, that is also a sprite of the same id in a drawn layer. */
export interface SourceObject {
  /** Unique in the level, and kept when the map is edited. */
  readonly id: string;
  readonly name: string;
  /** Its own class or else its tile's, or the entity's identifier. */
  readonly class: string;
  /** The name of its layer. */
  readonly layer: string;
  /** In the scene's coordinates. For a tile object, the corners of its picture. */
  readonly outline: Outline;
  /** Those of its tile and template included. */
  readonly properties: Properties;
  /** Set for a tile object, whose collision shapes are those of the tile, placed as its sprite is. */
  readonly tile?: { readonly tileset: string; readonly tile: number };
  /** The entity's colour in LDtk, "#rrggbb". */
  readonly color?: string;
}

export interface SourceLevel {
  /** Picks the level within its file, and outlives a renaming where it can. Empty for a lone Tiled map. */
  readonly id: string;
  readonly name: string;
  /** The bounds of the tool's own picture of the level. */
  readonly origin: Point;
  readonly size: Point;
  /** "#rrggbb", if the tool paints one. */
  readonly backgroundColor?: string;
  readonly tilesets: Scene['tilesets'];
  /**
   * Bottom first, all in the background plane. Ids are the source's own, stable and unique within each of tilesets,
   * layers and sprites. Rules go by name: a layer in a group is "Group/Layer", and several may share a name.
   */
  readonly layers: readonly Layer[];
  readonly tiles: readonly TileFacts[];
  readonly intGrids: readonly IntGrid[];
  readonly objects: readonly SourceObject[];
  readonly properties: Properties;
}

export interface Neighbour {
  readonly level: SourceLevel;
  /** Added to the neighbour's coordinates to give this map's. */
  readonly offset: Point;
}

export interface SourceMap extends SourceLevel {
  /** The levels of the same world and depth whose lights and walls count here: see `neighboursOf`. */
  readonly neighbours: readonly Neighbour[];
}

/** How a reader reaches files. Paths have forward slashes. Each call rejects if the file cannot be read. */
export interface MapFiles {
  bytes(path: string): Promise<Uint8Array>;
  imageSize(path: string): Promise<Point>;
  /** The names of the maps in a folder, for the patterns of a world. */
  list(folder: string): Promise<readonly string[]>;
  /** Runs a map's own regular expression, and throws if that takes too long. Only the host can interrupt one. */
  limitTime?<Result>(work: () => Result): Result;
  /** The names of the Tiled projects in a folder; none if it cannot be read. */
  projects(folder: string): Promise<readonly string[]>;
}

export interface MapReading {
  /** One for a Tiled map; one for each level of an LDtk project or map of a world. */
  readonly maps: readonly SourceMap[];
  /** Sentences that each name something unsupported or missing. */
  readonly warnings: readonly string[];
}

/** Throws a `MapError`. The files that a map depends on are those that the reader asks `files` for. */
export type MapReader = (path: string, files: MapFiles) => Promise<MapReading>;

/** A map that cannot be read. The message names the file and the cause. */
export class MapError extends Error {
  override readonly name = 'MapError';
}
