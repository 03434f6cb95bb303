// The benchmark's maps: seeded caves. Tiled's has four layers, saved as Tiled saves by default, in XML with CSV cells.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';

const TILE = 16;
const ATLAS_TILES = 8;
/** Cells between the points of the noise that shapes the caves. */
const CAVE_SCALE = 7;
/** Cells between torches. */
const TORCH_STEP = 20;

/** From 0 to 1, the same for the same arguments, so a small map is a corner of a large one. */
function hash(x: number, y: number, seed: number): number {
  let value = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  value = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  return ((value ^ (value >>> 13)) >>> 0) / 2 ** 32;
}

function isRock(column: number, row: number, seed: number): boolean {
  const [x, y] = [Math.floor(column / CAVE_SCALE), Math.floor(row / CAVE_SCALE)];
  const [across, down] = [column / CAVE_SCALE - x, row / CAVE_SCALE - y];
  const along = (line: number): number => hash(x, line, seed) * (1 - across) + hash(x + 1, line, seed) * across;
  return along(y) * (1 - down) + along(y + 1) * down > 0.58;
}

function atlas(): Uint8Array {
  const side = TILE * ATLAS_TILES;
  const data = Uint8Array.from({ length: side * side * 3 }, (_, at) => {
    const [x, y] = [Math.floor(at / 3) % side, Math.floor(at / 3 / side)];
    return 90 + 120 * hash(Math.floor(x / TILE), Math.floor(y / TILE), at % 3) + 40 * hash(x, y, 0);
  });
  return encode({ width: side, height: side, channels: 3, data });
}

/** Writes a map of `side` × `side` cells and its atlas into a new folder, and returns the map's path. */
export function writeCave(parent: string, side: number, seed: number): string {
  const cells = Array.from({ length: side }, (_, index) => index);
  const layer = (id: number, name: string, isPainted: (x: number, y: number) => boolean): string => {
    const tileAt = (x: number, y: number): number => 16 * (id - 1) + 1 + Math.floor(16 * hash(x, y, seed + id));
    const rows = cells.map((y) => cells.map((x) => (isPainted(x, y) ? tileAt(x, y) : 0)).join(','));
    return `<layer id="${id}" name="${name}" width="${side}" height="${side}"><data encoding="csv">\n${rows.join(',\n')}\n</data></layer>`;
  };
  const stops = cells.filter((cell) => cell % TORCH_STEP === TORCH_STEP / 2);
  const torches = stops
    .flatMap((y) => stops.filter((x) => !isRock(x, y, seed)).map((x) => [(x + 0.5) * TILE, (y + 0.5) * TILE]))
    .map(([x, y], index) => `<object id="${index + 1}" type="torch" x="${x}" y="${y}"><point/></object>`);
  const text = [
    `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="${TILE}" tileheight="${TILE}">`,
    `<tileset firstgid="1" name="cave" tilewidth="${TILE}" tileheight="${TILE}"><image source="cave.png"/></tileset>`,
    layer(1, 'Floor', () => true),
    layer(2, 'Rubble', (x, y) => hash(x, y, seed + 5) < 0.3),
    layer(3, 'Walls', (x, y) => isRock(x, y, seed)),
    layer(4, 'Moss', (x, y) => hash(x, y, seed + 6) < 0.1),
    `<objectgroup id="5" name="Lights">\n${torches.join('\n')}\n</objectgroup>`,
    '</map>\n',
  ];
  return writeMap(join(parent, `cave-${side}`), 'cave.tmx', text.join('\n'));
}

/** The same caves as an LDtk project: an IntGrid of walls, with a tile in every cell. */
export function writeLdtkCave(parent: string, side: number, seed: number): string {
  const cells = Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)]);
  const walls = {
    __identifier: 'Walls',
    __type: 'IntGrid',
    __cWid: side,
    __cHei: side,
    __gridSize: TILE,
    __tilesetDefUid: 2,
    layerDefUid: 1,
    intGridCsv: cells.map(([x, y]) => Number(isRock(x, y, seed))),
    autoLayerTiles: cells.map(([x, y]) => ({
      px: [x * TILE, y * TILE],
      t: Math.floor(64 * hash(x, y, seed)),
      f: 0,
      a: 1,
    })),
  };
  const project = {
    jsonVersion: '1.5.3',
    defs: {
      layers: [{ uid: 1, intGridValues: [{ value: 1, identifier: 'walls' }] }],
      entities: [],
      tilesets: [
        {
          uid: 2,
          identifier: 'Cave',
          relPath: 'cave.png',
          __cWid: ATLAS_TILES,
          __cHei: ATLAS_TILES,
          tileGridSize: TILE,
        },
      ],
    },
    levels: [
      { identifier: 'Cave', iid: 'cave', uid: 0, pxWid: side * TILE, pxHei: side * TILE, layerInstances: [walls] },
    ],
  };
  return writeMap(join(parent, `ldtk-${side}`), 'cave.ldtk', JSON.stringify(project));
}

function writeMap(folder: string, name: string, text: string): string {
  mkdirSync(folder);
  writeFileSync(join(folder, 'cave.png'), atlas());
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
