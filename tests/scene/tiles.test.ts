import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAffine } from '../../shared/geometry/affine';
import { cellAt, FLIP_DIAGONAL, FLIP_X, FLIP_Y, forEachCell, TURN_120 } from '../../shared/scene/cells';
import { copiedImages, copyToText } from '../../shared/scene/clipboard';
import { createLayer, createScene, createSprite, createTiles, createTileset } from '../../shared/scene/create';
import { updateLayer } from '../../shared/scene/edits';
import {
  cellCentre,
  cellNeighbours,
  cellOfPoint,
  cellOrigin,
  cellOutline,
  cellsBox,
  cellsInBox,
  drawRank,
} from '../../shared/scene/grid';
import { imagePaths, mapImagePaths } from '../../shared/scene/images';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import {
  fillRectangle,
  floodFill,
  removeTileset,
  setCells,
  updateGrid,
  withTilesetInLayer,
} from '../../shared/scene/tile-edits';
import { atlasLayout, frameAt, tileArt, tileMatrix, tileOf } from '../../shared/scene/tiles';

const gridOf = (fields) => createTiles({ grid: { cellSize: [16, 8], ...fields } }).grid;
const stone = createTileset({
  id: 'stone',
  image: 'stone.png',
  tileSize: [16, 8],
  columns: 3,
  count: 6,
  margin: 1,
  spacing: 2,
});
const props = createTileset({
  id: 'props',
  tileSize: [16, 8],
  images: [{ tile: 5, image: 'urn.png', source: [0, 0, 10, 30] }],
  animations: [{ tile: 5, frames: [{ tile: 5, duration: 80 }] }],
});
const blank = createScene({
  size: [160, 40],
  tilesets: [stone, props],
  layers: [
    createLayer({
      id: 'floor',
      tiles: createTiles({ grid: gridOf({}), tilesets: [{ tileset: 'stone', firstId: 1 }] }),
      sprites: [
        createSprite({ id: 'fire', image: 'a.png', frames: [{ image: 'b.png', source: [0, 0, 4, 4], duration: 50 }] }),
      ],
    }),
  ],
});
const chunksOf = (scene) => scene.layers[0].tiles.chunks;
function countOf(scene, value) {
  let count = 0;
  forEachCell(chunksOf(scene), (_x, _y, cell) => (count += Number(cell === value)));
  return count;
}

const GRIDS = [
  { type: 'orthogonal' },
  { type: 'isometric' },
  ...['x', 'y'].flatMap((staggerAxis) =>
    ['odd', 'even'].flatMap((staggerIndex) => [
      { type: 'staggered', staggerAxis, staggerIndex },
      { type: 'hexagonal', staggerAxis, staggerIndex, hexSide: 4 },
      { type: 'hexagonal', staggerAxis, staggerIndex, hexSide: 5, cellSize: [15, 13] },
    ]),
  ),
];

describe('grids', () => {
  test.each(GRIDS)('cells tile the plane: %j', (fields) => {
    const grid = gridOf({ ...fields, offset: [3.1, -7.7] });
    for (const [x, y] of [
      [0, 0],
      [1, 0],
      [-3, 5],
      [4, -1],
      [-2, -2],
    ]) {
      const outline = cellOutline(grid, x, y);
      const centre = cellCentre(grid, x, y);
      cellNeighbours(grid, x, y).forEach((neighbour, side) => {
        const [a, b] = [outline[side], outline[(side + 1) % outline.length]];
        expect(cellOutline(grid, ...neighbour)).toEqual(expect.arrayContaining([a, b]));
        expect((a[0] - centre[0]) * (b[1] - centre[1]) - (a[1] - centre[1]) * (b[0] - centre[0])).toBeGreaterThan(0);
        const cellOut = (share) =>
          cellOfPoint(
            grid,
            [0, 1].map((n) => centre[n] + share * (0.7 * a[n] + 0.3 * b[n] - centre[n])),
          );
        expect(cellOut(0.98)).toEqual([x, y]);
        expect(cellOut(1.02)).toEqual(neighbour);
      });
      const range = cellsInBox(grid, { minX: centre[0], minY: centre[1], maxX: centre[0] + 40, maxY: centre[1] + 1 });
      expect([range.minX <= x, x <= range.maxX, range.minY <= y, y <= range.maxY]).not.toContain(false);
    }
  });

  test('a hexagonal map is as large as the picture that Tiled makes of it', () => {
    const all = { minX: 0, minY: 0, maxX: 19, maxY: 19 };
    expect(cellsBox(gridOf({ type: 'hexagonal', cellSize: [14, 12], hexSide: 6 }), all)).toEqual({
      minX: 0,
      minY: 0,
      maxX: 287,
      maxY: 183,
    });
    expect(
      cellsBox(gridOf({ type: 'hexagonal', cellSize: [60, 60], hexSide: 30, staggerAxis: 'x' }), all),
    ).toMatchObject({ maxX: 915, maxY: 1230 });
  });

  test.each(GRIDS)('a lower cell is drawn later: %j', (fields) => {
    const grid = gridOf(fields);
    const cells = Array.from({ length: 25 }, (_, n) => [(n % 5) - 2, Math.floor(n / 5) - 2]);
    const tops = cells
      .sort((a, b) => drawRank(grid, ...a) - drawRank(grid, ...b))
      .map((cell) => cellOrigin(grid, ...cell)[1]);
    expect(tops).toEqual([...tops].sort((a, b) => a - b));
  });
});

