import { makeMaterials } from '../../shared/world/materials';
import { WorldWorker } from './workers';

export type MaterialPixels = ReturnType<typeof makeMaterials>;

/** A plain colour for each material, shown until their textures are made. */
export const PLAIN_MATERIALS: MaterialPixels = {
  width: 2,
  height: 2,
  data: Uint8ClampedArray.of(98, 134, 62, 255, 134, 104, 72, 255, 132, 130, 124, 255, 212, 194, 148, 255),
};

let made: MaterialPixels | undefined;
let isOrdered = false;

/** Gloam's own materials, made once for all renderers. A progressive frame does not wait for them. */
export function defaultMaterials(progressive: boolean): MaterialPixels {
  if (!progressive) return (made ??= makeMaterials());
  if (!made && !isOrdered) {
    isOrdered = true;
    const worker = new WorldWorker();
    void worker
      .ask<MaterialPixels>('materials')
      .catch(makeMaterials)
      .then((pixels) => (made ??= pixels))
      .finally(() => worker.close());
  }
  return made ?? PLAIN_MATERIALS;
}
