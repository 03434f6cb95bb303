import { describe, expect, test } from 'vitest';
import { readLdtk } from '../../shared/formats/ldtk/read';
import { MapError } from '../../shared/formats/source-map';
import { cellAt, FLIP_X, FLIP_Y } from '../../shared/scene/cells';
import { tileArt } from '../../shared/scene/tiles';
import { aseprite, layer as asepriteLayer } from './aseprite-file';
import { entity, intGrid, layer, level, project, tile } from './project-file';

const PATH = '../maps/game é.ldtk';

function read(json, others = {}) {
  const all = { [PATH]: json, '../maps/art/cave.png': 'image', ...others };
  async function bytes(path) {
    const file = all[path];
    if (file === undefined) throw new Error('no such file');
    return file instanceof Uint8Array ? file : Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));
  }
  return readLdtk(PATH, { bytes, imageSize: (path) => bytes(path).then(() => [24, 16]) });
}

async function readLayers(layers, options = {}, fields = {}) {
  const { maps, warnings } = await read(project([level('Hall', layers, fields)], options));
  return { ...maps[0], warnings };
}

const placements = (sprites) =>
  sprites.map(({ position, scale, source }) => [...position, ...scale, ...source].join(' '));

describe('layers', () => {
  test('come bottom first, with their offset, opacity, visibility and flips', async () => {
    const gridTiles = [tile(4, 8, 16, { f: 1 }), tile(0, 32, 0, { f: 2 })];
    const top = layer('Top', 'Tiles', {
      gridTiles,
      __pxTotalOffsetX: 3,
      __pxTotalOffsetY: -5,
      __opacity: 0.5,
      visible: false,
    });
    const map = await readLayers([top, layer('Under', 'AutoLayer')], { atlas: { padding: 2, spacing: 1 } });
    expect(map).toMatchObject({ id: 'Hall-iid', size: [40, 24], backgroundColor: '#a0b0c0', warnings: [] });
    expect(map.layers).toMatchObject([{ name: 'Under' }, { name: 'Top', opacity: 0.5, visible: false }]);
    const { grid, chunks } = map.layers[1].tiles;
    expect(grid).toMatchObject({ cellSize: [8, 8], offset: [3, -5] });
    expect([cellAt(chunks, 1, 2), cellAt(chunks, 4, 0)]).toEqual([FLIP_X + 5, FLIP_Y + 1]);
    expect(tileArt(map.tilesets[0], 4)).toEqual({ image: '../maps/art/cave.png', source: [11, 11, 8, 8] });
  });

  test('stacked, off-grid and translucent tiles keep their order at every pixel', async () => {
    let seed = 7;
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    const place = () => (random(5) - 1) * 8 + (random(5) === 0 ? random(8) : 0);
    const tiles = Array.from({ length: 120 }, (_, t) => tile(t, place(), place(), { a: random(9) === 0 ? 0.5 : 1 }));
    const { layers } = await readLayers([layer('Moss', 'AutoLayer', { autoLayerTiles: tiles })], {
      atlas: { __cWid: 120, __cHei: 1 },
    });
    expect(new Set(layers.map(({ id }) => id)).size).toBe(4);
    for (let y = -8; y < 40; y++) {
      for (let x = -8; x < 40; x++) {
        const covers = ([left, top]) => x >= left && x < left + 8 && y >= top && y < top + 8;
        const drawn = layers.flatMap(({ tiles: { chunks }, sprites }) => [
          ...[cellAt(chunks, x >> 3, y >> 3)].filter(Boolean).map((cell) => `${cell - 1} 1`),
          ...sprites
            .filter(({ position }) => covers(position))
            .map(({ source, opacity }) => `${source[0] / 8} ${opacity}`),
        ]);
        expect(drawn.join()).toBe(
          tiles
            .filter(({ px }) => covers(px))
            .map(({ t, a }) => `${t} ${a}`)
            .join(),
        );
      }
    }
  });

  test('a tile larger than its cell hangs on the pivot, and rules can still find it', async () => {
    const enumTags = [{ enumValueId: 'Torch', tileIds: [1] }];
    const customData = [
      { tileId: 1, data: '{"radius": 40}' },
      { tileId: 2, data: 'mossy' },
    ];
    const map = await readLayers([layer('Props', 'Tiles', { gridTiles: [tile(1, 16, 8)] })], {
      atlas: { tileGridSize: 16, enumTags, customData },
      layers: { tilePivotX: 0.5, tilePivotY: 1 },
    });
    expect(placements(map.layers[0].sprites)).toEqual(['12 0 1 1 16 0 16 16']);
    expect(map.objects).toMatchObject([
      { class: 'Torch', properties: { radius: 40 }, tile: { tileset: '10', tile: 1 } },
    ]);
    expect(map.tiles).toMatchObject([
      { tile: 1, classes: ['Torch'] },
      { tile: 2, properties: { data: 'mossy' } },
    ]);
  });

  test('an IntGrid keeps its values and their names', async () => {
    const [{ cells, values }] = (await readLayers([intGrid('Solid', ['1..', '.32'])])).intGrids;
    expect([cellAt(cells.chunks, 0, 0), cellAt(cells.chunks, 1, 0), cellAt(cells.chunks, 2, 1)]).toEqual([1, 0, 2]);
    expect(values.map(({ name }) => name)).toEqual(['walls', 'ladder', '']);
  });
});

