import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bakeScene } from '../../electron/services/bake/bake';
import { readFullScene } from '../../electron/services/full-scene';
import { parseScene } from '../../shared/scene/parse';
import { project } from '../host/project';
import { painted, poll, sitDown } from './user';

const ROOM = 'levels/room.gloam.json';
const plain = (colour) => painted(80, 60, () => colour);
const CAVE = `<map orientation="orthogonal" width="1" height="1" tilewidth="80" tileheight="60">
  <tileset firstgid="1" name="rock" tilewidth="80" tileheight="60" tilecount="1" columns="1">
    <image source="../art/rock.png" width="80" height="60"/>
  </tileset>
  <layer id="1" name="Floor" width="1" height="1"><data encoding="csv">1</data></layer>
</map>`;

/** The sign lies in the middle of the scene. */
function room(files) {
  const sprites = [{ id: 'sign', image: '../art/café sign.png', position: [260, 170] }];
  const scene = { version: 1, size: [600, 400], lighting: { ambient: '#000000' }, layers: [{ sprites }] };
  return project({ [ROOM]: JSON.stringify(scene), 'art/café sign.png': plain([200, 0, 0]), ...files });
}

test('the editor pairs maps from outside the folder, shows no placeholder while loading, and derives a map', async () => {
  const folder = room({ 'art/café sign_e.png': plain([0, 0, 255]) });
  const user = await sitDown(folder, ROOM);
  await poll(() => user.colourAt([0, 0])).toEqual([0, 0, 255]);

  await user.click([0, 0]);
  await user.button('Make a normal map from the art').click();
  await user.page.getByText('Made art/café sign_n.png.').waitFor();
  await user.button('Place café sign.png').waitFor();
  expect(await user.page.getByRole('button', { name: /^Place .*_[ne]\.png$/ }).count()).toBe(0);
  const [sign] = (await user.save(ROOM)).layers[0].sprites;
  expect([sign.normalMap, sign.emissiveMap]).toEqual(['art/café sign_n.png', undefined]);

  const scene = JSON.parse(folder.read(ROOM));
  const lit = { ...scene, backgroundColor: '#00ff00', lighting: { ambient: '#ffffff' } };
  await user.page.route('**/api/image', () => new Promise(() => {}));
  folder.write(ROOM, JSON.stringify({ ...lit, layers: [{ sprites: [{ image: 'slow.png', position: [270, 170] }] }] }));
  await poll(() => user.colourAt([0, 0])).toEqual([0, 255, 0]);
});

test("an export names the maps of sprites and of a linked map's tilesets", async () => {
  const maps = { 'art/café sign_n.png': plain([128, 128, 255]), 'art/rock_e.png': plain([0, 9, 0]) };
  const folder = room({ ...maps, 'art/rock.png': plain([5, 5, 5]), 'levels/cave.tmx': CAVE });
  folder.write(ROOM, JSON.stringify({ ...JSON.parse(folder.read(ROOM)), link: { map: 'cave.tmx' } }));
  const { scene } = await readFullScene(folder.path(ROOM));
  await bakeScene({ scene, sceneFolder: folder.path('levels'), outFolder: folder.path('out') });

  const { layers, tilesets } = parseScene(folder.read('out/scene.json'));
  const [sign] = layers.flatMap(({ sprites }) => sprites);
  const copies = [sign.normalMap, tilesets[0].emissiveMap].map((path) => readFileSync(folder.path(`out/${path}`)));
  expect(copies).toEqual(Object.values(maps));
  expect([sign.emissiveMap, tilesets[0].normalMap]).toEqual([undefined, undefined]);
});
