import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { imageSize } from 'image-size';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { decodeAseprite } from '../../shared/formats/aseprite/aseprite';
import { readHeader } from '../../shared/formats/aseprite/chunks';
import { isAsepritePath } from '../../shared/formats/aseprite/path';
import { readLdtk } from '../../shared/formats/ldtk/read';
import { forEachCell, FLIP_X, FLIP_Y, ID_MASK } from '../../shared/scene/cells';
import { cellOrigin } from '../../shared/scene/grid';
import { tileArt } from '../../shared/scene/tiles';

const CORPUS = resolve('../shared/corpus/ldtk');
const bytesOf = (path) => readFileSync(resolve(CORPUS, path));
const files = {
  bytes: async (path) => bytesOf(path),
  async imageSize(path) {
    const { width, height } = (isAsepritePath(path) ? readHeader : imageSize)(bytesOf(path));
    return [width, height];
  },
};

/** Each tile's layer, place, source, flips and alpha, as LDtk lists them. */
function listed({ layerInstances }) {
  return (layerInstances ?? []).flatMap((layer) =>
    [...layer.autoLayerTiles, ...layer.gridTiles].map(({ px, src, f, a = 1 }) =>
      [layer.__identifier, px[0] + layer.__pxTotalOffsetX, px[1] + layer.__pxTotalOffsetY, src, f, a].join(),
    ),
  );
}

function drawn({ layers, tilesets }) {
  const found = [];
  for (const { name, tiles, sprites } of layers.filter(
    (layer) => layer.tiles && layer.tiles.tilesets[0].tileset !== 'colours',
  )) {
    const tileset = tilesets.find(({ id }) => id === tiles.tilesets[0].tileset);
    const add = (at, source, flipX, flipY, alpha) =>
      found.push([name, at, source.slice(0, 2), flipX + 2 * flipY, alpha].join());
    forEachCell(tiles.chunks, (x, y, cell) =>
      add(
        cellOrigin(tiles.grid, x, y),
        tileArt(tileset, (cell & ID_MASK) - 1).source,
        !!(cell & FLIP_X),
        !!(cell & FLIP_Y),
        1,
      ),
    );
    for (const { position, source, flipX, flipY, opacity } of sprites) add(position, source, flipX, flipY, opacity);
  }
  return found;
}

if (existsSync(CORPUS)) {
  test.each(globSync('**/*.ldtk', { cwd: CORPUS }))('%s has every tile where LDtk put it', async (path) => {
    const { levels, worlds = [] } = JSON.parse(bytesOf(path));
    const expected = [...levels, ...worlds.flatMap((world) => world.levels)];
    const { maps, warnings } = await readLdtk(path, files);
    expect(warnings.filter((warning) => !/built-in icons/.test(warning))).toEqual([]);
    expect(maps.map((map) => drawn(map).sort().join('\n'))).toEqual(
      expected.map((level) => listed(level).sort().join('\n')),
    );
  });

  test('an Aseprite atlas has the opaque tiles that LDtk found in it', () => {
    const [tileset] = JSON.parse(bytesOf('tests/grassAndDirt.ldtk')).defs.tilesets;
    const { __cWid: columns, __cHei: rows, tileGridSize: side } = tileset;
    const { width, data } = decodeAseprite(bytesOf(`tests/${tileset.relPath}`));
    const opaque = new Array(columns * rows).fill(1);
    for (let pixel = 0; pixel < data.length / 4; pixel++)
      if (data[pixel * 4 + 3] < 255)
        opaque[Math.floor(pixel / width / side) * columns + Math.floor((pixel % width) / side)] = 0;
    expect(opaque.join('')).toBe(tileset.cachedPixelData.opaqueTiles);
  });
} else {
  test.skip('the LDtk corpus is absent from ../shared/corpus');
}
