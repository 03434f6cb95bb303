import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readObj } from '../../shared/formats/obj/read';
import { signedArea } from '../../shared/geometry/polygon';
import { footprintOf } from '../../shared/world/mesh-footprint';

const filesFrom = (bytes) => ({ bytes, imageSize: (path) => bytes(path).then(() => [1, 1]) });
const read = (text, others = {}) => {
  const all = { 'm/a.obj': text, ...others };
  return readObj(
    'm/a.obj',
    filesFrom(async (path) => (path in all ? Buffer.from(all[path]) : Promise.reject(new Error(path)))),
  );
};
const POINTS = 'v 0 0 0\nv 2 0 0\nv 0 3 0\n';
const ELL = [
  [4, 1],
  [1, 1],
  [1, 3],
  [0, 3],
  [0, 0],
  [4, 0],
];

test('y is up, a face towards +z faces down the map, and v runs down', async () => {
  const { mesh, warnings } = await read(`mtllib my é.mtl\n${POINTS}vt 0.5 0.25\nusemtl Wall #2\nf -3/1 -2/1 -1/1`, {
    'm/my é.mtl': 'newmtl Wall #2\nKd 1 0.5 0\nmap_Kd -s 1 1 1 -clamp on ..\\art\\old wall.png',
    'art/old wall.png': '',
  });
  expect(warnings).toEqual([]);
  expect([...mesh.positions]).toEqual([0, 0, 0, 2, 0, 0, 0, 0, 3]);
  expect([...mesh.normals.slice(0, 3), ...mesh.uvs.slice(0, 2), ...mesh.colors.slice(0, 3)]).toEqual([
    0, 1, 0, 0.5, 0.75, 1, 0.5, 0,
  ]);
  expect(mesh.parts).toEqual([{ start: 0, count: 3, texture: 'art/old wall.png' }]);
});

test('a BOM, CRLF, tabs, comments and continued lines change nothing', async () => {
  const untidy = '\uFEFFv 0 0 0 # foot\r\n\tv  2\t0 0\r\n\r\nv 0 3 0\r\nf 1 \\\r\n2 3\r\n';
  expect(await read(untidy)).toEqual(await read(`${POINTS}f 1 2 3`));
});

test('a comment may start with a digit or end with a backslash, and a name may start with #', async () => {
  const commented = 'v 0 0 0 #1 at the foot\nv 2 0 0 # from C:\\models\\\nv 0 3 0\nf 1 2 3 #1';
  expect(await read(commented)).toEqual(await read(`${POINTS}f 1 2 3`));
  const { mesh } = await read(`mtllib a.mtl\n${POINTS}usemtl #ff0000 # red\nf 1 2 3`, {
    'm/a.mtl': 'newmtl #ff0000\nKd 1 0 0',
  });
  expect([...mesh.colors.slice(0, 3)]).toEqual([1, 0, 0]);
});

test("a texture's scale and offset move its points", async () => {
  const { mesh } = await read(`mtllib a.mtl\n${POINTS}vt 0.5 0.25\nusemtl x\nf 1/1 2/1 3/1`, {
    'm/a.mtl': 'newmtl x\nmap_Kd -o 0.125 -s 4 2 1 x.png',
    'm/x.png': '',
  });
  expect([...mesh.uvs.slice(0, 2)]).toEqual([2.125, 0.5]);
});

test('a smooth group has no crease at a seam of its texture', async () => {
  const { mesh } = await read(`${POINTS}v 0 0 4\nvt 0 0\nvt 1 1\ns 1\nf 1/1 2/1 3/1\nf 1/2 4/2 2/2`);
  // The faces' areas are 3 and 4, and both start at the origin.
  for (const point of [0, 3])
    expect([...mesh.normals.slice(3 * point, 3 * point + 3)]).toEqual(
      [0, 0.6, 0.8].map((part) => expect.closeTo(part)),
    );
});

test('a normal of no length is worked out from its face', async () => {
  expect(await read(`${POINTS}vn 0 0 0\nf 1//1 2//1 3//1`)).toEqual(await read(`${POINTS}f 1 2 3`));
});

