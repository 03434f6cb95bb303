import { posix } from 'node:path';
import { readTiled } from '../../shared/formats/tiled/read';

/** Reads from a folder held in memory: text or JSON for a document, `[width, height]` for an image. */
export function readFrom(path, folder) {
  const find = (name) => (name in folder ? Promise.resolve(folder[name]) : Promise.reject(new Error('no such file')));
  const list = async (parent) =>
    Object.keys(folder)
      .filter((name) => posix.relative(posix.dirname(name), parent) === '')
      .map((name) => posix.basename(name));
  return readTiled(path, {
    bytes: (name) => find(name).then((file) => Buffer.from(typeof file === 'string' ? file : JSON.stringify(file))),
    imageSize: find,
    list,
    projects: async (parent) => (await list(parent)).filter((name) => name.endsWith('.tiled-project')),
  });
}

export const ATLAS =
  '<tileset firstgid="1" name="cave" tilewidth="8" tileheight="6"><image source="cave.png"/></tileset>';

/** A map of 3 × 2 cells, each 8 × 6 pixels. */
export const tmx = (body, attributes = 'orientation="orthogonal"') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes} width="3" height="2" tilewidth="8" tileheight="6">\n${body}\n</map>`;

export const tmj = (fields) => ({
  orientation: 'orthogonal',
  width: 3,
  height: 2,
  tilewidth: 8,
  tileheight: 6,
  ...fields,
});

export const tileLayer = (data, attributes = 'encoding="csv"') =>
  `<layer id="1" name="Walls" width="3" height="2"><${`data ${attributes}`.trim()}>${data}</data></layer>`;

/** The one map of a file that lies beside `cave.png`, an atlas of 4 × 2 tiles, with the reading's warnings. */
export async function readOne(file, others = {}) {
  const { maps, warnings } = await readFrom('map.tmx', { 'map.tmx': file, 'cave.png': [32, 12], ...others });
  return { ...maps[0], warnings };
}
