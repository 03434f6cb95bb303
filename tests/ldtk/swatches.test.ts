import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { readImage } from '../../electron/services/images';
import { readMapIn } from '../../electron/services/maps';
import { cellAt } from '../../shared/scene/cells';
import { tileArt } from '../../shared/scene/tiles';
import { project as folderOf } from '../host/project';
import { intGrid, level, project } from './project-file';

test('an IntGrid with no tileset shows the colours of its values', async () => {
  const intGridValues = [
    { value: 3, color: '#FF8000' },
    { value: 1, color: '#102030' },
  ];
  const cells = intGrid('Solid', ['3.1'], { __tilesetDefUid: null, autoLayerTiles: [] });
  const folder = folderOf({
    'game.ldtk': `\uFEFF${JSON.stringify(project([level('Hall', [cells])], { layers: { intGridValues } }))}`,
  });
  const { maps, warnings } = await readMapIn(folder.root, 'game.ldtk');
  const [{ layers, tilesets }] = maps;
  const { data, width } = decode((await readImage(folder.path(tilesets[0].image))).bytes);
  const colours = [0, 1, 2].map((column) => {
    const cell = cellAt(layers[0].tiles.chunks, column, 0);
    if (cell === 0) return undefined;
    const [x, y] = tileArt(tilesets[0], cell - 1).source;
    return [...data.subarray(4 * (y * width + x)).slice(0, 4)];
  });
  expect(colours).toEqual([[255, 128, 0, 255], undefined, [16, 32, 48, 255]]);
  expect(warnings).toEqual([]);
});
