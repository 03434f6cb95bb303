import { boxAround, overlaps } from '../geometry/box';
import { blurWeights } from '../lighting/blur';
import { LightField } from '../lighting/field';
import { gridBox, growGrid } from '../lighting/grid';
import { splitByMode } from '../lighting/modes';
import { cookiePoint } from '../lighting/profile';
import { toRgb } from '../scene/color';
import type { Light, Scene } from '../scene/schema';
import { type BounceJob, bounceSolver } from './bounce/solve';
import { type Cookies, sampleCookie } from './cookie';
import { paddedGrid, type PageJob, type PageLight, type PageRect } from './pages';

type Group = string | undefined;

/**
 * Indexes a scene's baked lights, and returns what gathers the jobs of one place: a page for each group that has light
 * there, and one of ambient light under a zone. Called in the order of `pageRects`, it frees each light's regions after
 * its last page. A light whose cookie is not given is baked without it.
 */
export function planBake(scene: Scene, cookies: Cookies): (rect: PageRect) => PageJob[] {
  const { lighting } = scene;
  const { texelSize } = lighting;
  const weights = blurWeights(lighting.blur, texelSize);
  const field = new LightField();
  const { baked } = splitByMode(scene);
  field.sync({ lights: baked, hulls: scene.hulls });
  const bounces = solveBounces(scene, baked, cookies);
  const boundZones = scene.zones.filter((zone) => zone.enabled).map((zone) => ({ zone, box: boxAround(zone.points) }));

  return (rect) => {
    const grid = paddedGrid(scene, rect);
    const box = gridBox(growGrid(grid, weights.length - 1));
    const groups = new Map(Array.from(bounces.keys(), (group): [Group, PageLight[]] => [group, []]));
    // The index's order depends on the rest of the scene, and the order of a sum changes its rounding.
    for (const emitter of field.emittersIn(box).sort((a, b) => (a.id < b.id ? -1 : 1))) {
      const lights = groups.get(emitter.group) ?? [];
      groups.set(emitter.group, lights);
      const path = emitter.profile?.cookie;
      lights.push({ emitter, regions: field.regions(emitter), cookie: path ? cookies.get(path) : undefined });
      if (emitter.maxX <= box.maxX && emitter.maxY <= box.maxY) field.forget(emitter);
    }
    const edges = field.edgesIn(box);
    const jobs = Array.from(groups, ([group, lights]): PageJob => {
      const range = group === undefined ? lighting.maxLuminosity : undefined;
      return { group, grid, weights, range, lights, edges, bounce: bounces.get(group) };
    });
    const zones = boundZones.filter((bound) => overlaps(bound.box, box)).map(({ zone }) => zone);
    if (zones.length > 0) jobs.push({ group: 'ambient', grid, zones, ambient: toRgb(lighting.ambient) });
    return jobs.sort((a, b) => ((a.group ?? '') < (b.group ?? '') ? -1 : 1));
  };
}

/** Each group bounces by itself. What hulls emit goes with the ungrouped lights. */
function solveBounces(scene: Scene, lights: readonly Light[], cookies: Cookies): Map<Group, BounceJob> {
  const bounces = new Map<Group, BounceJob>();
  const tint = new Float64Array(3);
  const solve = bounceSolver(scene, ({ profile, radius }, x, y) => {
    const cookie = profile?.cookie ? cookies.get(profile.cookie) : undefined;
    if (!profile || !cookie) return [1, 1, 1];
    sampleCookie(tint, cookie, cookiePoint(profile, radius, x, y));
    return [tint[0], tint[1], tint[2]];
  });
  if (!solve) return bounces;
  for (const group of new Set([undefined, ...lights.map((light) => light.group)])) {
    const job = solve(
      lights.filter((light) => light.group === group),
      group === undefined,
    );
    if (job) bounces.set(group, job);
  }
  return bounces;
}
