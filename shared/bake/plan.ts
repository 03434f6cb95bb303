import { boxAround, overlaps } from '../geometry/box';
import { blurWeights } from '../lighting/blur';
import { LightField } from '../lighting/field';
import { gridBox, growGrid } from '../lighting/grid';
import { splitByMode } from '../lighting/modes';
import { toRgb } from '../scene/color';
import type { Scene } from '../scene/schema';
import type { Cookies } from './cookie';
import { PAGE_PADDING, type PageJob, type PageLight, type PageRect } from './pages';

/**
 * Indexes a scene's baked lights, and returns what gathers the jobs of one place: a page for each group that has light
 * there, and one of ambient light under a zone. Called in the order of `pageRects`, it frees each light's regions after
 * its last page. A light whose cookie is not given is baked without it.
 */
export function planBake(scene: Scene, cookies: Cookies): (rect: PageRect) => PageJob[] {
  const { origin, lighting } = scene;
  const { texelSize } = lighting;
  const weights = blurWeights(lighting.blur, texelSize);
  const field = new LightField();
  field.sync({ lights: splitByMode(scene).baked, hulls: scene.hulls });
  const boundZones = scene.zones.filter((zone) => zone.enabled).map((zone) => ({ zone, box: boxAround(zone.points) }));

  return (rect) => {
    const page = { ...rect, x: origin[0] + rect.x * texelSize, y: origin[1] + rect.y * texelSize, texelSize };
    const grid = growGrid(page, PAGE_PADDING);
    const box = gridBox(growGrid(grid, weights.length - 1));
    const groups = new Map<string | undefined, PageLight[]>();
    for (const emitter of field.emittersIn(box)) {
      const lights = groups.get(emitter.group) ?? [];
      groups.set(emitter.group, lights);
      const path = emitter.profile?.cookie;
      lights.push({ emitter, regions: field.regions(emitter), cookie: path ? cookies.get(path) : undefined });
      if (emitter.maxX <= box.maxX && emitter.maxY <= box.maxY) field.forget(emitter);
    }
    const edges = field.edgesIn(box);
    const jobs = Array.from(groups, ([group, lights]): PageJob => {
      const range = group === undefined ? lighting.maxLuminosity : undefined;
      return { group, grid, weights, range, lights, edges };
    });
    const zones = boundZones.filter((bound) => overlaps(bound.box, box)).map(({ zone }) => zone);
    if (zones.length > 0) jobs.push({ group: 'ambient', grid, zones, ambient: toRgb(lighting.ambient) });
    return jobs.sort((a, b) => ((a.group ?? '') < (b.group ?? '') ? -1 : 1));
  };
}
