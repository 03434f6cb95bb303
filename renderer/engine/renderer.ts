import type { Regl } from 'regl';
import type { Frame } from './frame';
import { openGpu } from './gpu';
import { createPasses } from './passes';
import type { WorldPlugin } from './world';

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

/** Passes that are made again whenever the canvas's context is. */
interface HeldGpu<Passes> {
  /** Undefined while the context is lost or the canvas has no area. */
  readonly ready: () => Passes | undefined;
  readonly destroy: () => void;
}

export function holdGpu<Passes extends { destroy(): void }>(
  canvas: HTMLCanvasElement,
  extensions: readonly string[],
  create: (regl: Regl) => Passes,
  onRestored: RendererOptions['onRestored'],
): HeldGpu<Passes> {
  let gpu: { regl: Regl; passes: Passes } | undefined;

  function open(): void {
    const regl = openGpu(canvas, extensions);
    gpu = { regl, passes: create(regl) };
  }

  function close(): void {
    gpu?.passes.destroy();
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
    ready() {
      if (!gpu || gpu.regl._gl.isContextLost() || canvas.width === 0 || canvas.height === 0) return undefined;
      gpu.regl.poll();
      return gpu.passes;
    },
    destroy() {
      canvas.removeEventListener('webglcontextlost', lose);
      canvas.removeEventListener('webglcontextrestored', restore);
      close();
    },
  };
}

/** Throws if the browser's WebGL cannot draw light. */
export function createRenderer(canvas: HTMLCanvasElement, { onRestored, world }: RendererOptions = {}): Renderer {
  function create(regl: Regl): { draw: ReturnType<typeof createPasses>; destroy(): void } {
    const outdoors = world?.createPasses(regl);
    return { draw: createPasses(regl, outdoors), destroy: () => outdoors?.destroy() };
  }

  const { ready, destroy } = holdGpu(canvas, world?.extensions ?? [], create, onRestored);
  return {
    canvas,
    draw(frame) {
      const passes = ready();
      if (!passes) return true;
      const { x, y, zoom } = frame.camera;
      if (!(zoom > 0 && Number.isFinite(x + y + zoom))) {
        throw new RangeError(`The camera needs a finite position and a positive zoom, not ${x}, ${y} at ${zoom}.`);
      }
      return passes.draw(frame, [canvas.width, canvas.height]);
    },
    destroy,
  };
}