describe('entities and backgrounds', () => {
  test('an entity is a box about its pivot, with its fields', async () => {
    const lamp = entity('Lamp', [20, 16], { radius: 30, tags: ['a'] }, { __pivot: [0.5, 1], height: 12 });
    const { objects } = await readLayers([
      layer('Things', 'Entities', { entityInstances: [lamp], __pxTotalOffsetX: 1 }),
    ]);
    expect(objects).toMatchObject([
      { id: 'Lamp-1', class: 'Lamp', color: '#ff8800', properties: { radius: 30, tags: ['a'] } },
    ]);
    expect(objects[0].outline.points.join(' ')).toBe('17,4 25,4 25,16 17,16');
  });

  test('in version 0.9, which has no ids, twins are told apart', async () => {
    const old = entity('Lamp', [4, 4], {}, { iid: undefined, __tile: { tilesetUid: 10, srcRect: [8, 0, 8, 8] } });
    const { objects, layers } = await readLayers([layer('Things', 'Entities', { entityInstances: [old, old] })]);
    expect(new Set(objects.map(({ id }) => id)).size).toBe(2);
    expect(layers[0].sprites.map(({ id }) => id)).toEqual(objects.map(({ id }) => id));
  });

  test.each([
    ['Stretch', ['0 0 2 0.5 8 0 8 8']],
    ['FitInside', ['0 0 0.5 0.5 8 0 8 8']],
    ['Cover', ['0 0 2 2 8 6 8 2']],
    ['FullSizeCropped', ['0 0 1 1 8 4 8 4']],
    ['FullSizeUncropped', ['0 -4 1 1 8 0 8 8']],
    ['Repeat', ['0 0 1 1 8 4 8 4', '8 0 1 1 8 4 8 4']],
    ['NineSlice', ['0 0 1 1 8 0 1 4', '1 0 1 1 9 0 5 4', '6 0 1 1 9 0 5 4', '11 0 1 1 9 0 3 4', '14 0 1 1 14 0 2 4']],
  ])('the render mode %s', async (tileRenderMode, expected) => {
    const __tile = { tilesetUid: 10, x: 8, y: 0, w: 8, h: 8 };
    const door = entity('Door', [0, 4], {}, { __tile, __pivot: [0, 1], width: 16, height: 4 });
    const entities = { tileRenderMode, nineSliceBorders: [0, 2, 0, 1] };
    const { layers } = await readLayers([layer('Things', 'Entities', { entityInstances: [door] })], { entities });
    expect(placements(layers[0].sprites)).toEqual(expected);
  });

  test('a background is cropped and scaled, or repeated to the level’s edge', async () => {
    const __bgPos = { topLeftPx: [2, 0], scale: [2, 3], cropRect: [1, 4, 18, 8] };
    const background = async (bgPos) => {
      const fields = { bgRelPath: '.\\art\\cave.png', bgPos, __bgPos, bgPivotX: 0, bgPivotY: 0 };
      return placements((await readLayers([layer('Top', 'Tiles')], {}, fields)).layers[0].sprites);
    };
    expect(await background('Cover')).toEqual(['2 0 2 3 1 4 18 8']);
    expect(await background('Repeat')).toEqual([
      '0 0 1 1 0 0 24 16',
      '24 0 1 1 0 0 16 16',
      '0 16 1 1 0 0 24 8',
      '24 16 1 1 0 0 16 8',
    ]);
  });
});

