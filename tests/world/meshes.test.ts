import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { toRadians } from '../../shared/geometry/scalar';
import { parseScene } from '../../shared/scene/parse';
import { createLand } from '../../shared/world/land';
import { SPECIES_NAMES } from '../../shared/world/species';
import { differences } from '../engine/stage';
import { launchBrowser } from '../support/browser';

let browser, page;
beforeAll(async () => {
  const lib = { entry: fileURLToPath(new URL('meshes-page.ts', import.meta.url)), formats: ['iife'], name: 'page' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib },
  });
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
});
afterAll(() => browser.close());

const [WIDTH, HEIGHT] = [256, 200];

async function draw(fields, frame = {}) {
  const scene = { size: [WIDTH, HEIGHT], lighting: { ambient: '#808080' }, ...fields };
  const { pixels, ...rest } = await page.evaluate((given) => window.draw(...given), [scene, frame]);
  const data = Buffer.from(pixels, 'base64');
  const start = (x, y) => 4 * ((HEIGHT - 1 - y) * WIDTH + x);
  return { ...rest, width: WIDTH, height: HEIGHT, at: (x, y) => [...data.subarray(start(x, y), start(x, y) + 3)] };
}

const bare = (fields) => ({
  seed: 7,
  hills: 0,
  ridges: 0,
  waterLevel: -20,
  scatter: [],
  grass: 0,
  birds: 0,
  tilt: 0.5,
  ...fields,
});
const extent = (points, axis) => [Math.min(...points.map((at) => at[axis])), Math.max(...points.map((at) => at[axis]))];
const near = (expected) => expected.map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= 2));
const tally = ({ calls }, read) => calls.filter(({ onScreen }) => onScreen).reduce((sum, call) => sum + read(call), 0);
const blades = (picture) =>
  tally(picture, ({ indexed, vertices, instances }) => (indexed ? 0 : (vertices * instances) / 3));

describe('a prop', () => {
  const withProp = (prop, fields) =>
    draw({ terrain: bare(), props: [{ model: 'board.obj', position: [40, 150], ...prop }], ...fields });

  test('leans up the screen by the tilt, and is turned clockwise, scaled and lifted', async () => {
    const empty = await draw({ terrain: bare() });
    const plain = differences(await withProp(), empty, 8);
    expect([...extent(plain, 0), ...extent(plain, 1)]).toEqual(near([40, 104, 102, 150]));
    const posed = differences(await withProp({ rotation: 30, scale: 0.5, lift: 1 }), empty, 8);
    expect([...extent(posed, 0), ...extent(posed, 1)]).toEqual(near([40, 68, 110, 150]));
  });

  test('has the same shape and shadow 1,000 km out', async () => {
    const far = 32_000_000;
    const sun = { direction: 70, elevation: 50 };
    const at = (x) =>
      draw({ origin: [x, -x], sun, props: [{ model: 'cut.obj', position: [x + 40.3, 150.6 - x], rotation: 17 }] });
    const home = await at(0);
    expect(differences(home, await draw({ sun }), 8).length).toBeGreaterThan(1000);
    expect(differences(await at(far), home, 2)).toEqual([]);
  });

  test('casts its true shape, less what its texture cuts out', async () => {
    const sun = { direction: 90, elevation: 45 };
    const lit = await draw({ terrain: bare(), sun });
    const picture = await withProp({ model: 'cut.obj', position: [40, 70] }, { sun });
    const shadow = differences(picture, lit, 20).filter(([, y]) => y > 75);
    expect([...extent(shadow, 0), extent(shadow, 1)[1]]).toEqual(near([40, 72, 166]));
    expect(picture.at(50, 50)).toEqual(near([56, 0, 0]));
  });

  test('is plain without its texture, glows in the dark, and takes a lamp at its foot', async () => {
    expect((await withProp({ model: 'bare.obj' })).at(70, 110)).toEqual(near([56, 56, 56]));
    const dark = { lighting: { ambient: '#000000' } };
    expect((await withProp({ model: 'window.obj' }, dark)).at(70, 110)).toEqual(near([0, 102, 0]));
    // The lamp does not reach the place on the map that the board's top leans over.
    const lights = [{ position: [70, 160], radius: 30, color: '#0000ff' }];
    expect((await withProp({}, { ...dark, lights })).at(70, 110)).toEqual(near([0, 0, 112]));
  });

  test('floats, and does not lean by the depth of the water', async () => {
    const lake = { terrain: bare({ waterLevel: 3 }) };
    const afloat = differences(await withProp({}, lake), await draw(lake), 8);
    expect([...extent(afloat, 0), ...extent(afloat, 1)]).toEqual(near([40, 104, 102, 150]));
  });

  test('keeps a pale wall from burning out under a low sun', async () => {
    const [red, green, blue] = (await withProp({ model: 'pale.obj' }, { sun: { direction: 338, time: 17.6 } })).at(
      70,
      110,
    );
    expect([red > 210, red < 255, green < red - 10, blue < green]).toEqual([true, true, true, true]);
  });

  test('leaves nothing on the GPU once it is gone', async () => {
    const before = (await draw({ terrain: bare() })).bytes;
    expect((await withProp({ model: 'cut.obj' })).bytes).toBeGreaterThan(before);
    expect((await draw({ terrain: bare() })).bytes).toBe(before);
  });
});

test('a tree off screen casts dappled shade', async () => {
  const sun = { direction: 0, elevation: 35 };
  const edits = [{ x: -1, y: 0, trees: [{ species: 'birch', position: [-4.5, 3], seed: 3 }] }];
  const lit = await draw({ terrain: bare(), sun });
  const shade = differences(await draw({ terrain: bare({ edits }), sun }), lit, 12);
  expect(shade.length).toBeGreaterThan(5000);
  const shaded = new Set(shade.map(String));
  const flecks = shade.filter(([x, y]) => !shaded.has(`${x + 1},${y}`) && shaded.has(`${x + 8},${y}`));
  expect(flecks.length).toBeGreaterThan(50);
});

