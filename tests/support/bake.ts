import { PageBaker } from '../../shared/bake/page';
import { PAGE_PADDING, PAGE_SIZE, pageJob, pageRects } from '../../shared/bake/pages';
import { LightField } from '../../shared/lighting/field';

/** Bakes with no files. `bytesAt(i, j)` is a texel's RGB bytes, and `lightAt(i, j)` the light that they stand for. */
export function bakeInMemory(scene) {
  const field = new LightField();
  field.sync(scene);
  const pages = pageRects(scene).map((rect) => ({ rect, image: new PageBaker().bake(pageJob(scene, field, rect)) }));
  const columns = pages.filter(({ rect }) => rect.y === 0).length;
  const bytesAt = (i, j) => {
    const { rect, image } = pages[Math.floor(j / PAGE_SIZE) * columns + Math.floor(i / PAGE_SIZE)];
    if (!image) return [0, 0, 0];
    const at = 3 * ((j - rect.y + PAGE_PADDING) * image.width + i - rect.x + PAGE_PADDING);
    return [image.rgb[at], image.rgb[at + 1], image.rgb[at + 2]];
  };
  const lightAt = (i, j) => bytesAt(i, j).map((byte) => (byte / 255) * scene.lighting.maxLuminosity);
  const { rect } = pages.at(-1);
  return { width: rect.x + rect.width, height: rect.y + rect.height, pages, bytesAt, lightAt };
}
