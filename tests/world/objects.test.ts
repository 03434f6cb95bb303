import { expect, test } from 'vitest';
import { boxAt } from '../../shared/geometry/box';
import { LightField } from '../../shared/lighting/field';
import { createScene } from '../../shared/scene/create';
import { birdMesh, flap } from '../../shared/world/bird';
import { CLEARANCE, stepFlock } from '../../shared/world/flock';
import { BIRD_FLOATS, createSky } from '../../shared/world/flock-sky';
import { BLADE_FLOATS, grassBlades, grassDensity, grassPatches } from '../../shared/world/grass';
import { seededRandom } from '../../shared/world/noise';
import { makeNearest } from '../../shared/world/queue';
import { scatterTrees } from '../../shared/world/scatter';
import { SPECIES, SPECIES_NAMES } from '../../shared/world/species';
import { treeDetail, treeMesh } from '../../shared/world/tree';
import { withTrunkHulls } from '../../shared/world/tree-hulls';
import { growBranches } from '../../shared/world/tree-skeleton';

const rows = (values, size) =>
  Array.from({ length: values.length / size }, (_, i) => [...values.slice(i * size, (i + 1) * size)]);

test.each(SPECIES_NAMES)('%s is made of rings of ten, twenty triangles a branch and plates in sixes', (name) => {
  const mesh = treeMesh(name, 7, 0, 0);
  // Bark is the only thing in its colour.
  const bark = rows(mesh.colors, 3).filter((color) => color.every((value, i) => value === mesh.colors[i])).length;
  const plates = (mesh.flex.length - bark) / 4;
  const branches = (mesh.indices.length / 3 - 2 * plates) / 20;
  expect(plates).toBeGreaterThan(0);
  expect(plates % 6).toBe(0);
  // Each fork adds two branches and three rings.
  expect(bark).toBe(10 * (2 + (3 * (branches - 1)) / 2));
  expect([...mesh.positions, ...mesh.normals].every(Number.isFinite)).toBe(true);
  expect(Math.abs(mesh.height / SPECIES[name].height - 1)).toBeLessThan(0.25);
  expect(treeMesh(name, 7, 0, 0).positions.join()).toBe(mesh.positions.join());
  expect(treeMesh(name, 8, 0, 0).positions.join()).not.toBe(mesh.positions.join());
  expect(treeMesh(name, 7, 0, treeDetail(10)).indices.length).toBeLessThan(mesh.indices.length / 4);
  expect(treeMesh(name, 7, 0, treeDetail(1)).indices.length).toBeLessThan(mesh.indices.length / 12);
});

test('a branch that continues starts where its parent ends', () => {
  const branches = growBranches(SPECIES.oak, 8, seededRandom(3));
  const continuing = branches.filter(({ continues }) => continues !== undefined);
  expect(continuing).toHaveLength((branches.length - 1) / 2);
  for (const { from, continues } of continuing) expect(from).toEqual(branches[continues].to);
});

test('scatter keeps to its rule, and does not depend on the box', () => {
  const ground = {
    heightAt: (x) => x - 1e6,
    slopeAt: (x, y) => (y < -200 ? 50 : 0),
    weightsAt: (x, y) => [y > 0 ? 0 : 1, 0, 0, 0],
  };
  const rule = { species: 'pine', density: 200, cover: 1, minHeight: 10, maxHeight: 210, maxSlope: 30 };
  const { terrain } = createScene({ terrain: { seed: 7, waterLevel: 5, scatter: [rule] } });
  const within = (x, width, settings = terrain) => scatterTrees(settings, ground, boxAt([1e6 + x, -250], [width, 300]));
  const trees = within(0, 250);
  expect(trees.every(({ position: [x, y] }) => x >= 1e6 + 15 && x <= 1e6 + 215 && y >= -200 && y <= 0)).toBe(true);
  expect(Math.abs(trees.length / 800 - 1)).toBeLessThan(0.1);
  const sorted = (list) => list.map((tree) => JSON.stringify(tree)).sort();
  expect(sorted([...within(0, 100.7), ...within(100.7, 149.3)])).toEqual(sorted(trees));
  expect(within(0, 250, { ...terrain, scatter: [{ ...rule, cover: 0.3 }] }).length).toBeLessThan(trees.length * 0.6);
});

