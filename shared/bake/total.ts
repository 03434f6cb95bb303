// `ambient + clamp(light)` over a padded page, with each group in its saved state. It is baked again rather than added
// up from the pages, whose 8 bits are spread over a range several times that of a plain picture.
import { groupFactor } from '../lighting/groups';
import { fillAmbient } from '../lighting/zones';
import { toRgb } from '../scene/color';
import type { Scene } from '../scene/schema';
import { PageBaker } from './page';
import { PAGE_PADDING, type PageJob, type PageRect } from './pages';
import type { SunJob } from './sun/job';
import { SunBaker } from './sun/page';

export interface TotalJob extends Pick<Scene, 'lighting' | 'groups'> {
  readonly rect: PageRect;
  /** All that `planBake` gives for the place. */
  readonly pages: readonly PageJob[];
  readonly sun: SunJob | undefined;
}

const baker = new PageBaker();
const sunBaker = new SunBaker();

/** Unrounded RGB, top row first. */
export function bakeTotal({ rect, pages, sun, lighting, groups }: TotalJob): Float32Array {
  const total = new Float32Array(3 * (rect.width + 2 * PAGE_PADDING) * (rect.height + 2 * PAGE_PADDING));
  const ambient = toRgb(lighting.ambient);
  if (sun) {
    const shares = sunBaker.shares(sun);
    for (let i = 0; i < total.length; i++) total[i] = shares[(i / 3) | 0] * sun.color[i % 3];
  }
  let zoned: Float32Array | undefined;
  for (const job of pages) {
    if ('zones' in job) {
      fillAmbient((zoned = new Float32Array(total.length)), job.grid, job.zones, ambient);
      continue;
    }
    const factor = Float64Array.from(groupFactor(groups, job.group));
    baker.lightRows(job, (row, light) => addRow(total, 3 * job.grid.width * row, light, factor));
  }
  for (let i = 0; i < total.length; i++) {
    total[i] = Math.min(total[i], lighting.maxLuminosity) + (zoned ? zoned[i] : ambient[i % 3]);
  }
  return total;
}

function addRow(total: Float32Array, start: number, light: Float64Array, factor: Float64Array): void {
  for (let i = 0; i < light.length; i += 3) {
    for (let c = 0; c < 3; c++) if (light[i + c] > 0) total[start + i + c] += light[i + c] * factor[c];
  }
}
