/* global meterGl, meters */
import { cpSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../renderer/editor/commands';
import { sitDown } from '../app/user';
import { project } from '../host/project';
import { seededRandom } from '../support/random-scene';

const SOAK = Boolean(process.env.GLOAM_SOAK);
const FILE = 'everything.gloam.json';
const METER = ts.transpile(readFileSync('scripts/bench/page/gl-meter.ts', 'utf8').replaceAll('export ', ''), {
  target: ts.ScriptTarget.ES2022,
});
const VIEW_KEYS = ['2', '3', '4', '5', 'G', 'T', 'Shift+S', 'Shift+C'];
const KEYS = [
  ...COMMANDS.filter(({ id }) => id !== 'tool.sprite').flatMap(({ keys }) => keys.slice(0, 1)),
  ...VIEW_KEYS,
];

function meterEveryContext() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.meters = new Map();
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl' && !meters.has(context)) meters.set(context, meterGl(context));
    return context;
  };
}

function gpuBytes() {
  for (const meter of meters.values()) meter.takeCalls();
  return [...meters].reduce((sum, [gl, meter]) => sum + (gl.isContextLost() ? 0 : meter.bytes()), 0);
}

// Software drawing makes it too slow for every run, and too slow to include the outdoor world.
test.skipIf(!SOAK)('memory levels off under random mouse and keys (needs GLOAM_SOAK=1)', async () => {
  const folder = project();
  cpSync('tests/durable/version-1', folder.root, { recursive: true });
  const { terrain, sun, props, lighting, ...flat } = folder.json(FILE);
  const scene = {
    ...flat,
    lighting: { ...lighting, bounces: 0 },
  };
  folder.write(FILE, JSON.stringify(scene));
  const { page, drag, save } = await sitDown(folder, FILE);
  await page.setViewportSize({ width: 900, height: 480 });
  await page.addInitScript(`${METER}; (${meterEveryContext})()`);
  await page.reload();
  const devtools = await page.context().newCDPSession(page);
  const samples = [];

  for (let round = 0; round < 6; round++) {
    // The same operations each round, so that only a leak can make a later one cost more.
    const random = seededRandom(3);
    const point = () => [random() * 200 - 100, random() * 140 - 70];
    await page.locator('.viewport').focus();
    for (let n = 0; n < 60; n++) {
      if (random() < 0.4) await drag(point(), point());
      else await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)].replace('Mod', 'Control'));
    }
    for (const key of ['Escape', 'Escape', '2', '0']) await page.keyboard.press(key);
    await save(FILE);
    // The editor reloads a file that changes on disk.
    folder.write(FILE, JSON.stringify({ ...scene, markers: [{ name: `Round ${round}`, position: [0, 0] }] }));
    // Dismissed, or the next round would take this notice for its own.
    await page.getByRole('status').filter({ hasText: 'Reloaded' }).getByLabel('Dismiss').click();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const gpu = await page.evaluate(gpuBytes);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    samples.push({ gpu, heap: usedSize + backingStorageSize });
    console.info(samples.at(-1));
  }

  for (const key of ['gpu', 'heap']) {
    const peak = (part) => Math.max(...part.map((sample) => sample[key]));
    expect(peak(samples.slice(3)), key).toBeLessThan(1.15 * peak(samples.slice(0, 3)));
  }
});
