// Run under xvfb by live.ts: works the real editor with mouse and keys on the scene file in the first argument,
// and prints the times as JSON. Each step waits for its effect, so that a step which did nothing is not timed as fast.
import type { Locator, Page } from 'playwright-core';
import { readScene } from '../../electron/services/scenes';
import type { Point } from '../../shared/geometry/box';
import type { Scene } from '../../shared/scene/schema';
import { median } from './median';
import { drawsDuring, firstFrame, longestFreeze, nextFrame, scriptTime } from './meters';
import { printResult } from './run';
import { withEditor } from './served';
import type { EditorTimes } from './trial';

const STEPS = 8;
const DRAG_STEPS = 20;
/** Longer than autosave's delay and its write together. */
const QUIET_MILLISECONDS = 3500;

async function middleOf(element: Locator): Promise<Point> {
  const box = await element.boundingBox();
  if (!box) throw new Error(`The editor does not show ${String(element)}.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** The middle of the viewport, and the two lights nearest it when the scene's middle is there at actual size. */
async function locate(page: Page, { origin, size, lights }: Scene): Promise<{ middle: Point; spots: Point[] }> {
  const middle = await middleOf(page.locator('.viewport'));
  const spots = lights
    .map(({ position: [x, y] }): Point => [x - origin[0] - size[0] / 2, y - origin[1] - size[1] / 2])
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .slice(0, 2)
    .map(([x, y]): Point => [middle[0] + x, middle[1] + y]);
  return { middle, spots };
}

async function timePanning(page: Page, [x, y]: Point): Promise<number> {
  const frames: number[] = [];
  await page.mouse.move(x, y);
  await page.mouse.down({ button: 'middle' });
  for (let step = 1; step <= STEPS; step++) {
    const start = performance.now();
    await page.mouse.move(x + 20 * step, y);
    await nextFrame(page);
    frames.push(performance.now() - start);
  }
  await page.mouse.move(x, y);
  await page.mouse.up({ button: 'middle' });
  return median(frames);
}

/** Autosave has a measure of its own, and would otherwise fall at random into the steps that follow an edit. */
async function afterAutosave(page: Page): Promise<void> {
  const written = (): Promise<boolean> =>
    page.waitForResponse(/autosave/, { timeout: QUIET_MILLISECONDS }).then(
      () => true,
      () => false,
    );
  while (await written());
}

async function measure(page: Page, scene: Scene): Promise<EditorTimes> {
  const { mouse, keyboard } = page;
  const radius = page.getByLabel('Radius', { exact: true }).and(page.locator('input:not([type=range])'));
  const unsaved = page.getByLabel('Unsaved changes');
  const open = await firstFrame(page);
  const { middle, spots } = await locate(page, scene);
  const zoomedOutFrame = await timePanning(page, middle);

  await keyboard.press('1');
  await mouse.click(...spots[1]);
  await radius.waitFor();
  // The change of zoom is drawn in the next frame, and is no part of a pick.
  await nextFrame(page);
  await nextFrame(page);
  const pick = await scriptTime(page, STEPS, (i) => mouse.click(...spots[i % 2]));

  const [x, y] = spots[1];
  await mouse.down();
  await mouse.move(x + 10, y);
  const dragStep = await scriptTime(page, DRAG_STEPS, (i) => mouse.move(x + 12 + 2 * i, y + i));
  // Letting go makes the first edit. Waiting for its autosave also keeps that work out of the next measures.
  const autosave = await longestFreeze(page, () => Promise.all([page.waitForResponse(/autosave/), mouse.up()]));
  await unsaved.waitFor();

  const before = await radius.inputValue();
  // Found beforehand, since a locator's search would count as the page's script.
  const field = await middleOf(radius);
  const inspectorEdit = await scriptTime(page, STEPS, async (i) => {
    await mouse.click(...field);
    await keyboard.press('Control+A');
    await keyboard.insertText(String(200 + i));
    await keyboard.press('Enter');
  });
  await page.locator('.viewport').focus();
  await afterAutosave(page);
  if ((await radius.inputValue()) !== String(199 + STEPS)) throw new Error('The inspector edits did not apply.');
  const undo = await scriptTime(page, STEPS, () => keyboard.press('Control+Z'));
  if ((await radius.inputValue()) !== before) throw new Error('Undo did not take back the inspector edits.');
  await afterAutosave(page);

  const save = await longestFreeze(page, async () => {
    await keyboard.press('Control+S');
    await unsaved.waitFor({ state: 'detached' });
  });
  const selectAll = await longestFreeze(page, () => keyboard.press('Control+A'));
  const idleDraws = await drawsDuring(page, 500);
  return { open, pick, dragStep, inspectorEdit, undo, selectAll, save, autosave, zoomedOutFrame, idleDraws };
}

await printResult(async () => {
  const scene = await readScene(process.argv[2]);
  return withEditor(process.argv[2], (page) => measure(page, scene));
});
