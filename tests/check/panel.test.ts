import { expect, test } from 'vitest';
import { poll, sitDown } from '../app/user';
import { project } from '../host/project';
import { PLANTED_FILES } from './planted';

test('the Problems panel zooms to a problem, fixes it, and follows undo', async () => {
  const folder = project(PLANTED_FILES);
  const { page, button, save } = await sitDown(folder, 'planted.gloam.json');
  const summary = () => page.locator('.problems-head output').innerText();
  await page.getByRole('tab', { name: 'Problems' }).click();
  await poll(summary).toBe('11 errors, 9 warnings');

  await page.getByRole('button', { name: /Buried light.*110, 300/ }).click();
  await poll(() => page.locator('.problem-details p').innerText()).toContain('"in-pillar" is buried');
  expect(parseFloat(await page.getByLabel('Zoom', { exact: true }).innerText())).toBeGreaterThan(200);
  await page.locator('.problem-details button').click();
  await poll(summary).toBe('10 errors, 9 warnings');
  await page.keyboard.press('Control+Z');
  await poll(summary).toBe('11 errors, 9 warnings');

  await button('Fix all').click();
  await poll(summary).toBe('2 errors');
  await save('planted.gloam.json');
  const [{ problems }] = JSON.parse(folder.gloam('--check', 'planted.gloam.json', '--json').stdout).results;
  expect(problems.map(({ id }) => id).sort()).toEqual(['floor-tiles', 'lost']);
});