test('a concave face is filled inside only, facing either way', async () => {
  for (const [face, up] of [
    ['1 2 3 4 5 6', -1],
    ['6 5 4 3 2 1', 1],
  ]) {
    const { mesh } = await read(`${ELL.map(([x, z]) => `v ${x} 0 ${z}\n`).join('')}f ${face}`);
    expect(mesh.normals.filter((_, i) => i % 3 === 2).every((z) => z === up)).toBe(true);
    expect(Math.abs(signedArea(footprintOf(mesh)))).toBeCloseTo(6, 0);
  }
});

test('a footprint follows bare walls, and leaves out the eaves', async () => {
  const walls = ELL.map(([x, z], i) => {
    const [toX, toZ] = ELL[(i + 1) % 6];
    return `v ${x} 0 ${z}\nv ${toX} 0 ${toZ}\nv ${toX} 2 ${toZ}\nv ${x} 2 ${z}\nf -4 -3 -2 -1\n`;
  });
  const footprint = footprintOf((await read(`${walls.join('')}v -2 2 -2\nv 9 2 -2\nv 0 3 9\nf -3 -2 -1`)).mesh);
  expect(footprint).toHaveLength(6);
  expect(Math.abs(signedArea(footprint))).toBeCloseTo(6, 0);
});

test.each([
  ['f 1 2 4', 'line 4: the face uses point 4, and the file has 3'],
  ['f 0 1 2', 'line 4: the face uses point 0'],
  ['f 1//1 2//1 3//1', 'line 4: the face uses normal 1'],
  ['\nf 1 2', 'line 5: a face needs 3'],
  ['v 1 2,5 3', 'line 4: "2,5" is not a number'],
  ['v 1 2', 'line 4: "v" needs 3'],
  ['<html>', 'line 4: this is not OBJ text'],
  ['', 'm/a.obj has no faces'],
])('%j is refused', (text, message) => expect(read(POINTS + text)).rejects.toThrow(message));

test('a missing library, material or texture is a warning and a plain surface', async () => {
  const { mesh, warnings } = await read(`mtllib a.mtl b.mtl\n${POINTS}usemtl x\nf 1 2 3\nusemtl y\nf 3 2 1`, {
    'm/b.mtl': 'newmtl y\nmap_Kd y.png',
  });
  expect(warnings).toEqual(['m/a.mtl', '"x"', 'm/y.png'].map((name) => expect.stringContaining(name)));
  expect(mesh.parts).toEqual([{ start: 0, count: 6 }]);
});

const CORPUS = resolve('../shared/corpus/obj');
test.skipIf(!existsSync(CORPUS)).each([
  ['kenney-hexagon-kit/building-house', 352],
  ['kenney-car-kit/sedan', 1788],
  ['kaykit-furniture/cactus_medium_A', 448],
  ['kaykit-prototype/Barrel_A', 384],
  ['tinyobjloader/cornell_box', 36],
  ['tinyobjloader/cube', 12],
])('reads %s (skipped without the corpus)', async (name, triangles) => {
  const { mesh, warnings } = await readObj(`${CORPUS}/${name}.obj`, filesFrom(readFile));
  expect(warnings).toEqual([]);
  expect(mesh.indices.length / 3).toBe(triangles);
  expect(Math.abs(signedArea(footprintOf(mesh)))).toBeGreaterThan(0.1 * mesh.radius ** 2);
});

test('faces that glow are a part of their own', async () => {
  const { mesh } = await read(`mtllib a.mtl\n${POINTS}usemtl wall\nf 1 2 3\nusemtl pane\nf 3 2 1`, {
    'm/a.mtl': 'newmtl wall\nKe 0 0 0\nnewmtl pane\nKe 1 0.5 0',
  });
  expect(mesh.parts).toEqual([
    { start: 0, count: 3 },
    { start: 3, count: 3, glow: [1, 0.5, 0] },
  ]);
});
