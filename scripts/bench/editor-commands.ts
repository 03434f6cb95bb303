// Run under xvfb by live.ts: applies the editor's commands to the whole of the scene in the first argument, and prints
// the milliseconds of each as JSON. Each waits for its effect, so that one which did nothing is not timed as fast.
import type { Page } from 'playwright-core';
import { firstFrame, nextFrame, scriptTime } from './meters';
import { printResult } from './run';
import { withEditor } from './served';
import type { Timings } from './trial';

/** Edits of everything at once, by their keys. */
const EDITS = {
  nudge: 'ArrowRight',
  rotate: 'Shift+R',
  duplicate: 'Control+D',
  delete: 'Delete',
};

async function measure(page: Page): Promise<Timings> {
  page.setDefaultTimeout(120_000);
  const { keyboard } = page;
  const unsaved = page.getByLabel('Unsaved changes');
  const times: Timings = { open: await firstFrame(page) };

  const script = async (action: () => Promise<unknown>): Promise<number> => (await scriptTime(page, 1, action)).running;
  async function elapsed(action: () => Promise<unknown>): Promise<number> {
    const start = performance.now();
    await action();
    await nextFrame(page);
    return performance.now() - start;
  }
  async function edit(name: string, action: () => Promise<unknown>): Promise<void> {
    times[name] = await script(() => action().then(() => unsaved.waitFor()));
    await page.locator('.viewport').focus();
    await keyboard.press('Control+Z');
    await unsaved.waitFor({ state: 'detached' });
    await nextFrame(page);
  }

  await page.locator('.viewport').focus();
  await keyboard.press('1');
  await nextFrame(page);
  times['select all'] = await script(() => keyboard.press('Control+A'));
  for (const [name, key] of Object.entries(EDITS)) await edit(name, () => keyboard.press(key));
  times.copy = await script(() => keyboard.press('Control+C'));
  await edit('paste', () => keyboard.press('Control+V'));
  await keyboard.press('Escape');
  times.filter = await script(() => page.getByLabel('Filter', { exact: true }).fill('7'));

  const fixAll = page.getByRole('button', { name: 'Fix all', disabled: false });
  times.check = await elapsed(() =>
    page
      .getByRole('tab', { name: 'Problems' })
      .click()
      .then(() => fixAll.waitFor()),
  );
  await edit('fix all', () => fixAll.click());
  await page.getByRole('tab', { name: 'Outliner' }).click();

  times.play = await elapsed(async () => {
    await page.getByRole('button', { name: 'Play level' }).click();
    await page.getByText('Walk with the arrow keys').waitFor();
  });
  return times;
}

await printResult(() => withEditor(process.argv[2], measure));
