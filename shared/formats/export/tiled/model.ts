// What an export adds to a map, in the shape of Tiled's JSON.
import type { Point } from '../../../geometry/box';
import type { TileGrid } from '../../../scene/schema';

export interface Property {
  readonly name: string;
  readonly type: 'string' | 'int' | 'float' | 'bool' | 'color';
  readonly value: string | number | boolean;
}

export interface Vertex {
  readonly x: number;
  readonly y: number;
}

export interface MapObject extends Vertex {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
  readonly visible: boolean;
  readonly gid?: number;
  readonly point?: true;
  readonly polygon?: readonly Vertex[];
  readonly polyline?: readonly Vertex[];
  readonly properties: readonly Property[];
}

export interface ImageFields {
  readonly image: string;
  readonly imagewidth: number;
  readonly imageheight: number;
}

export type MaybeImage = { readonly [Key in keyof ImageFields]?: ImageFields[Key] | undefined };

/** `data` is zlib in base64. */
export interface Block extends Vertex {
  readonly width: number;
  readonly height: number;
  readonly data: string;
}

export interface LayerFields extends Vertex {
  readonly id: number;
  readonly name: string;
  readonly visible: boolean;
  readonly opacity: number;
  readonly offsetx?: number | undefined;
  readonly offsety?: number | undefined;
  readonly parallaxx?: number | undefined;
  readonly parallaxy?: number | undefined;
  readonly tintcolor?: string | undefined;
  readonly mode?: string | undefined;
  readonly properties: readonly Property[];
}

export interface TileContent {
  readonly type: 'tilelayer';
  readonly width: number;
  readonly height: number;
  readonly encoding: 'base64';
  readonly compression: 'zlib';
  readonly data?: string;
  readonly chunks?: readonly Block[];
}

export type MapLayer = LayerFields &
  (
    | TileContent
    | ({ readonly type: 'imagelayer' } & ImageFields)
    | { readonly type: 'objectgroup'; readonly draworder: 'index'; readonly objects: readonly MapObject[] }
  );

export interface AnimationFrame {
  readonly tileid: number;
  readonly duration: number;
}

export interface MapTile extends MaybeImage {
  readonly id: number;
  readonly animation?: readonly AnimationFrame[] | undefined;
}

export interface MapTileset extends MaybeImage {
  readonly firstgid: number;
  readonly name: string;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly margin: number;
  readonly spacing: number;
  readonly columns: number;
  readonly tilecount: number;
  readonly objectalignment?: 'bottomleft';
  readonly tilerendersize?: 'grid';
  readonly fillmode?: 'preserve-aspect-fit';
  readonly tileoffset?: Vertex;
  readonly properties: readonly Property[];
  readonly tiles: readonly MapTile[];
}

/** The next free ids. Whatever is added takes one and counts on. */
export interface Counters {
  layer: number;
  object: number;
  gid: number;
}

/** How a map lies in the world. */
export interface MapFrame {
  /** In the map's own pixels. */
  readonly grid: TileGrid;
  /** In cells. */
  readonly size: Point;
  readonly infinite: boolean;
  /** The point of the world at the map's pixel (0, 0). */
  readonly zero: Point;
}

export interface Additions {
  /** Attributes of the map to set. */
  readonly fields: Readonly<Record<string, string | number>>;
  readonly tilesets: readonly MapTileset[];
  /** Bottom first. `above` counts the map's own top-level layers that lie below one. */
  readonly layers: readonly { readonly above: number; readonly layer: MapLayer }[];
}

/** Gives the text of a map with more in it. `moved` gives the new form of each path that it held. */
export type MapRewriter = (text: string, additions: Additions, moved: (path: string) => string) => string;
