import { pairedPath } from '../../../shared/scene/pairing';
import { decodeImage } from '../../engine/decode';
import { readPixels } from '../../engine/pixels';
import { imagesChanged } from '../files/images';
import { attempt } from '../files/prompts';
import type { Session } from '../session';
import { addToLibrary, fileNameOf } from './library';
import { deriveNormals } from './relief';
import type { Cell } from './slicing';

/** The page gets a turn after this many milliseconds of work. */
const TURN_MS = 30;
const ROWS_PER_STEP = 8;

export interface ArtToShape {
  readonly image: string;
  readonly colorKey?: string | undefined;
  /** The parts that are shaped one by one; the whole image by default. */
  readonly cells?: readonly Cell[] | undefined;
}

async function normalMapOf(file: Blob, { colorKey, cells }: ArtToShape): Promise<Blob> {
  const bitmap = await decodeImage(file);
  const art = readPixels(bitmap, colorKey);
  bitmap.close();
  const map = new ImageData(art.width, art.height);
  let turnEnds = performance.now() + TURN_MS;
  for (const cell of cells ?? [[0, 0, art.width, art.height] as const]) {
    for (let row = 0; row < cell[3]; row += ROWS_PER_STEP) {
      deriveNormals(art, map, cell, row, row + ROWS_PER_STEP);
      if (performance.now() < turnEnds) continue;
      await new Promise((resume) => setTimeout(resume));
      turnEnds = performance.now() + TURN_MS;
    }
  }
  const canvas = new OffscreenCanvas(art.width, art.height);
  canvas.getContext('2d')?.putImageData(map, 0, 0);
  return canvas.convertToBlob();
}

/** Writes a normal map for the art into the scene's `art` folder, replacing no file, and passes on its path. */
export function makeNormalMap(session: Session, art: ArtToShape, onMade: (path: string) => void): Promise<void> {
  const { host, store } = session;
  return attempt(session, 'Could not make a normal map', async () => {
    const { id } = store.getState().document;
    const png = await normalMapOf(await host.readImage(id, art.image), art);
    const path = await host.importImage(id, new File([png], fileNameOf(pairedPath(art.image, 'normalMap'))));
    addToLibrary(session, path);
    imagesChanged(session, [path]);
    onMade(path);
    store.setState({ notice: { tone: 'success', text: `Made ${path}.` } });
  });
}