test('a group that is lit after dark is out by day', async () => {
  const lights = [{ position: [128, 100], radius: 90, group: 'street' }];
  const lit = async (time, afterDark) => {
    const fields = { terrain: bare(), sun: { time }, groups: [{ name: 'street', afterDark }] };
    return differences(await draw({ ...fields, lights }), await draw(fields), 4).length > 0;
  };
  expect([await lit(12, false), await lit(12, true), await lit(22, true)]).toEqual([true, false, true]);
});

describe('grass', () => {
  const meadow = (zoom, time = 0, fields = {}) =>
    draw({ terrain: bare({ grass: 500, ...fields }) }, { camera: { x: 0, y: 0, zoom }, time });

  test('moves in the wind alone, and grows on no shore', async () => {
    expect(differences(await meadow(3), await meadow(3, 1), 6).length).toBeGreaterThan(2000);
    expect(differences(await meadow(3, 0, { wind: 0 }), await meadow(3, 1, { wind: 0 }), 0)).toEqual([]);
    expect(
      differences(await meadow(3, 0, { shore: 100 }), await meadow(3, 0, { shore: 100, grass: 0 }), 12).length,
    ).toBeLessThan(50);
  });

  test('thins with zoom, and has sunk into the ground before it is dropped', async () => {
    expect(blades(await meadow(2)) % 12_500).toBe(0);
    const last = await meadow(0.378);
    expect(blades(last)).toBeGreaterThan(0);
    expect(differences(last, await meadow(0.378, 0, { grass: 0 }), 16).length).toBeLessThan(50);
    expect(blades(await meadow(0.37))).toBe(0);
  });
});

test('a wood in 3D, with its grass, birds and shadows, takes under 100 calls', async () => {
  const scatter = SPECIES_NAMES.map((species) => ({ species, density: 50, cover: 1 }));
  const eye = { position: [0, 0, 12], yaw: 20, pitch: -10, fieldOfView: 55 };
  const wood = await draw({ terrain: bare({ scatter, grass: 500, birds: 500 }), sun: {} }, { eye });
  expect(tally(wood, ({ indexed, vertices, instances }) => (indexed && vertices > 6 ? instances : 0))).toBeGreaterThan(
    2000,
  );
  expect(tally(wood, ({ indexed, vertices, instances }) => (indexed && vertices === 6 ? instances : 0))).toBe(500);
  expect(wood.calls.length).toBeLessThan(100);
});

describe('mountains under a low sun', () => {
  const terrain = bare({ hills: 30, hillSize: 120, ridges: 80, waterLevel: -200, tilt: 0 });
  const sun = { direction: 25, elevation: 9, power: 6 };

  test('take one call in each shadow map', async () => {
    const { calls } = await draw(
      { terrain, sun },
      { eye: { position: [0, 0, 90], yaw: 20, pitch: 0, fieldOfView: 55 } },
    );
    expect(calls.filter(({ onScreen }) => !onScreen)).toHaveLength(2);
  });

  test('shade the slopes from which a ray to the sun meets the land', async () => {
    const [left, top] = [-150, -70];
    const camera = { x: 32 * left, y: 32 * top, zoom: 1 / 32 };
    const picture = await draw({ terrain, sun, lighting: { ambient: '#000000' } }, { camera });
    const { heightAt } = createLand(parseScene(JSON.stringify({ version: 1, size: [9, 9], terrain })).terrain);
    const [turn, rise] = [toRadians(sun.direction), Math.tan(toRadians(sun.elevation))];
    const seen = { shaded: [], lit: [] };
    for (let j = 4; j < HEIGHT; j += 6) {
      for (let i = 4; i < WIDTH; i += 6) {
        const toSun = (way) => heightAt(left + i + 0.5 - way * Math.cos(turn), top + j + 0.5 - way * Math.sin(turn));
        // Ground that faces away is dark with or without a shadow.
        if (toSun(1) > toSun(0)) continue;
        const over = Array.from({ length: 200 }, (_, k) => toSun(15 + 4 * k) - toSun(0) - rise * (15 + 4 * k));
        // A hill over 512 m off need not cast.
        if (Math.max(...over.slice(0, 120)) > 2) seen.shaded.push(picture.at(i, j)[1]);
        if (Math.max(...over) < -2) seen.lit.push(picture.at(i, j)[1]);
      }
    }
    expect(Math.min(seen.shaded.length, seen.lit.length)).toBeGreaterThan(50);
    // The soft edge of a far shadow lets a trace through.
    expect(Math.max(...seen.shaded)).toBeLessThan(10);
    expect(Math.min(...seen.lit)).toBeGreaterThan(20);
  });
});

test('a wall in 3D shows its courses from close by', async () => {
  const points = [
    [64, -300],
    [64, 300],
  ];
  const eye = { position: [0, 0.1, 1.7], yaw: 0, pitch: 0, fieldOfView: 55 };
  const wall = await draw({ terrain: bare(), hulls: [{ points, open: true, height: 200 }] }, { eye });
  const column = Array.from({ length: HEIGHT }, (_, y) => wall.at(WIDTH / 2, y)[0]);
  const joints = column.filter((red, y) => red < column[y - 1] && red <= column[y + 1] && red < column[y - 3] - 4);
  // Two metres of it are in view, in courses of a quarter.
  expect(joints.length).toSatisfy((count) => count >= 7 && count <= 9);
});
