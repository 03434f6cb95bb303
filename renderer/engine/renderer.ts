import type { Regl } from 'regl';
import type { Frame } from './frame';
import { openGpu } from './gpu';
import { createPasses } from './passes';
import type { WorldPasses, WorldPlugin } from './world';

export type { Camera, Frame } from './frame';

export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /**
   * Fills the canvas, at whatever size the caller has given it. Does nothing while the context is lost.
   * Returns false if a `progressive` or `streaming` frame is still partly a draft: draw it again to go on.
   */
  draw(frame: Frame): boolean;
  destroy(): void;
}

export interface RendererOptions {
  /** Called when a lost WebGL context is back and the canvas needs drawing again. */
  readonly onRestored?: () => void;
  /** From `gloam/world`. Without it, terrain, props and the live sun are not drawn. */
  readonly world?: WorldPlugin | undefined;
}

/** Throws if the browser's WebGL cannot draw light. */
export function createRenderer(canvas: HTMLCanvasElement, { onRestored, world }: RendererOptions = {}): Renderer {
  let gpu: { regl: Regl; outdoors: WorldPasses | undefined; draw: ReturnType<typeof createPasses> } | undefined;

  function open(): void {
    const regl = openGpu(canvas, world?.extensions);
    const outdoors = world?.createPasses(regl);
    gpu = { regl, outdoors, draw: createPasses(regl, outdoors) };
  }

  function close(): void {
    gpu?.outdoors?.destroy();
    gpu?.regl.destroy();
    gpu = undefined;
  }

  // A lost context takes every resource with it, so the renderer starts afresh and the next frame refills it.
  function lose(event: Event): void {
    event.preventDefault();
    close();
  }

  function restore(): void {
    open();
    onRestored?.();
  }

  open();
  canvas.addEventListener('webglcontextlost', lose);
  canvas.addEventListener('webglcontextrestored', restore);

  return {
    canvas,
    draw(frame) {
      if (!gpu || gpu.regl._gl.isContextLost() || canvas.width === 0 || canvas.height === 0) return true;
      const { x, y, zoom } = frame.camera;
      if (!(zoom > 0 && Number.isFinite(x + y + zoom))) {
        throw new RangeError(`The camera needs a finite position and a positive zoom, not ${x}, ${y} at ${zoom}.`);
      }
      gpu.regl.poll();
      return gpu.draw(frame, [canvas.width, canvas.height]);
    },
    destroy() {
      canvas.removeEventListener('webglcontextlost', lose);
      canvas.removeEventListener('webglcontextrestored', restore);
      close();
    },
  };
}