describe('tiles', () => {
  test.each([
    [0, [32, 2], [42, 2]],
    [FLIP_X, [42, 2], [32, 2]],
    [FLIP_Y, [32, 32], [42, 32]],
    [FLIP_DIAGONAL, [32, 22], [32, 32]],
    [FLIP_DIAGONAL | FLIP_X, [62, 22], [62, 32]],
  ])('a tall tile stands on its cell, with flips %i', (flips, topLeft, topRight) => {
    const matrix = tileMatrix(gridOf({}), props, [10, 30], 2, 3, flips);
    expect([applyAffine(matrix, [0, 0]), applyAffine(matrix, [10, 0])]).toEqual([topLeft, topRight]);
  });

  test('on a hexagonal grid the two turns add up to half a turn', () => {
    const matrix = tileMatrix(gridOf({ type: 'hexagonal' }), stone, [16, 8], 0, 0, FLIP_DIAGONAL | TURN_120);
    expect(applyAffine(matrix, [0, 0])).toEqual([16, 8]);
  });

  test('art is found past the margin and spacing, or in a collection', () => {
    expect(atlasLayout([53, 20], stone)).toEqual({ columns: 3, count: 6 });
    expect(tileArt(stone, 5)).toEqual({ image: 'stone.png', source: [37, 11, 16, 8] });
    expect([tileArt(stone, 6), tileArt(props, 4), tileArt(props, 5)?.image]).toEqual([undefined, undefined, 'urn.png']);
  });

  test('images in overrides are listed and renamed', () => {
    const overrides = [
      { id: 'map:1', fields: { image: 'a.png', frames: [{ image: 'b.png' }], properties: { image: 'mine' } } },
    ];
    const scene = createScene({ link: { map: 'a.tmx', overrides } });
    expect(imagePaths(mapImagePaths(scene, (path) => `../${path}`))).toEqual(['../a.png', '../b.png']);
    expect(mapImagePaths(scene, (path) => path)).toBe(scene);
  });

  test('frames loop', () => {
    const frames = [{ duration: 100 }, { duration: 50 }];
    expect([0, 0.1, 0.16, -0.01].map((time) => frames.indexOf(frameAt(frames, time)))).toEqual([0, 1, 0, 1]);
  });

  test('images of tilesets and frames are listed and renamed', () => {
    expect(imagePaths(mapImagePaths(blank, (path) => `art/${path}`))).toEqual([
      'art/stone.png',
      'art/urn.png',
      'art/a.png',
      'art/b.png',
    ]);
    expect(mapImagePaths(blank, (path) => path)).toBe(blank);
  });
});

