import { expect, test } from 'vitest';
import { createLand } from '../../shared/world/land';
import { project } from '../host/project';
import { painted, poll, sitDownAt } from './user';

/** Bare and level, so that a software rasteriser draws it quickly. */
const PLAIN = { hills: 0, ridges: 0, waterLevel: -20, scatter: [], grass: 0, birds: 0 };
/** Half a device pixel to a point: the whole layout, and a quarter of the drawing. */
const SCREEN = { viewport: { width: 960, height: 600 }, deviceScaleFactor: 0.5 };
const scene = (more) => JSON.stringify({ version: 1, size: [320, 200], ...more });
const brightness = (colour) => colour[0] + colour[1] + colour[2];

test('a designer paints the ground, moves the sun, and brings in a model and a heightmap', async () => {
  const folder = project({
    'vale.gloam.json': scene({ terrain: PLAIN }),
    'elsewhere/red tent.obj': 'mtllib tent.mtl\nusemtl cloth\nv -1 0 1\nv 1 0 1\nv 1 2 -1\nv -1 2 -1\nf 1 2 3 4\n',
    'elsewhere/tent.mtl': 'newmtl cloth\nKd 1 0 0\n',
    'elsewhere/broken.obj': 'v 0 0 0\nv 1 0 0\nf 1 2 9\n',
    'odd.raw': Buffer.alloc(30, 90),
    'dome.png': painted(9, 5, (x, y) => Array(3).fill(x * 10 + y)),
  });
  const { page, button, click, type, pick, drop, colourAt, save, actualSize } = await sitDownAt(
    SCREEN,
    folder,
    'vale.gloam.json',
  );
  const field = (name) => page.getByRole('textbox', { name, exact: true });

  await actualSize();
  await button('Add sun').click();
  await button('Sculpt terrain').click();
  await button('Paint ground').click();
  await page.getByLabel('Ground material').selectOption({ label: 'Sand' });
  await type(field('Radius'), '1.5');
  await type(field('Strength'), '1');
  await click([-54, 9]);
  await poll(() => button('Play level').isEnabled()).toBe(true);
  await poll(async () => brightness(await colourAt([-54, 9]))).toBeGreaterThan(420);

  await drop(
    ['red tent.obj', 'tent.mtl'].map((name) => folder.path(`elsewhere/${name}`)),
    [54, 18],
  );
  await page.getByText('2 m high.').waitFor();
  await poll(async () => (([red, green]) => red - green)(await colourAt([59, 4]))).toBeGreaterThan(120);
  await drop([folder.path('elsewhere/broken.obj')], [0, 0]);
  await page
    .getByRole('dialog')
    .getByText(/line 3/)
    .waitFor();
  await button('Close').click();

  await type(field('Time of day'), '23:30');
  await poll(async () => brightness(await colourAt([-54, 9]))).toBeLessThan(260);

  await button('Heightmap settings').click();
  await button('Choose the heightmap').click();
  await pick('odd.raw');
  await page
    .getByLabel('Inspector')
    .getByText(/30 bytes; expected a square/)
    .waitFor();
  await type(field('Samples W'), '5');
  await type(field('Samples H'), '3');
  await page.getByText('Covers 4 × 2 m.').waitFor();
  await button('Choose the heightmap').click();
  await pick('dome.png');
  await page.getByText('Covers 8 × 4 m.').waitFor();

  const saved = await save('vale.gloam.json');
  expect(saved).toMatchObject({ sun: { time: 23.5 }, terrain: { heightmap: { file: 'dome.png' } } });
  expect(folder.read(saved.props[0].model)).toContain('usemtl cloth');
  expect(saved.props).toMatchObject([{ footprint: expect.any(Array) }]);
  expect(createLand(saved.terrain).weightsAt(3.3, 3.4)[3]).toBeGreaterThan(0.9);
});
