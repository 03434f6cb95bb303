import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MapError } from '../../shared/formats/source-map';
import { ATLAS, readOne, tileLayer, tmj, tmx } from './files';

const compressed = (bytes, compression) =>
  tmx(ATLAS + tileLayer(bytes.toString('base64'), `encoding="base64" compression="${compression}"`));
const objects = (text) => `<objectgroup id="2" name="Things">${text}</objectgroup>`;

/** A zstd frame of blocks that each repeat one byte 100,000 times. */
const ZSTD_RUNS = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0x02, 0x35, 0x0c, 0, 0x03, 0x35, 0x0c, 0, 0, 0, 0, 0]);

test.each([
  ['an empty file', '', /map\.tmx is empty/],
  ['a tileset', ATLAS, /map\.tmx is not a Tiled map/],
  ['other JSON', { name: 'package' }, /map\.tmx is not a Tiled map/],
  [
    'a missing tileset',
    tmx('<tileset firstgid="1" source="../sets/a b.tsx"/>'),
    /tileset \.\.\/sets\/a b\.tsx: no such/,
  ],
  ['a missing template', tmx(objects('<object template="t/door.tx"/>')), /template t\/door\.tx: no such file/],
  ['an oblique map', tmx('', 'orientation="oblique"'), /orientation: "oblique" is not supported/],
  ['a word for a number', tmx(objects('<object x="left"/>')), /layers\["Things"\]\.objects\[0\]\.x: expected a number/],
  ['too few cells', tmx(ATLAS + tileLayer('1,2,3,4')), /layer "Walls".* 4 of the 6 cells/],
  ['too many cells', tmx(ATLAS + tileLayer('1,2,3,4,5,6,7')), /more than the 6 cells/],
  ['a word for a cell', tmx(ATLAS + tileLayer('1,2,x,4,5,6')), /cell 2 is not a tile id/],
  ['a fraction for a cell', tmj({ layers: [{ type: 'tilelayer', data: [1, 2, 3, 4.5, 5, 6] }] }), /cell 3 is not/],
  ['an unknown encoding', tmx(tileLayer('00', 'encoding="hex"')), /encoding "hex" is not supported/],
  ['an unknown compression', compressed(Buffer.alloc(24), 'lzma'), /compression "lzma" is not supported/],
  [
    'cut zlib data',
    compressed(deflateSync(Buffer.from('abcdefghijklmnopqrstuvwx')).subarray(0, 15), 'zlib'),
    /damaged/,
  ],
  ['zlib data past the size', compressed(deflateSync(Buffer.alloc(2 ** 23)), 'zlib'), /more than the 6 cells/],
  ['gzip data past the size', compressed(gzipSync(Buffer.alloc(2 ** 23)), 'gzip'), /more than the 6 cells/],
  ['zstd data past the size', compressed(ZSTD_RUNS, 'zstd'), /more than the 6 cells/],
  [
    'a vast layer',
    tmj({ layers: [{ type: 'tilelayer', width: 1e6, height: 1e6, data: '' }] }),
    /limit of [\d,]+ cells/,
  ],
  ['endless groups', tmx('<group>'.repeat(20_000) + '</group>'.repeat(20_000)), /nested too deeply/],
])('%s is an error that names the cause', async (_, file, message) => {
  const error = await readOne(file).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(MapError);
  expect(error.message).toMatch(message);
});

test('a map cut short anywhere is an error, never a smaller map', async () => {
  const layers = [{ type: 'tilelayer', data: [1, 2, 3, 4, 5, 6] }];
  for (const whole of [tmx(ATLAS + tileLayer('1,2,3,4,5,6')), JSON.stringify(tmj({ layers }))]) {
    await readOne(whole);
    for (let end = 0; end < whole.length; end++) await expect(readOne(whole.slice(0, end))).rejects.toThrow(MapError);
  }
});

test('entities that a file declares stay as written', async () => {
  const doctype = '<!DOCTYPE map [<!ENTITY inner "expanded"><!ENTITY outer SYSTEM "note.txt">]>\n<map';
  const file = tmx(objects('<object id="1" name="&inner; &amp; &outer;"/>')).replace('<map', doctype);
  const map = await readOne(file, { 'note.txt': 'expanded' });
  expect(map.objects[0].name).toBe('&inner; & &outer;');
  expect(map.warnings).toEqual([expect.stringMatching(/&inner; is not expanded/), expect.stringMatching(/&outer;/)]);
});

test.each([
  ['a blend mode', '<objectgroup name="Mist" mode="overlay"/>', /layer "Mist".*blend mode "overlay"/],
  ['a kind of layer', '<hologram name="Ghost"/>', /layer "Ghost".*"hologram"/],
  ['text', objects('<object id="4" width="9" height="9"><text>Exit</text></object>'), /layer "Things".*text/],
  ['a tile in no tileset', ATLAS + tileLayer('1,2,3,4,5,99'), /layer "Walls".*tile 99/],
  ['an object of no tileset', ATLAS + objects('<object id="4" gid="99"/>'), /layer "Things".*tile 99/],
  ['a missing image', '<imagelayer name="Sky"><image source="sky.png"/></imagelayer>', /sky\.png: no such file/],
  ['an embedded image', '<imagelayer name="Sky"><image format="png"><data/></image></imagelayer>', /"Sky".*embedded/],
])('%s gets a warning that names it', async (_, body, message) => {
  expect((await readOne(tmx(body))).warnings).toEqual([expect.stringMatching(message)]);
});