test('trunks near lamps become hulls, which keep their identity', () => {
  const scene = createScene({ terrain: { seed: 1 }, lights: [{ id: 'lamp', position: [-50, 64], radius: 300 }] });
  const trees = [
    ['oak', 2],
    ['bush', 3],
    ['oak', 90],
  ].map(([species, x]) => ({ species, position: [x, 2], seed: 1 }));
  const treesIn = (box) =>
    trees.filter(({ position: [x, y] }) => x >= box.minX && x < box.maxX && y >= box.minY && y < box.maxY);
  const region = boxAt([100, 0], [4000, 200]);
  const lit = withTrunkHulls(scene, region, treesIn);
  expect(lit.hulls).toHaveLength(1);
  const field = new LightField();
  field.sync(lit);
  expect(field.edgesIn(boxAt([60, 60], [8, 8]))).toHaveLength(32);
  expect(withTrunkHulls(scene, region, treesIn).hulls).toBe(lit.hulls);
  expect(withTrunkHulls(scene, boxAt([2000, 0], [2000, 200]), treesIn)).toBe(scene);
});

test('the queue makes the nearest first, and stops when time is up', () => {
  const made = new Map();
  const wanted = [30, 9, -4, 12].map((x) => ({ key: `${x}`, position: [x, 0], make: () => x }));
  expect(makeNearest(made, wanted, [10, 0], () => made.size < 2)).toBe(2);
  expect(makeNearest(made, wanted, [10, 0], () => false)).toBe(1);
  expect([...made.values()]).toEqual([9, 12, -4]);
});

test('grass thins evenly, and a blade has shrunk away before it is dropped', () => {
  const blades = rows(grassBlades(7, 500), BLADE_FLOATS);
  expect(blades).toHaveLength(12_500);
  const squares = Array(25).fill(0);
  for (const [x, y] of blades.slice(0, 1000)) squares[Math.floor(y) * 5 + Math.floor(x)]++;
  expect(Math.max(...squares.map((count) => Math.abs(count - 40)))).toBeLessThan(14);
  for (let scale = 1; scale < 32; scale += 0.25) {
    const drawn = grassPatches(boxAt([1, 1], [1, 1]), 500, () => scale)[0]?.blades ?? 0;
    // The shader gives no size to a blade whose rank is the density or more.
    expect(drawn / 12_500).toBeGreaterThanOrEqual(grassDensity(scale));
  }
  expect(grassPatches(boxAt([-1, 1], [2, 1]), 500, () => 32)).toEqual(
    [-5, 0].map((x) => ({ x, y: 0, blades: 12_500 })),
  );
});

test('a bird is two triangles, and its flap a rounded triangle wave', () => {
  expect(birdMesh().indices).toHaveLength(6);
  expect(flap(Math.PI / 2)).toBeCloseTo(1);
  expect(Math.abs(flap(Math.PI / 4) - 0.5)).toBeLessThan(0.05);
});

test('birds draw together, keep apart and come to fly one way', () => {
  const random = seededRandom(5);
  const flock = Array.from({ length: 12 }, () => ({
    position: [random() * 8, random() * 8, 12],
    velocity: [random() * 8 - 4, random() * 8 - 4, 0],
    acceleration: [0, 0, 0],
    cruise: 12,
  }));
  for (let step = 0; step < 600; step++) stepFlock(flock, [1e4, 0], () => 0);
  const gaps = (field) =>
    flock.flatMap((a, i) =>
      flock.slice(0, i).map((b) => Math.hypot(...a[field].map((value, axis) => value - b[field][axis]))),
    );
  expect(Math.min(...gaps('position'))).toBeGreaterThan(1);
  expect(Math.max(...gaps('position'))).toBeLessThan(7);
  expect(Math.max(...gaps('velocity'))).toBeLessThan(1);
});

test('birds are seeded, stay near the view and clear steep hills, 1,000 km out', () => {
  const floorAt = (x, y) => 25 * Math.sin(x / 20) + 10 * Math.cos(y / 13);
  const sky = createSky(7, 30);
  for (let time = 0; time < 60; time += 0.1) {
    const birds = rows(sky(time, [1e6, -300], floorAt), BIRD_FLOATS);
    expect(birds.every(([x, y, z]) => z > floorAt(x, y) + CLEARANCE / 2 && Math.hypot(x - 1e6, y + 300) < 100)).toBe(
      true,
    );
  }
  const at = (seed) => [...createSky(seed, 30)(5, [0, 0], floorAt)];
  expect(at(7)).toEqual(at(7));
  expect(at(8)).not.toEqual(at(7));
});
