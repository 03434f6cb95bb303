import { mkdtempSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { readPage } from '../../electron/services/bake/read-page';
import type { ManifestPage } from '../../shared/bake/manifest';
import { run } from './run';

export interface CommandTime {
  readonly ms: number;
  readonly peakMegabytes: number;
  readonly folder: string;
}

export function buildCommand(): void {
  run(process.execPath, ['scripts/build.js', 'node']);
}

/** Times a whole `gloam` process, and gives the new folder beside `file` that it wrote to. */
export function timeCommand(call: '--bake' | '--import', file: string): CommandTime {
  const folder = mkdtempSync(join(dirname(file), 'out-'));
  const report = join(folder, 'peak-kibibytes');
  const start = performance.now();
  run('time', ['-f', '%M', '-o', report, process.execPath, 'dist/node/cli.js', call, file, '--out', folder]);
  return { ms: performance.now() - start, peakMegabytes: (Number(readFileSync(report, 'utf8')) * 1024) / 1e6, folder };
}

/** Its folder is the one that holds `lightmap.json`. */
export function timeBake(file: string): CommandTime {
  const time = timeCommand('--bake', file);
  return { ...time, folder: join(time.folder, basename(file, '.gloam.json')) };
}

/** The yardstick: milliseconds to deflate a bake's Sub-filtered pages, less their padding, at level 1 on one core. */
export async function timeDeflate(folder: string): Promise<number> {
  const manifest = readFileSync(join(folder, 'lightmap.json'), 'utf8');
  const { padding, pages } = JSON.parse(manifest) as { padding: number; pages: ManifestPage[] };
  let total = 0;
  for (const page of pages) {
    const rows = subFiltered(await readPage(folder, page), page, padding);
    const start = performance.now();
    deflateSync(rows, { level: 1 });
    total += performance.now() - start;
  }
  return total;
}

function subFiltered(data: Uint8Array, { width, height }: ManifestPage, padding: number): Uint8Array {
  const paddedWidth = width + 2 * padding;
  const rows = new Uint8Array((width * 3 + 1) * height);
  for (let y = 0, to = 0; y < height; y++) {
    const from = ((y + padding) * paddedWidth + padding) * 3;
    rows[to++] = 1;
    for (let i = 0; i < width * 3; i++) rows[to++] = data[from + i] - (i < 3 ? 0 : data[from + i - 3]);
  }
  return rows;
}
