import type { Cookies } from '../../shared/bake/cookie';
import { PageBaker } from '../../shared/bake/page';
import { PAGE_PADDING, pageRects } from '../../shared/bake/pages';
import { planBake } from '../../shared/bake/plan';
import type { Box, Point } from '../../shared/geometry/box';
import type { Scene } from '../../shared/scene/schema';
import type { BakedLight } from './baked-light';
import type { Frame } from './frame';
import { cookieOf } from './pixels';

/** Bakes the texels that cover a box, in memory. They lie on the lattice of the scene's own. */
export function bakeBox(scene: Scene, box: Box, images: Frame['images']): BakedLight {
  const { texelSize } = scene.lighting;
  const snap = (value: number, from: number): number => from + Math.floor((value - from) / texelSize) * texelSize;
  const origin: Point = [snap(box.minX, scene.origin[0]), snap(box.minY, scene.origin[1])];
  const part: Scene = { ...scene, origin, size: [box.maxX - origin[0], box.maxY - origin[1]] };
  const jobsAt = planBake(part, cookiesOf(scene, images));
  const baker = new PageBaker();
  const pages = pageRects(part).flatMap((rect) =>
    jobsAt(rect).flatMap((job) => {
      const page = baker.bake(job);
      if (!page) return [];
      const image = { width: page.width, height: page.height, rgb: page.rgb.slice() };
      return { ...rect, range: page.range, group: job.group, image };
    }),
  );
  return { origin, texelSize, padding: PAGE_PADDING, pages };
}

/** Those of the images that lights use as cookies. */
export function cookieImages(lights: Scene['lights'], images: Frame['images']): Map<string, ImageBitmap> {
  const used = new Set(lights.map(({ cookie }) => cookie));
  return new Map([...images].filter(([path]) => used.has(path)));
}

function cookiesOf({ lights }: Scene, images: Frame['images']): Cookies {
  return new Map(Array.from(cookieImages(lights, images), ([path, image]) => [path, cookieOf(image)]));
}
