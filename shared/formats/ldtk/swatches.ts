// An IntGrid with no tileset shows its values' colours. Its atlas is the project file, read as a picture of them.
import * as z from 'zod';
import { chunkWriter } from '../../scene/chunk-writer';
import type { Chunks } from '../../scene/cells';
import { createTileset } from '../../scene/create';
import { parseJson } from '../../scene/json';
import { layerDefinition, type LayerDefinition, type LayerInstance } from './project';
import type { Atlas } from './tilesets';

/** Each pixel is a tile. */
const COLUMNS = 16;

const colorsSchema = z.object({ defs: z.object({ layers: z.array(layerDefinition) }) });

export interface Swatches {
  readonly atlas: Atlas;
  /** The cells of a layer, as tiles of the atlas counted from 1. */
  readonly chunksOf: (layer: LayerInstance) => Chunks;
}

const swatchesIn = (layers: readonly LayerDefinition[]): { uid: number; value: number; color: string }[] =>
  layers.flatMap(({ uid, intGridValues }) => intGridValues.map(({ value, color }) => ({ uid, value, color })));

export function readSwatches(projectPath: string, layers: readonly LayerDefinition[]): Swatches {
  const swatches = swatchesIn(layers);
  const tileset = createTileset({
    id: 'colours',
    name: 'IntGrid colours',
    image: projectPath,
    tileSize: [1, 1],
    columns: COLUMNS,
    count: swatches.length,
    renderSize: 'stretch',
  });
  return {
    atlas: { tileset, image: projectPath, facts: new Map() },
    chunksOf({ layerDefUid, intGridCsv, __cWid }) {
      const ids = new Map(swatches.flatMap(({ uid, value }, tile) => (uid === layerDefUid ? [[value, tile + 1]] : [])));
      const writer = chunkWriter();
      writer.setBlock(
        0,
        0,
        __cWid,
        intGridCsv.map((value) => ids.get(value) ?? 0),
      );
      return writer.finish();
    },
  };
}

/** The RGBA pixels of the atlas, from a project's text. */
export function swatchPicture(text: string): { width: number; height: number; data: Uint8Array } {
  const { data: project } = colorsSchema.safeParse(parseJson(text));
  if (!project) throw new Error('it is not an LDtk project');
  const swatches = swatchesIn(project.defs.layers);
  const height = Math.max(1, Math.ceil(swatches.length / COLUMNS));
  const data = new Uint8Array(4 * COLUMNS * height);
  const view = new DataView(data.buffer);
  swatches.forEach(({ color }, tile) => view.setUint32(4 * tile, parseInt(`${color.slice(1)}ff`, 16)));
  return { width: COLUMNS, height, data };
}
