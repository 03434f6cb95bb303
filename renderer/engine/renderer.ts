import type { Regl } from 'regl';
import type { Frame } from './frame';
import { openGpu } from './gpu';
import { createPasses } from './passes';

export type { Camera, Frame } from './frame';

export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /**
   * Fills the canvas, at whatever size the caller has given it. Does nothing while the context is lost.
   * Returns false if a `progressive` frame is still partly a draft: draw it again to go on.
   */
  draw(frame: Frame): boolean;
  destroy(): void;
}

export interface RendererOptions {
  /** Called when a lost WebGL context is back and the canvas needs drawing again. */
  readonly onRestored?: () => void;
}

/** Throws if the browser's WebGL cannot draw light. */
export function createRenderer(canvas: HTMLCanvasElement, { onRestored }: RendererOptions = {}): Renderer {
  let gpu: { regl: Regl; draw: ReturnType<typeof createPasses> } | undefined;

  function open(): void {
    const regl = openGpu(canvas);
    gpu = { regl, draw: createPasses(regl) };
  }

  function close(): void {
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
