import { hasBounce } from '../../shared/bake/bounce/solve';
import { boxAt, grow } from '../../shared/geometry/box';
import type { PictureJob } from '../../shared/host/picture';
import { bakeBox } from '../engine/bake-box';
import type { Frame } from '../engine/frame';
import { createRenderer } from '../engine/renderer';
import { world } from '../world';

const TILE = 1024;

/** Draws a picture tile by tile, and yields it as bands of RGB rows. Each band overwrites the one before. */
export function* drawBands(
  job: PictureJob,
  images: Frame['images'],
  assets: Frame['assets'],
): Generator<Uint8Array<ArrayBuffer>> {
  const { scene, view, time } = job;
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(TILE, job.width);
  canvas.height = Math.min(TILE, job.height);
  const renderer = createRenderer(canvas, { world });
  // A canvas has one context, so this is the renderer's.
  const gl = canvas.getContext('webgl') as WebGLRenderingContext;
  const tile = new Uint8Array(canvas.width * canvas.height * 4);
  const band = new Uint8Array(job.width * canvas.height * 3);

  const bounces = view !== 'unlit' && hasBounce(scene);

  try {
    for (let top = 0; top < job.height; top += TILE) {
      const rows = Math.min(TILE, job.height - top);
      // Only a bake holds bounced light.
      const box = grow(boxAt([job.x, job.y + top], [job.width, rows]), scene.lighting.texelSize);
      const baked = bounces ? bakeBox(scene, box, images) : undefined;
      for (let left = 0; left < job.width; left += TILE) {
        const camera = { x: job.x + left, y: job.y + top, zoom: 1 };
        renderer.draw({ scene, view, time, images, assets, baked, camera, screenOrigin: [left, top], parallax: false });
        gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, tile);
        if (gl.getError() !== gl.NO_ERROR || gl.isContextLost()) {
          throw new Error('WebGL failed while drawing the picture. The GPU may be out of memory.');
        }
        const columns = Math.min(TILE, job.width - left);
        for (let row = 0; row < rows; row++) {
          // WebGL reads rows from the bottom.
          const from = (canvas.height - 1 - row) * canvas.width * 4;
          dropAlpha(band, (row * job.width + left) * 3, tile.subarray(from, from + columns * 4));
        }
      }
      yield band.subarray(0, rows * job.width * 3);
    }
  } finally {
    renderer.destroy();
  }
}

function dropAlpha(rgb: Uint8Array, start: number, rgba: Uint8Array): void {
  for (let from = 0, to = start; from < rgba.length; from += 4, to += 3) {
    rgb[to] = rgba[from];
    rgb[to + 1] = rgba[from + 1];
    rgb[to + 2] = rgba[from + 2];
  }
}
