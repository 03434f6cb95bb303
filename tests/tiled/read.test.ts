import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { boxAround } from '../../shared/geometry/box';
import { cellAt, FLIP_X } from '../../shared/scene/cells';
import { ATLAS, readFrom, readOne, tileLayer, tmj, tmx } from './files';

const CELLS = [1, 0, FLIP_X + 3, 8, 2, 0];
const BYTES = Buffer.from(new Uint32Array(CELLS).buffer);
/** A zstd frame of one stored block. */
const ZSTD = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 24, 24 * 8 + 1, 0, 0]), BYTES]);
const JSON_ATLAS = { name: 'cave', tilewidth: 8, tileheight: 6, image: 'cave.png' };

const cellsOf = ({ layers }) => CELLS.map((_, i) => cellAt(layers[0].tiles.chunks, i % 3, Math.floor(i / 3)));
const objects = (text, attributes = '') => `<objectgroup id="2" name="Things" ${attributes}>${text}</objectgroup>`;

describe('cells', () => {
  const base64 = (bytes, compression) =>
    tmx(ATLAS + tileLayer(`\n   ${bytes.toString('base64')}\n  `, `encoding="base64" compression="${compression}"`));
  const json = (layer) =>
    tmj({ tilesets: [{ firstgid: 1, ...JSON_ATLAS }], layers: [{ type: 'tilelayer', ...layer }] });

  test.each([
    ['elements', tmx(ATLAS + tileLayer(CELLS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join(''), ''))],
    ['CSV, with a BOM and CRLF', `\uFEFF${tmx(ATLAS + tileLayer(CELLS.join(',\n'))).replaceAll('\n', '\r\n')}`],
    [
      'elements as other tools write them',
      tmx(ATLAS + tileLayer(CELLS.map((id) => `<tile gid='${id}'></tile>`).join(''), '')),
    ],
    ['base64', base64(BYTES, '')],
    ['zlib', base64(deflateSync(BYTES), 'zlib')],
    ['gzip', base64(gzipSync(BYTES), 'gzip')],
    ['zstd', base64(ZSTD, 'zstd')],
    ['a JSON list, with a BOM', `\uFEFF${JSON.stringify(json({ data: CELLS }))}`],
    ['JSON with zlib', json({ encoding: 'base64', compression: 'zlib', data: deflateSync(BYTES).toString('base64') })],
  ])('are read from %s', async (_, file) => {
    const map = await readOne(file);
    expect(cellsOf(map)).toEqual(CELLS);
    expect(map.warnings).toEqual([]);
  });

  test('of an infinite map with nothing painted span one cell', async () => {
    const map = await readOne(tmx(tileLayer(''), 'orientation="orthogonal" infinite="1"'));
    expect(map).toMatchObject({ origin: [0, 0], size: [8, 6] });
  });
});

test('paths lead from the file that holds them, whichever slashes and format it has', async () => {
  const { maps, warnings } = await readFrom('../mes cartes/été.tmx', {
    '../mes cartes/été.tmx': tmx('<tileset firstgid="1" source="..\\sets\\cave.tsj"/>'),
    '../sets/cave.tsj': {
      ...JSON_ATLAS,
      image: './art/../é #1.png',
      tilerendersize: 'grid',
      fillmode: 'preserve-aspect-fit',
    },
    '../sets/é #1.png': [33, 13],
  });
  expect(warnings).toEqual([]);
  expect(maps[0].name).toBe('été');
  expect(maps[0].tilesets).toMatchObject([{ image: '../sets/é #1.png', columns: 4, count: 8, renderSize: 'fit' }]);
});

