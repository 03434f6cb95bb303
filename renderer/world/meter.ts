// What the outdoors adds to `lightAt`. The sun is the baker's, run on the texels around the point.
import type { Silhouette } from '../../shared/bake/sun/job';
import { SunBaker } from '../../shared/bake/sun/page';
import { sunPlanner } from '../../shared/bake/sun/plan';
import { silhouetteOf } from '../../shared/bake/sun/silhouette';
import { SUN_GROUP } from '../../shared/bake/manifest';
import { PAGE_PADDING } from '../../shared/bake/pages';
import { boxNear } from '../../shared/geometry/box';
import { toHex } from '../../shared/scene/color';
import { createMemo } from '../../shared/scene/memo';
import type { Scene } from '../../shared/scene/schema';
import { PageBook } from '../../shared/world/book';
import { createLand } from '../../shared/world/land';
import type { Mesh, MeshTexture } from '../../shared/world/mesh';
import { propHulls } from '../../shared/world/props';
import { darknessAt, dimmedByDay, hourAt, sunlight } from '../../shared/world/sun';
import { withTrunkHulls } from '../../shared/world/tree-hulls';
import type { Frame } from '../engine/frame';
import { readPixels } from '../engine/pixels';
import type { WorldMeter } from '../engine/world';

function silhouetteFrom(path: string, mesh: Mesh, images: Frame['images']): Silhouette {
  const textures = new Map<string, MeshTexture>();
  for (const { texture } of mesh.parts) {
    const image = typeof texture === 'string' && images.get(texture);
    if (!image) continue;
    const { width, height, data } = readPixels(image, undefined);
    textures.set(texture, { width, height, data: new Uint8Array(data.buffer) });
  }
  return silhouetteOf(path, mesh, textures);
}

export function createWorldMeter(): WorldMeter {
  const baker = new SunBaker();
  const books = createMemo<PageBook | undefined>();
  const silhouettes = createMemo<Map<string, Silhouette>>();
  const withProps = createMemo<Scene['hulls']>();
  const planners = createMemo<ReturnType<typeof sunPlanner>>();
  const plans = createMemo<ReturnType<ReturnType<typeof sunPlanner>>>();

  return ({ scene, images, assets, time }, column, row) => {
    const { sun, terrain, props, groups, origin, lighting } = scene;
    const { texelSize, blur } = lighting;
    const book = books([terrain], () => terrain && new PageBook(createLand(terrain, assets?.heightmap)));
    const furnished = withProps([scene.hulls, props], () => scene.hulls.concat(propHulls(scene)));
    const around = boxNear([origin[0] + column * texelSize, origin[1] + row * texelSize], blur + 3 * texelSize);
    const { hulls } = withTrunkHulls({ ...scene, hulls: furnished }, around, (box) => book?.treesIn(box) ?? []);
    const texels = new Float64Array(12);
    if (!sun) return { hulls, ambient: lighting.ambient, groups, sun: texels };

    const hour = hourAt(sun, time);
    const light = sunlight(sun, hour);
    const models = silhouettes(
      [assets],
      () => new Map(Array.from(assets?.models ?? [], ([path, mesh]) => [path, silhouetteFrom(path, mesh, images)])),
    );
    const planner = planners([scene.hulls, props, book, models], () => sunPlanner(scene, { book, models }));
    const jobsAt = plans([planner, sun, hour], () => planner([{ group: SUN_GROUP, light }]));
    // The padding is all of this page.
    const side = 2 - 2 * PAGE_PADDING;
    for (const job of jobsAt({ x: column + PAGE_PADDING, y: row + PAGE_PADDING, width: side, height: side })) {
      const shares = baker.shares(job);
      for (let i = 0; i < 12; i++) texels[i] = shares[Math.floor(i / 3)] * job.color[i % 3];
    }
    const ambient = light.ambient ? toHex(light.ambient) : lighting.ambient;
    return { hulls, ambient, groups: dimmedByDay(groups, darknessAt(hour)), sun: texels };
  };
}
