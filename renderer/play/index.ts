// `gloam/play`: walk through a level with a torch. The example and the editor's Play button both run this.
import type { Point } from '../../shared/geometry/box';
import { createRenderer, type Level } from '../runtime';
import { listenToPlayer } from './controls';
import { createGame, viewCorner } from './game';

/** After a pause, as in a hidden tab, the player moves no further than in this many seconds. */
const LONGEST_STEP = 0.25;

const HINT_STYLE = `position: absolute; bottom: 20px; left: 50%; translate: -50%; padding: 6px 14px; border-radius: 16px;
  background: rgb(0 0 0 / 70%); color: #f3ead9; white-space: nowrap; pointer-events: none`;

export interface PlayOptions {
  /** Where to start if the level has no marker of type `spawn`; its middle by default. */
  readonly start?: Point;
  /** Ends the game, and empties the element. */
  readonly signal?: AbortSignal;
}

/** Runs the game in a positioned element, which takes the keyboard. It changes the level's lights, doors and sprites. */
export async function play(element: HTMLElement, level: Level, options: PlayOptions = {}): Promise<void> {
  const { origin, size, gameCamera } = level.scene;
  const { start = [origin[0] + size[0] / 2, origin[1] + size[1] / 2], signal = new AbortController().signal } = options;
  const game = await createGame(level, start);
  const [x, y] = viewCorner(level.scene, game.position);
  await level.loadArea({ x, y, width: gameCamera[0], height: gameCamera[1] });
  if (signal.aborted) return;

  const canvas = document.createElement('canvas');
  canvas.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain';
  const renderer = createRenderer(canvas, { world: level.world });
  const hint = Object.assign(document.createElement('div'), { role: 'status' });
  hint.style.cssText = HINT_STYLE;
  element.append(canvas, hint);
  element.tabIndex = 0;
  element.focus();
  const heading = listenToPlayer(element, () => game.useDoor(), signal);

  let first: number | undefined;
  let time = 0;
  let hasWalked = false;
  let frame = requestAnimationFrame(function tick(now) {
    const before = time;
    time = (now - (first ??= now)) / 1000;
    const way = heading();
    const sprites = game.step(way, Math.min(LONGEST_STEP, time - before));
    hasWalked ||= way[0] !== 0 || way[1] !== 0;

    const fit = Math.min(element.clientWidth / gameCamera[0], element.clientHeight / gameCamera[1]);
    const [width, height] = gameCamera.map((side) => Math.max(1, Math.round(side * fit * devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const zoom = width / gameCamera[0];
    // On whole pixels, or pixel art would shimmer as it scrolls.
    const [x, y] = viewCorner(level.scene, game.position).map((value) => Math.round(value * zoom) / zoom);
    level.draw(renderer, { camera: { x, y, zoom }, time, sprites, screenScale: zoom, reveal: game.position });

    const { door } = game;
    const doorHint = door && `E ${door.door === 'open' ? 'closes' : 'opens'} the door`;
    const text = doorHint ?? (hasWalked ? '' : 'Walk with the arrow keys or WASD');
    if (hint.textContent !== text) Object.assign(hint, { textContent: text, hidden: !text });
    frame = requestAnimationFrame(tick);
  });

  signal.addEventListener('abort', () => {
    cancelAnimationFrame(frame);
    renderer.destroy();
    canvas.remove();
    hint.remove();
  });
}