test('properties keep their types, and read the same from XML and from JSON old and new', async () => {
  const expected = { radius: 2.5, on: false, glow: '#ffcc88', note: 'a\nb', lamp: { watts: 40 }, steps: [1, '2'] };
  const xml = `<properties>
    <property name="radius" type="float" value="2.5"/><property name="on" type="bool" value="false"/>
    <property name="glow" type="color" value="#ffffcc88"/><property name="note">a\nb</property>
    <property name="lamp" type="class"><properties><property name="watts" type="int" value="40"/></properties></property>
    <property name="steps" type="list"><item type="int" value="1"/><item value="2"/></property></properties>`;
  const list = [
    ...['radius', 'on', 'note'].map((name) => ({ name, value: expected[name] })),
    { name: 'glow', type: 'color', value: '#ffffcc88' },
    { name: 'lamp', type: 'class', value: { watts: 40 } },
    {
      name: 'steps',
      type: 'list',
      value: [
        { type: 'int', value: 1 },
        { type: 'string', value: '2' },
      ],
    },
  ];
  for (const file of [tmx(xml), tmj({ layers: [], properties: list }), tmj({ layers: [], properties: expected })])
    expect((await readOne(file)).properties).toEqual(expected);
});

test('tiles give their class, properties, collision shapes and frames, in old JSON too', async () => {
  const objectgroup = { objects: [{ x: 1, y: 2, width: 4, height: 3 }] };
  const tiles = { 2: { class: 'wall', objectgroup }, 5: { animation: [{ tileid: 6, duration: 80 }] } };
  const tilesets = [{ firstgid: 1, ...JSON_ATLAS, tiles, tileproperties: { 3: { solid: true } } }];
  const map = await readOne(tmj({ tilesets, layers: [{ type: 'objectgroup', objects: [{ id: 1, gid: 6 }] }] }));
  expect(map.tiles).toMatchObject([
    {
      tileset: 'cave',
      tile: 2,
      classes: ['wall'],
      shapes: [
        {
          points: [
            [1, 2],
            [5, 2],
            [5, 5],
            [1, 5],
          ],
        },
      ],
    },
    { tile: 3, properties: { solid: true } },
  ]);
  expect(map.tilesets[0].animations).toEqual([{ tile: 5, frames: [{ tile: 6, duration: 80 }] }]);
  expect(map.layers[0].sprites[0].frames).toEqual([{ image: 'cave.png', source: [16, 6, 8, 6], duration: 80 }]);
});

test('a layer takes offset, opacity, tint, parallax and visibility from its groups', async () => {
  const inner =
    '<objectgroup id="7" name="Mist" offsetx="2" opacity="0.5" tintcolor="#80ff80" parallaxx="0.5" mode="add"/>';
  const group = `<group name="Far" offsetx="-5" visible="0" tintcolor="#3380ffff" parallaxx="0.5" parallaxy="2">${inner}</group>`;
  const map = await readOne(tmx(group, 'orientation="orthogonal" parallaxoriginx="12"'));
  expect(map.layers).toMatchObject([
    {
      id: '7',
      name: 'Far/Mist',
      visible: false,
      opacity: 0.1,
      tint: '#40ff80',
      parallax: [0.25, 2],
      parallaxOrigin: [12, 0],
      blend: 'add',
    },
  ]);
  expect(map).toMatchObject({ origin: [-3, 0], size: [27, 12] });
});

