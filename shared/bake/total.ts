import { groupFactor } from '../lighting/groups';
import { fillAmbient } from '../lighting/zones';
import { toRgb } from '../scene/color';
import type { Scene } from '../scene/schema';
import { groupsAtOwnHour } from '../world/sun';
import type { Cookies } from './cookie';
import { PageBaker } from './page';
import { PAGE_PADDING, type PageRect } from './pages';
import { planBake } from './plan';
import type { SunJob } from './sun/job';
import { SunBaker } from './sun/page';

/**
 * Returns what gives `ambient + clamp(light)` over a padded page, with each group in its saved state. It bakes again
 * rather than add up the pages, whose 8 bits are spread over a range several times that of a plain picture.
 */
export function totalLight(
  scene: Scene,
  cookies: Cookies,
  sunAt?: (rect: PageRect) => SunJob | undefined,
): (rect: PageRect) => Float32Array {
  const jobsAt = planBake(scene, cookies);
  const baker = new PageBaker();
  const sunBaker = new SunBaker();
  const { maxLuminosity } = scene.lighting;
  const ambient = toRgb(scene.lighting.ambient);
  const groups = groupsAtOwnHour(scene);

  return (rect) => {
    const total = new Float32Array(3 * (rect.width + 2 * PAGE_PADDING) * (rect.height + 2 * PAGE_PADDING));
    const sun = sunAt?.(rect);
    if (sun) {
      const shares = sunBaker.shares(sun);
      for (let i = 0; i < total.length; i++) total[i] = shares[(i / 3) | 0] * sun.color[i % 3];
    }
    let zoned: Float32Array | undefined;
    for (const job of jobsAt(rect)) {
      if ('zones' in job) {
        fillAmbient((zoned = new Float32Array(total.length)), job.grid, job.zones, ambient);
        continue;
      }
      const factor = Float64Array.from(groupFactor(groups, job.group));
      baker.lightRows(job, (row, light) => {
        const start = 3 * job.grid.width * row;
        for (let i = 0; i < light.length; i++) if (light[i] > 0) total[start + i] += light[i] * factor[i % 3];
      });
    }
    for (let i = 0; i < total.length; i++) {
      total[i] = Math.min(total[i], maxLuminosity) + (zoned ? zoned[i] : ambient[i % 3]);
    }
    return total;
  };
}
