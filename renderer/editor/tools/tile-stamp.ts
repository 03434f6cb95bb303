export type TileToolId = never;

/** A tile as the brush holds it: by tileset, since each layer numbers its tiles in its own way. */
export interface StampTile {
  readonly tileset: string;
  readonly tile: number;
  /** The flip bits of a cell. */
  readonly flips: number;
}

/** A block of tiles in reading order. A null leaves its cell as it is. */
export interface TileStamp {
  readonly columns: number;
  readonly rows: number;
  readonly tiles: readonly (StampTile | null)[];
}