describe('objects', () => {
  test.each([
    ['a turned rectangle', 'width="4" height="2" rotation="90">', [8, 20, 10, 24], false],
    ['an ellipse', 'width="6" height="2"><ellipse/>', [10, 20, 16, 22], false],
    ['a capsule', 'width="4" height="12"><capsule/>', [10, 20, 14, 32], false],
    ['a polyline', '><polyline points="0,0 3,-1 -2,5"/>', [8, 19, 13, 25], true],
    ['a point', '><point/>', [10, 20, 10, 20], false],
  ])('%s gives its outline', async (_, rest, box, open) => {
    const [{ outline }] = (await readOne(tmx(objects(`<object id="1" x="7" y="20" ${rest}</object>`, 'offsetx="3"'))))
      .objects;
    expect(Object.values(boxAround(outline.points))).toEqual(box);
    expect(outline.open).toBe(open);
  });

  test('a rectangle on an isometric map is a diamond', async () => {
    const map = await readOne(
      tmx(objects('<object id="1" x="6" y="0" width="6" height="6"/>'), 'orientation="isometric"'),
    );
    expect(map.objects[0].outline.points).toEqual([
      [12, 3],
      [16, 6],
      [12, 9],
      [8, 6],
    ]);
  });

  test("an instance takes what it leaves out from its template, whose gid counts from the template's firstgid", async () => {
    const properties = [
      { name: 'radius', value: 3 },
      { name: 'lit', value: true },
    ];
    const instances = `<object id="4" template="t/torch.tj" x="1" y="30"><properties><property name="radius" type="int" value="9"/></properties></object>
      <object id="5" template="t/torch.tj" name="Dim" gid="102" x="1" y="20" visible="0"/>`;
    const map = await readOne(tmx(`<tileset firstgid="101" source="cave.tsj"/>${objects(instances)}`), {
      'cave.tsj': JSON_ATLAS,
      't/torch.tj': {
        tileset: { firstgid: 1, source: '../cave.tsj' },
        object: { id: 0, name: 'Torch', type: 'torch', gid: 7, width: 16, height: 6, properties },
      },
    });
    expect(map.tilesets).toHaveLength(1);
    expect(map.objects).toMatchObject([
      { id: '4', name: 'Torch', class: 'torch', tile: { tile: 6 }, properties: { radius: 9, lit: true } },
      { id: '5', name: 'Dim', tile: { tile: 1 }, properties: { radius: 3 } },
    ]);
    expect(map.layers[0].sprites).toMatchObject([
      { id: '5', opacity: 0 },
      { id: '4', position: [1, 24], scale: [2, 1], source: [16, 6, 8, 6] },
    ]);
  });

  test('ids are unique in a map that has none', async () => {
    const map = await readOne(tmx('<objectgroup name="A"><object/><object/></objectgroup>'.repeat(2)));
    expect(new Set(map.layers.map(({ id }) => id)).size).toBe(2);
    expect(new Set(map.objects.map(({ id }) => id)).size).toBe(4);
  });
});

describe('a world', () => {
  const world = {
    maps: [
      { fileName: 'in/hall.tmx', x: -24, y: 3 },
      { fileName: 'gone.tmx', x: 0, y: 0 },
    ],
    patterns: [{ regexp: 'room-(\\d+)-(\\d+)\\.tmx', multiplierX: 24, multiplierY: 5000, offsetX: -24 }],
  };
  const folder = {
    'w/all.world': world,
    'w/in/hall.tmx': tmx(''),
    'w/room-1-0.tmx': tmx(''),
    'w/room-1-1.tmx': tmx(''),
  };

  test('places the maps that it lists and matches, and warns of one that is gone', async () => {
    const { maps, warnings } = await readFrom('w/all.world', folder);
    expect(maps.map(({ id, neighbours }) => [id, neighbours.map(({ level, offset }) => [level.name, offset])])).toEqual(
      [
        ['in/hall.tmx', [['room-1-0', [24, -3]]]],
        ['room-1-0.tmx', [['hall', [-24, 3]]]],
        ['room-1-1.tmx', []],
      ],
    );
    expect(warnings).toEqual([expect.stringContaining('w/gone.tmx is left out')]);
  });

  test('fails while one of its maps is half-saved, or if a pattern is broken', async () => {
    await expect(readFrom('w/all.world', { ...folder, 'w/in/hall.tmx': '<map wid' })).rejects.toThrow(
      'hall.tmx: Broken XML',
    );
    await expect(readFrom('a.world', { 'a.world': { patterns: [{ regexp: '(' }] } })).rejects.toThrow(
      'the pattern ( cannot',
    );
  });
});
