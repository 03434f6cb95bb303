// Baking a square kilometre of the default landscape under the sun.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TERRAIN_DEFAULTS } from '../../shared/scene/defaults';
import { buildCommand, timeBake } from './bake';
import { figure, type Row, underMegabytes } from './table';

/** Texel size 1 is sixteen times the work of 4, and takes minutes. */
export function sunRows(fine: boolean): Row[] {
  buildCommand();
  const side = 1000 * TERRAIN_DEFAULTS.pixelsPerMetre;
  return (fine ? [4, 1] : [4]).flatMap((texelSize) => {
    const measure = `Bake, 1 km² of terrain, texel size ${texelSize}`;
    console.error(`Timing: ${measure}`);
    const folder = mkdtempSync(join(tmpdir(), 'gloam-bench-'));
    try {
      const file = join(folder, 'land.gloam.json');
      const scene = {
        version: 1,
        size: [side, side],
        lighting: { texelSize },
        terrain: { seed: 7 },
        sun: { time: 16 },
      };
      writeFileSync(file, JSON.stringify(scene));
      const { ms, peakMegabytes } = timeBake(file);
      const result = `${figure((side / texelSize) ** 2 / ms / 1000)} million texels/s`;
      return [
        { measure, gloam: `${figure(ms / 1000)} s`, peer: '', result, target: 'none', met: true },
        underMegabytes(`${measure}, peak memory`, peakMegabytes, 600),
      ];
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}
