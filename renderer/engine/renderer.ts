import type { Frame } from './frame';

export type { Camera, Frame } from './frame';

export interface Renderer {
  draw(frame: Frame): void;
  destroy(): void;
}

export interface RendererOptions {
  /** Called when a lost WebGL context is back and the canvas needs drawing again. */
  readonly onRestored?: () => void;
}

export declare function createRenderer(canvas: HTMLCanvasElement, options?: RendererOptions): Renderer;
