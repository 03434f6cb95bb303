import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { encode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { fromKelvin } from '../../renderer/ui/fields/color';
import { parseScene } from '../../shared/scene/parse';
import { launchBrowser } from '../support/browser';

const SCENE = {
  version: 1,
  size: [600, 400],
  lights: [
    { id: 'a', name: 'Lamp A', position: [100, 100], radius: 100, properties: { loot: [1, { gem: null }] } },
    { id: 'b', name: 'Lamp B', position: [300, 200], radius: 200 },
  ],
  hulls: [
    {
      id: 'h',
      name: 'Wedge',
      points: [
        [200, 70],
        [260, 80],
        [250, 130],
      ],
    },
  ],
  markers: [{ id: 'm', name: 'Door', position: [40, 300] }],
  layers: [
    { id: 'floor', name: 'Floor', sprites: [{ id: 's', name: 'Crate', image: 'crate.png', position: [400, 100] }] },
    { id: 'props', name: 'Props' },
  ],
};

test('edits in the inspector reach the saved file, one undo step each', { timeout: 240_000 }, async () => {
  const folder = await mkdtemp(join(tmpdir(), 'gloam-inspector-'));
  onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }));
  const file = join(folder, 'room.gloam.json');
  await writeFile(file, JSON.stringify(SCENE));
  await writeFile(
    join(folder, 'crate.png'),
    encode({ width: 40, height: 30, channels: 3, data: new Uint8Array(3600).fill(150) }),
  );
  const server = spawn(process.execPath, ['dist/node/cli.js', '--serve', file, '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const [url] = await once(createInterface(server.stdout), 'line');
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(25_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);

  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const box = (name) => inspector.getByRole('textbox', { name, exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const choose = (name, label) => inspector.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const shows = (name) => expect.poll(() => box(name).inputValue(), { timeout: 20_000 });
  const select = (name, modifiers = []) => page.getByText(name, { exact: true }).first().click({ modifiers });
  async function type(name, text) {
    await box(name).fill(text);
    await page.keyboard.press('Enter');
  }
  async function scrub(label, pixels) {
    const { x, y } = await inspector.getByText(label, { exact: true }).boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + 5 + pixels, y + 5, { steps: 2 });
  }

  await select('Lamp A');
  await scrub('Radius', 40);
  await shows('Radius').toBe('120');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await shows('Radius').toBe('100');
  await scrub('Radius', 60);
  await page.mouse.up();
  await shows('Radius').toBe('130');
  await page.keyboard.press('Control+Z');
  await shows('Radius').toBe('100');

  const track = await inspector.getByLabel('Power slider').locator('xpath=../..').boundingBox();
  await page.mouse.move(track.x + track.width * 0.75, track.y + 10);
  await page.mouse.down();
  await shows('Power').toBe('3');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await shows('Power').toBe('1');

  await button('Save as new preset').click();
  await type('Power', '3/2');
  await button('Colour picker').click();
  await button('Candle, 1850 K').click();
  await page.keyboard.press('Escape');
  await button('Reset power to preset').click();
  await shows('Power').toBe('1');
  await button('Update preset').click();
  await choose('Attached to', 'Crate');

  await select('Lamp B', ['Control']);
  await shows('Radius').toBe('');
  await type('Radius', '-=150');
  expect(await inspector.getByRole('alert').innerText()).toMatch(/radius/);
  await type('Radius', '*=2');
  await button('Add property').click();
  await page.getByRole('menuitem', { name: 'Number' }).click();
  await type('Name of number', 'fuel');
  await type('Value of fuel', '6*7');

  await select('Wedge');
  await type('Point 2 X', '+=15');
  await type('Amount', '2*3');
  await button('Outset').click();
  await shows('Point 2 X').not.toBe('275');
  await page.keyboard.press('Control+Z');
  await select('Door');
  await type('Type', 'trigger');
  await inspector.getByRole('switch', { name: 'Region' }).click();
  await type('Region size H', '90');
  await select('Crate');
  await type('Position X', '450');
  await choose('Layer', 'Props');
  await button('Create prefab').click();
  await page.keyboard.press('Escape');
  await choose('Blend', 'Multiply');
  await type('Game camera W', '640');

  await page.keyboard.press('Control+S');
  const saved = async () => parseScene(await readFile(file, 'utf8'));
  await expect.poll(async () => (await saved()).gameCamera, { timeout: 20_000 }).toEqual([640, 720]);
  const scene = await saved();
  expect(scene.presets).toMatchObject([{ radius: 100, power: 1, color: fromKelvin(1850) }]);
  expect(scene.lights).toMatchObject([
    {
      radius: 200,
      position: [150, 100],
      attachedTo: 's',
      preset: scene.presets[0].id,
      properties: { loot: [1, { gem: null }], fuel: 42 },
    },
    { radius: 400, position: [300, 200], properties: { fuel: 42 } },
  ]);
  expect(scene.hulls[0].points[1]).toEqual([275, 80]);
  expect(scene.markers).toMatchObject([{ type: 'trigger', size: [64, 90] }]);
  expect(scene.layers[1]).toMatchObject({ blend: 'multiply', sprites: [{ id: 's', prefab: scene.prefabs[0].id }] });
  expect(scene.prefabs[0].lights).toHaveLength(1);
  expect(errors).toEqual([]);
});
