// Runs in the browser: measures the outdoor world. Each function but `travelTo` wants a fresh page.
import { createRenderer } from '../../../renderer/runtime';
import { world } from '../../../renderer/world';
import { createPerspective } from '../../../renderer/world/perspective';
import { parseScene } from '../../../shared/scene/parse';
import type { Scene } from '../../../shared/scene/schema';
import { createLand } from '../../../shared/world/land';
import type { Crowd } from '../world-trial';
import { meterGl, skimDraws, type DrawCall } from './gl-meter';
import { HEIGHT, WIDTH } from './motions';
import { stamp, workersIdle } from './worker-meter';

const SEED = 7;
const PIXELS_A_METRE = 32;
const NO_IMAGES = new Map<string, ImageBitmap>();
/** Less than a page, so that the journey makes every page on its way. */
const STRIDE = 80;
/** Half a metre a frame is 108 km/h. */
const [STREAM_FRAMES, STREAM_STEP] = [800, 0.5];
const CROWD_FRAMES = 31;
/** Two triangles. */
const BIRD_INDICES = 6;
/** In bytes: more than rounding. */
const VISIBLE = 8;

const sceneWith = (terrain: object): Scene =>
  parseScene(
    JSON.stringify({ version: 1, size: [WIDTH, HEIGHT], sun: { time: 10 }, terrain: { seed: SEED, ...terrain } }),
  );

const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

function openCanvas(width: number, height: number, pixels: 'drawn' | 'skimmed') {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Error('The browser has no WebGL.');
  if (pixels === 'skimmed') skimDraws(gl);
  function read(x = 0, across = 1, down = 1): Uint8Array {
    const pixels = new Uint8Array(4 * across * down);
    gl?.readPixels(x, 0, across, down, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    if (gl?.getError() !== 0) throw new Error('WebGL failed, so the figures mean nothing.');
    return pixels;
  }
  /** Draws, and gives the GPU and waiting messages their turn. */
  async function frame(draw: () => unknown): Promise<void> {
    stamp('start');
    draw();
    stamp('stop');
    read();
    await pause();
    stamp('frame');
  }
  /** The book orders page after page by itself, so no frames are drawn while workers are busy. */
  async function settle(draw: () => boolean): Promise<void> {
    while (!draw()) await workersIdle();
    read();
    stamp('frame');
  }
  return { canvas, gl, read, frame, settle };
}

function openMap(width: number, height: number, pixels: 'drawn' | 'skimmed', terrain: object = {}) {
  const opened = openCanvas(width, height, pixels);
  const meter = meterGl(opened.gl);
  const renderer = createRenderer(opened.canvas, { world });
  const still = { scene: sceneWith(terrain), images: NO_IMAGES, view: 'lit', progressive: true } as const;
  const drawAt = (metres: number, time: number): boolean =>
    renderer.draw({ ...still, time, camera: { x: metres * PIXELS_A_METRE, y: 0, zoom: 1 } });
  return { ...opened, meter, drawAt };
}

let journey: (ReturnType<typeof openMap> & { metres: number }) | undefined;

/** The canvas is small, since the pages that are made and freed do not depend on it, and a software GPU's time does. */
export async function travelTo(metres: number): Promise<number> {
  const trip = (journey ??= { ...openMap(WIDTH / 4, HEIGHT / 4, 'skimmed'), metres: 0 });
  for (; trip.metres < metres; trip.metres += STRIDE) {
    await trip.settle(() => trip.drawAt(trip.metres, trip.metres / STRIDE));
    trip.meter.takeCalls();
  }
  return trip.meter.bytes();
}

export async function stream(): Promise<void> {
  const { frame, settle, drawAt } = openMap(WIDTH, HEIGHT, 'skimmed');
  await settle(() => drawAt(0, 0));
  for (let i = 1; i <= STREAM_FRAMES; i++) await frame(() => drawAt(i * STREAM_STEP, i / 60));
}

function census(calls: readonly DrawCall[]): Pick<Crowd, 'trees' | 'blades' | 'birds'> {
  const counts = { trees: 0, blades: 0, birds: 0 };
  for (const { vertices, instances, indexed } of calls.filter(({ onScreen }) => onScreen)) {
    if (!indexed) counts.blades += (instances * vertices) / 3;
    else counts[vertices === BIRD_INDICES ? 'birds' : 'trees'] += instances;
  }
  return counts;
}

/** A walk at eye height through a level wood of every species. */
export async function crowd(): Promise<Crowd> {
  const { canvas, gl, frame, settle } = openCanvas(WIDTH, HEIGHT, 'skimmed');
  const meter = meterGl(gl);
  const perspective = createPerspective(canvas);
  const species = ['oak', 'birch', 'pine', 'maple', 'willow', 'bush'];
  const scatter = species.map((name) => ({ species: name, density: 50, cover: 1 }));
  const scene = sceneWith({ hills: 1, ridges: 0, waterLevel: -10, birds: 500, scatter });
  const land = scene.terrain && createLand(scene.terrain);
  function draw(step: number): boolean {
    const x = step / 20;
    const eye = { position: [x, 0, (land?.heightAt(x, 0) ?? 0) + 1.7], yaw: 10, pitch: 0, fieldOfView: 55 } as const;
    return perspective.draw({ scene, images: NO_IMAGES, time: step / 60, progressive: true, eye });
  }
  await settle(() => draw(0));
  meter.takeCalls();
  const frames = [];
  for (let step = 1; step <= CROWD_FRAMES; step++) {
    await frame(() => draw(step));
    const calls = meter.takeCalls();
    frames.push({ drawCalls: calls.length, ...census(calls) });
  }
  return {
    trees: Math.min(...frames.map(({ trees }) => trees)),
    blades: Math.min(...frames.map(({ blades }) => blades)),
    birds: Math.min(...frames.map(({ birds }) => birds)),
    drawCalls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
  };
}

/** Positions that were narrowed too soon would round differently for the two cameras. */
export async function drift(metres: number): Promise<number> {
  const [shift, rim] = [37, 4];
  const { read, settle, drawAt } = openMap(WIDTH, HEIGHT, 'drawn', { waterLevel: -100, birds: 0 });
  const pictures: Uint8Array[] = [];
  for (const pixels of [0, shift]) {
    await settle(() => drawAt(metres + pixels / PIXELS_A_METRE, 0));
    drawAt(metres + pixels / PIXELS_A_METRE, 0);
    pictures.push(read(shift - pixels + rim, WIDTH - shift - 2 * rim, HEIGHT));
  }
  const [first, second] = pictures;
  return first.filter((byte, i) => Math.abs(byte - second[i]) > VISIBLE).length / (0.75 * first.length);
}
