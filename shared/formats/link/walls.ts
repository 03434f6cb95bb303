// The hulls that cells give: solid tiles, their collision shapes and IntGrid values, merged across layers of one grid.
import { unionShapes } from '../../geometry/boolean';
import type { Point } from '../../geometry/box';
import { rounded, signedArea, translate, type Shape } from '../../geometry/polygon';
import { CHUNK } from '../../scene/cells';
import { cellOfPoint, cellOrigin, cellOutline } from '../../scene/grid';
import type { Hull, TileGrid, Tiles } from '../../scene/schema';
import { tileArt, tileMatrix } from '../../scene/tiles';
import { emptySolidChunk, mergeSolids, solidHull, type SolidChunk } from '../solids';
import type { Outline, SourceLevel } from '../source-map';
import { isNamed, pickedTiles, usesCollision, type Blocks } from './blocking';
import { judgeTiles, valueName } from './facts';
import { cellId } from './ids';
import { fillsCell, placedShapes } from './tile-shapes';
import { wallFade } from './wall-fade';

/** What one value of a cell blocks: the whole cell, or areas and lines placed as for cell (0, 0). */
type Cover = 'whole' | { readonly areas: readonly Shape[]; readonly lines: readonly Outline[] };

interface BlockingLayer {
  readonly id: string;
  readonly name: string;
  readonly tiles: Tiles;
  readonly coverOf: (cell: number) => Cover | undefined;
}

/** A tile blocks with its collision shapes where those count, and else with its whole cell if a rule names it. */
function tileCover(level: SourceLevel, blocks: Blocks, name: string, tiles: Tiles): BlockingLayer['coverOf'] {
  return judgeTiles(level, tiles, ({ tileset, tile, facts }, cell): Cover | undefined => {
    const art = tileArt(tileset, tile);
    if (!art || !facts?.shapes.length || !usesCollision(blocks, name)) {
      const isPicked = pickedTiles(blocks, tileset.name).includes(tile);
      return isPicked || isNamed(blocks, name, facts?.classes ?? [], facts?.properties ?? {}) ? 'whole' : undefined;
    }
    const size: Point = [art.source[2], art.source[3]];
    const shapes = placedShapes(facts.shapes, size, tileMatrix(tiles.grid, tileset, size, 0, 0, cell));
    if (shapes.length === 1 && fillsCell(shapes[0], cellOutline(tiles.grid, 0, 0))) return 'whole';
    const areas = unionShapes(shapes.filter(({ open }) => !open).map(({ points }) => ({ points, holes: [] })));
    return { areas, lines: shapes.filter(({ open }) => open) };
  });
}

function blockingLayers(level: SourceLevel, blocks: Blocks): BlockingLayer[] {
  const found: BlockingLayer[] = [];
  for (const { id, name, cells, values } of level.intGrids) {
    const named = blocks.flatMap((rule) => (rule.by === 'intGrid' && rule.layer === name ? rule.values : []));
    const isWhole = isNamed(blocks, name, [], {});
    const solid = new Set(
      values.filter((value) => isWhole || named.includes(valueName(value))).map(({ value }) => value),
    );
    if (solid.size > 0)
      found.push({ id, name, tiles: cells, coverOf: (cell) => (solid.has(cell) ? 'whole' : undefined) });
  }
  const hasTileRules = blocks.some(({ by }) => by === 'class' || by === 'property' || by === 'tiles');
  for (const { id, name, tiles } of level.layers) {
    if (!tiles || !(hasTileRules || usesCollision(blocks, name) || isNamed(blocks, name, [], {}))) continue;
    found.push({ id, name, tiles, coverOf: tileCover(level, blocks, name, tiles) });
  }
  return found;
}

/** The blocking matter of the layers that share a grid. It goes by the first of them that has any. */
interface Group {
  readonly layer: BlockingLayer;
  readonly chunks: Map<string, SolidChunk>;
  readonly lines: { readonly cell: Point; readonly points: readonly Point[] }[];
}

function addLayer(layer: BlockingLayer, groups: Map<string, Group>): void {
  const { grid, chunks } = layer.tiles;
  const gridKey = JSON.stringify({ ...grid, order: undefined });
  const group: Group = groups.get(gridKey) ?? { layer, chunks: new Map(), lines: [] };
  const [baseX, baseY] = cellOrigin(grid, 0, 0);
  for (const { x, y, cells } of chunks) {
    let target = group.chunks.get(`${x},${y}`);
    for (let index = 0; index < cells.length; index++) {
      const cover = cells[index] === 0 ? undefined : layer.coverOf(cells[index]);
      if (!cover) continue;
      if (!target) group.chunks.set(`${x},${y}`, (target = emptySolidChunk(x, y)));
      if (cover === 'whole') {
        target.solid[index] = 1;
        continue;
      }
      const cell: Point = [x + (index % CHUNK), y + Math.floor(index / CHUNK)];
      const step = translate(cellOrigin(grid, ...cell), [-baseX, -baseY]);
      const moved = (ring: readonly Point[]): Point[] => ring.map((point) => translate(point, step));
      for (const { points, holes } of cover.areas)
        target.shapes.push({ points: moved(points), holes: holes.map(moved) });
      for (const { points } of cover.lines) group.lines.push({ cell, points: moved(points).map(rounded) });
    }
  }
  if (group.chunks.size > 0) groups.set(gridKey, group);
}

/** The cell that a piece is named after: the one just inside its topmost, then leftmost, corner. */
function firstCell(grid: TileGrid, ring: readonly Point[]): Point {
  const at = ring.reduce((best, [x, y], i) => ((y - ring[best][1] || x - ring[best][0]) < 0 ? i : best), 0);
  const [x, y] = ring[at];
  const [toX, toY] = ring[(at + ring.length + (signedArea(ring) > 0 ? 1 : -1)) % ring.length];
  const scale = Math.min(...grid.cellSize) / 16 / Math.hypot(toX - x, toY - y);
  const [dx, dy] = [(toX - x) * scale, (toY - y) * scale];
  // A little way along the edge that leaves clockwise, then less far to its right.
  return cellOfPoint(grid, [x + dx - dy / 8, y + dy + dx / 8]);
}

export function cellWalls(level: SourceLevel, blocks: Blocks): Hull[] {
  const groups = new Map<string, Group>();
  for (const layer of blockingLayers(level, blocks)) addLayer(layer, groups);
  const fade = wallFade(level);
  const uses = new Map<string, number>();
  return [...groups.values()].flatMap(({ layer: { id, name, tiles }, chunks, lines }) => {
    const hullAt = (cell: Point, shape: Shape): Hull => {
      const first = cellId({ kind: 'wall', layer: id, cell, suffix: '' });
      const count = (uses.get(first) ?? 0) + 1;
      uses.set(first, count);
      return solidHull(count > 1 ? `${first}#${count}` : first, name, shape);
    };
    return [
      ...mergeSolids(tiles.grid, [...chunks.values()]).map((shape): Hull => ({
        ...hullAt(firstCell(tiles.grid, shape.points), shape),
        ...fade,
      })),
      ...lines.map(({ cell, points }) => ({ ...hullAt(cell, { points, holes: [] }), open: true, solid: false })),
    ];
  });
}
