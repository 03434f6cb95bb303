import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeLevel } from '../export/proof';
import { project } from '../host/project';
import { poll, sitDown } from './user';

test('the dialog warns, the scene remembers its target, and one key repeats the export after a reload', async () => {
  const folder = project({});
  writeLevel(folder.path('.'));
  const { page, button, exportTo, save } = await sitDown(folder, 'yard.gloam.json');
  await button('Export').click();
  await page.getByRole('radio', { name: 'Tiled' }).check();
  const warnings = page.getByRole('list', { name: 'Warnings' });
  await warnings.getByText('"Torch" (torch) is live').waitFor();
  await page.getByLabel('Live lights').selectOption('Bake them too');
  await warnings.getByText('"Torch" (torch) loses its colour').waitFor();
  await exportTo('out');
  await page.getByText(/Exported .* lists \d+ warnings/).waitFor();
  expect((await save('yard.gloam.json')).export).toEqual({ target: 'tiled', bakeLive: true });

  rmSync(folder.path('out'), { recursive: true });
  await page.reload();
  await button('Export').waitFor();
  await page.keyboard.press('Control+Shift+E');
  await poll(() => existsSync(folder.path('out/yard/lightmap.json'))).toBe(true);
  expect(folder.read('out/yard/yard.tmx')).toContain('shade.png');
  expect(await page.getByLabel('Unsaved changes').count()).toBe(0);
});
