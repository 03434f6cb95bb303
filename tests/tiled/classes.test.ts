import { expect, test } from 'vitest';
import { ATLAS, readFrom, tmx } from './files';

const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
const type = (name, useAs, ...members) => ({ name, type: 'class', useAs, members });
const PROJECT = {
  folders: ['.'],
  propertyTypes: [
    { name: 'Kind', type: 'enum', values: ['a'] },
    type('Brick', ['tile'], member('solid', 'bool', true)),
    type('Flame', ['property'], member('speed', 'float', 2), member('depth', 'int', 1)),
    type(
      'Lamp',
      ['object'],
      member('color', 'color', '#ff20c040'),
      member('radius', 'int', 90),
      member('flame', 'class', { depth: 3 }, 'Flame'),
    ),
  ],
};
const MAP = tmx(`${ATLAS.replace('</tileset>', '<tile id="2" type="Brick"/></tileset>')}
  <objectgroup id="1" name="Things">
    <object id="1" type="Lamp" x="1" y="2"><properties><property name="radius" type="int" value="40"/>
      <property name="flame" type="class"><properties><property name="speed" type="float" value="5"/></properties></property>
    </properties></object>
    <object id="2" type="Brick" x="3" y="4"/>
    <object id="3" gid="3" x="0" y="6" width="8" height="6"/>
  </objectgroup>`);
const read = (others) =>
  readFrom('game/maps/a.tmx', { 'game/maps/a.tmx': MAP, 'game/maps/cave.png': [32, 12], ...others });

test('classes take their defaults from a project above the map, under what is set', async () => {
  const { maps, warnings } = await read({ 'game/game.tiled-project': PROJECT });
  expect(warnings).toEqual([]);
  expect(maps[0].tiles[0].properties).toEqual({ solid: true });
  expect(maps[0].objects.map(({ properties }) => properties)).toEqual([
    { color: '#20c040', radius: 40, flame: { speed: 5, depth: 3 } },
    {},
    { solid: true },
  ]);
});

test('the nearest project counts, and a rival beside it is named', async () => {
  const empty = { folders: [] };
  const { maps, warnings } = await read({
    'game/game.tiled-project': PROJECT,
    'game/maps/a.tiled-project': empty,
    'game/maps/b.tiled-project': PROJECT,
  });
  expect(maps[0].tiles[0].properties).toEqual({});
  expect(warnings).toEqual([expect.stringContaining('not from b.tiled-project')]);
});

test('a half-saved project is an error that names it', async () => {
  await expect(read({ 'game/game.tiled-project': '{"folders": [' })).rejects.toThrow('game/game.tiled-project');
});