describe('painting', () => {
  test('copies only the chunks that change, and drops those left empty', () => {
    const before = setCells(blank, 'floor', [
      [-1, 0, 2],
      [40, 3, 4],
    ]);
    const after = setCells(before, 'floor', [[41, 3, 5]]);
    expect(chunksOf(after)[0]).toBe(chunksOf(before)[0]);
    expect([cellAt(chunksOf(before), 41, 3), cellAt(chunksOf(after), 41, 3)]).toEqual([0, 5]);
    expect(
      setCells(after, 'floor', [
        [41, 3, 5],
        [900, 9, 0],
      ]),
    ).toBe(after);
    expect(chunksOf(setCells(before, 'floor', [[-1, 0, 0]]))).toEqual([chunksOf(before)[1]]);
    expect(updateLayer(after, 'floor', { name: 'Floor' }).layers[0].tiles).toBe(after.layers[0].tiles);
  });

  test('a fill stops at other tiles and at the bounds, even with a pattern that has gaps', () => {
    const walled = fillRectangle(blank, 'floor', { minX: 3, minY: 0, maxX: 3, maxY: 4 }, 1);
    expect(countOf(floodFill(walled, 'floor', [0, 0], 2), 2)).toBe(15);
    expect(
      countOf(
        floodFill(walled, 'floor', [9, 4], (x) => (x % 2) * 3),
        3,
      ),
    ).toBe(15);
    expect(floodFill(walled, 'floor', [-1, 0], 2)).toBe(walled);
    expect(chunksOf(floodFill(walled, 'floor', [3, 2], 0))).toEqual([]);
  });

  test('refuses what is past the limits', () => {
    expect(() => fillRectangle(blank, 'floor', { minX: 0, minY: 0, maxX: 1e5, maxY: 1e5 }, 1)).toThrow(/at most/);
    expect(() => setCells(blank, 'floor', [[2 ** 24, 0, 1]])).toThrow(/further than/);
  });

  test('a second tileset gets ids of its own, and takes its tiles with it', () => {
    const { scene, firstId } = withTilesetInLayer(blank, 'floor', 'props');
    const painted = setCells(scene, 'floor', [
      [0, 0, 6],
      [1, 0, (firstId + 5) | FLIP_X],
    ]);
    expect(tileOf(painted.layers[0].tiles, painted.tilesets, cellAt(chunksOf(painted), 1, 0))).toEqual({
      tileset: props,
      tile: 5,
    });
    const removed = removeTileset(painted, 'props');
    expect([0, 1].map((x) => cellAt(chunksOf(removed), x, 0))).toEqual([6, 0]);
  });

  test('a fill on a hexagonal grid follows its six neighbours', () => {
    const hexagonal = updateGrid(blank, 'floor', { type: 'hexagonal', hexSide: 4 });
    const cells = [
      [2, 1, 1],
      [3, 2, 1],
      [4, 2, 1],
      [1, 0, 1],
    ];
    expect(countOf(floodFill(setCells(hexagonal, 'floor', cells), 'floor', [2, 1], 2), 2)).toBe(3);
  });

  test('copied text lists its images', () => {
    const text = copyToText(blank, new Set(['fire']), 'a, "b".gloam.json');
    expect([text, text.replaceAll('\n', '\r\n')].map(copiedImages)).toEqual(Array(2).fill(['a.png', 'b.png']));
  });

  test('copying a sprite leaves the tiles of its layer behind', () => {
    expect(parseScene(copyToText(blank, new Set(['fire']))).layers[0].tiles).toBeUndefined();
  });
});

describe('the file', () => {
  test('gives back any cells, and the same bytes', () => {
    const place = fc.integer({ min: -40, max: 40 });
    const cell = fc.tuple(fc.nat(3), fc.nat(15)).map(([id, flips]) => id | (flips << 28));
    fc.assert(
      fc.property(fc.array(fc.tuple(place, place, cell), { maxLength: 60 }), (cells) => {
        const text = serialiseScene(setCells(blank, 'floor', cells));
        const read = parseScene(text);
        expect(serialiseScene(read)).toBe(text);
        for (const [x, y, value] of new Map(cells.map((entry) => [`${entry[0]},${entry[1]}`, entry])).values()) {
          expect(cellAt(chunksOf(read), x, y)).toBe(value & 3 ? value >>> 0 : 0);
        }
        expect(read.tilesets).toEqual(blank.tilesets);
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  const sample = serialiseScene(
    setCells(blank, 'floor', [
      [3, 1, 2 | FLIP_X],
      [4, 1, 2 | FLIP_X],
      [32, 0, 1],
    ]),
  );

  test('has a row a line', () => expect(sample).toMatch(/\n +"",\n +"0\*3 2h\*2"\n/));

  test.each([
    ['2h*2', '2q', /layer "floor".*chunks\[0\].cells: row 1 has "2q"/],
    ['2h*2', '2*30', /more than 32 cells/],
    ['"x": 32', '"x": 0', /two chunks start at \(0, 0\)/],
    ['"x": 32', '"x": 33', /multiple of 32/],
    ['"cellSize"', '"celSize"', /did you mean "cellSize"/],
    ['"tileset": "stone"', '"tileset": "stoan"', /layer "floor".*no tileset "stoan"/],
  ])('refuses %s changed to %s', (from, to, message) => {
    expect(() => parseScene(sample.replace(from, to))).toThrow(message);
  });

  test('keeps a link, and what is attached to its sprites', () => {
    const link = {
      map: 'a b/é.tmx',
      rules: { blocks: [{ by: 'layer', layer: 'Walls' }] },
      overrides: [{ id: 'map:1', moved: [1, 2] }],
    };
    const file = { version: 1, size: [9, 9], link, lights: [{ position: [0, 0], attachedTo: 'map:2' }] };
    const scene = parseScene(JSON.stringify(file));
    expect(scene).toMatchObject(file);
    expect(parseScene(serialiseScene(scene))).toEqual(scene);
    expect(() => parseScene(JSON.stringify(file).replace('"by":"layer"', '"by":"lair"'))).toThrow(
      /blocks\[0\].by: expected "layer" or/,
    );
  });
});
