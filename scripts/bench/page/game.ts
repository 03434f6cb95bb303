// Runs in the browser: times a game's calls to the runtime, on the export that lies beside the page.
import { createRenderer, loadLevel, type GameSprite } from '../../../renderer/runtime';
import { median } from '../median';
import type { Timings } from '../trial';
import { skimDraws } from './gl-meter';
import { HEIGHT, WIDTH } from './motions';

const FRAMES = 41;
const READINGS = 100;

/** The game has `crowd` sprites, and a tenth as many lights and moving hulls, all in view. */
export async function play(crowd: number): Promise<Timings> {
  const start = performance.now();
  const level = await loadLevel('.');
  await level.loadArea({ x: 0, y: 0, width: WIDTH, height: HEIGHT });
  const times: Timings = { load: performance.now() - start };

  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const renderer = createRenderer(canvas);
  const gl = canvas.getContext('webgl');
  if (!gl) throw new Error('The browser has no WebGL.');
  skimDraws(gl);
  const [image] = level.images.keys();
  const places = (count: number, frame: number): [number, number][] =>
    Array.from({ length: count }, (_, i) => [(i * 97 + frame) % WIDTH, (i * 61) % HEIGHT]);
  const draw = (frame: number, x = 0, sprites: GameSprite[] = []): boolean =>
    level.draw(renderer, { camera: { x, y: 0, zoom: 1 }, time: frame / 60, sprites });

  async function time(name: string, step: (frame: number) => unknown): Promise<void> {
    const taken: number[] = [];
    for (let frame = 0; frame < FRAMES; frame++) {
      const before = performance.now();
      step(frame);
      taken.push(performance.now() - before);
      gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      await new Promise((resolve) => setTimeout(resolve));
    }
    times[name] = median(taken);
  }

  await time('scrolling frame', (frame) => draw(frame, 4 * frame));
  await time('frame with sprites', (frame) =>
    draw(
      frame,
      0,
      places(crowd, frame).map((position) => ({ image, position, layer: 'layer-1' })),
    ),
  );
  await time('frame with a group dimmed', (frame) => {
    level.setGroup('windows', { power: frame / FRAMES });
    draw(frame);
  });
  await time('frame with lights moved', (frame) => {
    places(crowd / 10, frame).forEach((position, i) => level.setLight(`torch-${i}`, { position, radius: 80 }));
    draw(frame);
  });
  await time('frame with hulls moved', (frame) => {
    places(crowd / 10, frame).forEach(([x, y], i) =>
      level.setHull(`guard-${i}`, {
        points: [
          [x + 9, y],
          [x + 15, y + 6],
          [x + 9, y + 12],
        ],
      }),
    );
    draw(frame);
  });
  await time(`${READINGS} readings of light`, (frame) => places(READINGS, frame).map(([x, y]) => level.lightAt(x, y)));
  if (gl.getError() !== gl.NO_ERROR) throw new Error('WebGL failed, so the times mean nothing.');
  return times;
}
