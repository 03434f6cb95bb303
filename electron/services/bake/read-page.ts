import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import type { ManifestPage } from '../../../shared/bake/manifest';
import { PAGE_PADDING } from '../../../shared/bake/pages';
import { readLimited } from '../files';
import { PNG_END, pngStart, unfilterUp } from '../png-chunks';

/** A padded page's RGB bytes. It undoes `bakePng` alone, several times as fast as a decoder of any PNG would. */
export async function readPage(
  folder: string,
  page: Pick<ManifestPage, 'file' | 'width' | 'height'>,
): Promise<Uint8Array> {
  const [width, height] = [page.width, page.height].map((side) => side + 2 * PAGE_PADDING);
  const path = join(folder, page.file);
  const bytes = await readLimited(path);
  const length = (3 * width + 1) * height;
  try {
    // The one chunk of data, less its length, name and checksum.
    const data = bytes.subarray(pngStart(width, height).length + 8, -PNG_END.length - 4);
    const rows = inflateSync(data, { chunkSize: length + 1, maxOutputLength: length });
    return unfilterUp(rows, 3 * width, height);
  } catch (cause) {
    throw new Error(`${path} has changed since it was baked. Bake again with --force.`, { cause });
  }
}
