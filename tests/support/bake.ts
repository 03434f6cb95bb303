import { PageBaker } from '../../shared/bake/page';
import { PAGE_PADDING, PAGE_SIZE, pageRects } from '../../shared/bake/pages';
import { planBake } from '../../shared/bake/plan';

const baker = new PageBaker();

/**
 * Bakes one group, or the ungrouped lights, with no files. `bytesAt(i, j)` is a texel's RGB bytes, and `lightAt(i, j)`
 * the light that they stand for.
 */
export function bakeInMemory(scene, { group = undefined, cookies = new Map() } = {}) {
  const jobsAt = planBake(scene, cookies);
  const pages = pageRects(scene).map((rect) => {
    const job = jobsAt(rect).find((job) => job.group === group);
    const image = job && baker.bake(job);
    return { rect, image: image && { ...image, rgb: image.rgb.slice() } };
  });
  const columns = pages.filter(({ rect }) => rect.y === 0).length;
  const pageAt = (i, j) => pages[Math.floor(j / PAGE_SIZE) * columns + Math.floor(i / PAGE_SIZE)];
  const bytesAt = (i, j) => {
    const { rect, image } = pageAt(i, j);
    if (!image) return [0, 0, 0];
    const at = 3 * ((j - rect.y + PAGE_PADDING) * image.width + i - rect.x + PAGE_PADDING);
    return [image.rgb[at], image.rgb[at + 1], image.rgb[at + 2]];
  };
  const lightAt = (i, j) => bytesAt(i, j).map((byte) => (byte / 255) * (pageAt(i, j).image?.range ?? 0));
  const { rect } = pages.at(-1);
  return { width: rect.x + rect.width, height: rect.y + rect.height, pages, bytesAt, lightAt };
}
