import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../host/project';
import { poll, sitDown } from './user';

test('the start screen opens the street, which saves as a copy with its maps and cookies', async () => {
  const folder = project({ 'empty.gloam.json': '{ "version": 1, "size": [64, 48] }' });
  const { page, pick } = await sitDown(folder, 'empty.gloam.json');
  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name: /Start screen/ }).click();
  await page.getByRole('button', { name: /neon street/ }).click();
  await page.getByText('Ramen sign').first().waitFor();
  await page.keyboard.press('Control+S');
  await pick('mine');
  await poll(() => readdirSync(folder.root)).toContain('mine.gloam.json');
  expect(readdirSync(folder.path('art'))).toEqual(readdirSync('resources/samples/street/art'));
});
