import { shallow } from 'zustand/vanilla/shallow';
import { type Box, boxAt, grow } from '../../shared/geometry/box';
import { clamp } from '../../shared/geometry/scalar';
import { splitByMode } from '../../shared/lighting/modes';
import type { Scene } from '../../shared/scene/schema';
import type { EditorState } from '../editor/state';
import { cookieImages } from '../engine/bake-box';
import type { BakedLight } from '../engine/baked-light';
import type { Frame } from '../engine/frame';
import type { BakeMessage } from './bake-worker';

/** A bake starts once nothing has changed for this many milliseconds. */
const REST_MS = 200;
/** A region of up to this many texels is baked whole, so that panning needs no further bake. */
const WHOLE_REGION = 2 ** 21;
/** Of a larger one, the view is baked with this share of its longer side all round. */
const VIEW_MARGIN = 0.2;
/** Lights, and hulls, sent to the worker between two frames. */
const BATCH = 2000;

/** A bake to make, or the one that was made. */
interface Order {
  /** With the texel size to bake at. */
  readonly scene: Scene;
  readonly box: Box;
  readonly images: Frame['images'];
  /** All that the light depends on, compared by identity. */
  readonly inputs: readonly (readonly unknown[])[];
}

export interface BakeStatus {
  /** Undefined while no bake holds the scene's present light for the whole view. */
  readonly baked: BakedLight | undefined;
  readonly bake: EditorState['bake'];
}

/** Keeps a bake of what the canvas shows, made on a worker. */
export class BackgroundBake {
  private done: { readonly order: Order; readonly result: BakedLight | Error } | undefined;
  private pending: Order | undefined;
  private worker: Worker | undefined;
  private busy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly onDone: () => void;

  constructor(onDone: () => void) {
    this.onDone = onDone;
  }

  /** Returns what there is to show, and orders a bake if that is not all that is wanted. */
  follow(scene: Scene, view: Box, pixelsPerUnit: number, bitmaps: Frame['images']): BakeStatus {
    const { origin, size, lighting, hulls, zones } = scene;
    const { baked: lights } = splitByMode(scene);
    const images = cookieImages(lights, bitmaps);
    const { ambient, blur, maxLuminosity, bounces } = lighting;
    const settings = [...origin, ...size, ambient, blur, maxLuminosity, bounces, lighting.texelSize];
    const inputs = [settings, lights, hulls, zones, [...images.values()]];
    // As the live lightmap does, it coarsens by powers of two to stay near the screen's size.
    const texelSize = lighting.texelSize * 2 ** Math.max(0, Math.floor(-Math.log2(pixelsPerUnit * lighting.texelSize)));
    const region = boxAt(origin, size);
    const seen = clampInto(view, region);
    const covers = (order: Order): boolean =>
      order.inputs.every((list, i) => sameItems(list, inputs[i])) && shallow(clampInto(seen, order.box), seen);
    const suffices = (order: Order): boolean => covers(order) && order.scene.lighting.texelSize <= texelSize;

    const { done, pending } = this;
    const current = done && suffices(done.order);
    if (current) this.cancel();
    else if (!pending || !suffices(pending)) {
      const margin = texelSize + VIEW_MARGIN * Math.max(view.maxX - view.minX, view.maxY - view.minY);
      const whole = size[0] * size[1] <= WHOLE_REGION * texelSize ** 2;
      const box = whole ? region : clampInto(grow(seen, margin), region);
      this.order({ scene: { ...scene, lights, lighting: { ...lighting, texelSize } }, box, images, inputs });
    }
    if (!done || !covers(done.order)) return { baked: undefined, bake: 'stale' };
    if (done.result instanceof Error) return { baked: undefined, bake: done.result };
    return { baked: done.result, bake: current ? 'current' : 'stale' };
  }

  /** Drops the bake in progress. A worker cannot be interrupted, only replaced. */
  cancel(): void {
    clearTimeout(this.timer);
    this.pending = undefined;
    if (this.busy) this.closeWorker();
  }

  destroy(): void {
    this.cancel();
    this.closeWorker();
  }

  private closeWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }

  private order(order: Order): void {
    this.cancel();
    this.pending = order;
    this.timer = setTimeout(() => this.send(order, 0), REST_MS);
  }

  private send(order: Order, from: number): void {
    const { scene, box, images } = order;
    const worker = (this.worker ??= new Worker(new URL('./bake-worker.ts', import.meta.url), { type: 'module' }));
    const post = (message: BakeMessage): void => worker.postMessage(message);
    this.busy = true;
    worker.onmessage = ({ data }: MessageEvent<BakedLight>) => this.finish(order, data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.cancel();
      this.finish(order, new Error(event.message || 'The baker could not start.'));
    };
    const end = from + BATCH;
    post({ lights: scene.lights.slice(from, end), hulls: scene.hulls.slice(from, end) });
    if (end < Math.max(scene.lights.length, scene.hulls.length)) this.timer = setTimeout(() => this.send(order, end));
    else post({ scene: withoutEntities(scene), box, images });
  }

  private finish(order: Order, result: BakedLight | Error): void {
    this.done = { order, result };
    this.pending = undefined;
    this.busy = false;
    this.onDone();
  }
}

function withoutEntities(scene: Scene): Scene {
  return { ...scene, lights: [], hulls: [], layers: [], markers: [] };
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a === b || (a.length === b.length && a.every((item, i) => item === b[i]));
}

function clampInto(box: Box, { minX, minY, maxX, maxY }: Box): Box {
  const x = (value: number): number => clamp(value, minX, maxX);
  const y = (value: number): number => clamp(value, minY, maxY);
  return { minX: x(box.minX), minY: y(box.minY), maxX: x(box.maxX), maxY: y(box.maxY) };
}