describe('worlds', () => {
  const levels = [level('A', [], { worldX: -40, worldY: 8 }), level('B', []), level('Cellar', [], { worldDepth: -1 })];
  const neighbours = (map) => map.neighbours.map(({ level, offset }) => `${level.name} ${offset}`);

  test('neighbours share a world and a depth, and a linear layout has none', async () => {
    const worlds = [
      { identifier: 'Earth', worldLayout: 'GridVania', levels },
      { identifier: 'Moon', worldLayout: 'LinearVertical', levels: [level('C', []), level('D', [])] },
    ];
    const { maps } = await read(project([], { worlds }));
    expect(maps.map(({ name }) => name)).toEqual(['Earth_A', 'Earth_B', 'Earth_Cellar', 'Moon_C', 'Moon_D']);
    expect(maps.map(neighbours)).toEqual([['Earth_B 40,-8'], ['Earth_A -40,8'], [], [], []]);
  });

  test('a separate level file is read, with a byte order mark, and its images are found from the project', async () => {
    const json = project([level('Hall', null, { externalRelPath: 'game/Hall.ldtkl' })]);
    const file = `\uFEFF${JSON.stringify(level('Hall', [intGrid('Solid', ['1'])]), null, 1).replaceAll('\n', '\r\n')}`;
    const { maps, warnings } = await read(json, { '../maps/game/Hall.ldtkl': file });
    expect([maps[0].tilesets[0].image, warnings]).toEqual(['../maps/art/cave.png', []]);
    await expect(read(json)).rejects.toThrow('../maps/game/Hall.ldtkl');
  });
});

describe('bad input', () => {
  const solid = intGrid('Solid', ['1']);
  const icon = entity('Key', [0, 0], {}, { __tile: { tilesetUid: 11, x: 0, y: 0, w: 16, h: 16 } });

  test.each([
    [[solid], { atlas: { relPath: '../gone.png' } }, 'Cannot read the image ../gone.png'],
    [[solid], { atlas: { relPath: null } }, '"Cave" are not drawn'],
    [[solid], { jsonVersion: '1.10.0' }, 'LDtk 1.10.0'],
    [[solid], { layers: { parallaxFactorX: 0.5 } }, 'Parallax scaling'],
    [[intGrid('Solid', ['9'])], {}, 'outside tileset "Cave"'],
    [[{ ...solid, __tilesetDefUid: null }], {}, '"Solid" has no tileset'],
    [[layer('Mist', 'Fog')], {}, 'the type "Fog"'],
    [[layer('Things', 'Entities', { entityInstances: [icon, icon] })], {}, 'built-in icons'],
  ])('warning %#', async (layers, options, text) => {
    expect((await readLayers(layers, options)).warnings).toEqual([expect.stringContaining(text)]);
  });

  test('what an Aseprite atlas cannot draw is a warning of the map', async () => {
    const json = project([level('Hall', [solid])], { atlas: { relPath: 'cave.aseprite' } });
    const { warnings } = await read(json, {
      '../maps/cave.aseprite': aseprite([1, 1], [asepriteLayer({ blend: 40 })]),
    });
    expect(warnings).toEqual([expect.stringMatching(/cave.aseprite.*blend mode 40/)]);
  });

  test.each([
    ['{"jsonVersion": "1.5.3", "le', 'Broken JSON at line 1'],
    [[], 'not an LDtk project'],
    [project([], { jsonVersion: '0.8.1' }), 'LDtk 0.8.1'],
    [project([]), 'has no levels'],
    [project([level('Hall', [solid, solid])]), "another layer's layerDefUid"],
    [project([level('Hall', [], { pxWid: 'wide' })]), 'levels[0].pxWid'],
    [project([level('Hall', [{ ...solid, __gridSize: 1e-320 }])]), '__gridSize'],
    [project([level('Hall', [{ ...solid, __cWid: 1e6 }])]), '1 IntGrid values for 1000000 × 1 cells'],
    [project([level('Hall', [{ ...solid, gridTiles: [tile(0, 8e8, 0)] }])]), 'No tile can lie further'],
  ])('error %#', async (json, text) => {
    const error = await read(json).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(MapError);
    expect(error.message).toContain(PATH);
    expect(error.message).toContain(text);
  });
});
