import type { Box } from '../../shared/geometry/box';
import type { Hull, Light, Scene } from '../../shared/scene/schema';
import { bakeBox } from '../engine/bake-box';
import type { Frame } from '../engine/frame';

/** Lights and hulls come first, in batches, since copying a large level at once would freeze the page. */
export type BakeMessage =
  | { readonly lights: readonly Light[]; readonly hulls: readonly Hull[] }
  | { readonly scene: Scene; readonly box: Box; readonly images: Frame['images'] };

const lights: Light[] = [];
const hulls: Hull[] = [];

addEventListener('message', ({ data }: MessageEvent<BakeMessage>) => {
  if ('scene' in data) {
    const scene = { ...data.scene, lights: lights.splice(0), hulls: hulls.splice(0) };
    const baked = bakeBox(scene, data.box, data.images);
    postMessage(baked, { transfer: baked.pages.flatMap(({ image }) => ('rgb' in image ? image.rgb.buffer : [])) });
  } else {
    lights.push(...data.lights);
    hulls.push(...data.hulls);
  }
});
