// What a link derives has an id made of the source's own ids, or of a layer and a cell, so that it outlives repainting.
import type { Point } from '../../geometry/box';
import { DERIVED_PREFIX } from '../../scene/links';

type Kind = 'tileset' | 'layer' | 'sprite' | 'light' | 'hull' | 'wall' | 'marker' | 'near';

export const isDerived = (id: string): boolean => id.startsWith(DERIVED_PREFIX);

export const derivedId = (kind: Kind, key: string): string => `${DERIVED_PREFIX}${kind}:${key}`;

/** The id of something of a neighbouring level, given the id that it has there. */
export const neighbourId = (level: string, id: string): string =>
  derivedId('near', `${level}/${id.slice(DERIVED_PREFIX.length)}`);

export interface CellPlace {
  readonly kind: 'light' | 'wall';
  /** The source's id of a tile layer or IntGrid. */
  readonly layer: string;
  readonly cell: Point;
  /** Tells apart those of one cell; empty for the first. */
  readonly suffix: string;
}

export const cellId = ({ kind, layer, cell, suffix }: CellPlace): string =>
  derivedId(kind, `${layer}@${cell[0]},${cell[1]}${suffix}`);

const CELL_ID = /^map:(light|wall):(.*)@(-?\d+),(-?\d+)(#\d+)?$/;

/** Undefined for an id that does not hang on a cell. */
export function cellPlace(id: string): CellPlace | undefined {
  const match = CELL_ID.exec(id);
  if (!match) return undefined;
  const [, kind, layer, x, y, suffix = ''] = match;
  return { kind: kind === 'light' ? kind : 'wall', layer, cell: [Number(x), Number(y)], suffix };
}
