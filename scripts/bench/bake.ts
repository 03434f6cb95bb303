import { mkdtempSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { decode } from 'fast-png';
import type { ManifestPage } from '../../shared/bake/manifest';
import { run } from './run';

export interface BakeTime {
  readonly ms: number;
  readonly peakMegabytes: number;
  /** The folder that holds `lightmap.json`. */
  readonly folder: string;
}

export function buildCommand(): void {
  run(process.execPath, ['scripts/build.js', 'node']);
}

/** Times the whole `--bake` process, writing to a new folder beside `file`. */
export function timeBake(file: string): BakeTime {
  const out = mkdtempSync(join(dirname(file), 'bake-'));
  const report = join(out, 'peak-kibibytes');
  const start = performance.now();
  run('time', ['-f', '%M', '-o', report, process.execPath, 'dist/node/cli.js', '--bake', file, '--out', out]);
  return {
    ms: performance.now() - start,
    peakMegabytes: (Number(readFileSync(report, 'utf8')) * 1024) / 1e6,
    folder: join(out, basename(file, '.gloam.json')),
  };
}

/** The yardstick: milliseconds to deflate a bake's Sub-filtered pages, less their padding, at level 1 on one core. */
export function timeDeflate(folder: string): number {
  const manifest = readFileSync(join(folder, 'lightmap.json'), 'utf8');
  const { padding, pages } = JSON.parse(manifest) as { padding: number; pages: ManifestPage[] };
  let total = 0;
  for (const page of pages) {
    const rows = subFiltered(readFileSync(join(folder, page.file)), page, padding);
    const start = performance.now();
    deflateSync(rows, { level: 1 });
    total += performance.now() - start;
  }
  return total;
}

function subFiltered(png: Uint8Array, { width, height }: ManifestPage, padding: number): Uint8Array {
  const { data, width: paddedWidth } = decode(png);
  const rows = new Uint8Array((width * 3 + 1) * height);
  for (let y = 0, to = 0; y < height; y++) {
    const from = ((y + padding) * paddedWidth + padding) * 3;
    rows[to++] = 1;
    for (let i = 0; i < width * 3; i++) rows[to++] = data[from + i] - (i < 3 ? 0 : data[from + i - 3]);
  }
  return rows;
}
