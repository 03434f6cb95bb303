// Who is walking: the level's own hero if it has one, or else a small figure with a torch.
import { boxAround, boxNear, overlaps, type Point } from '../../shared/geometry/box';
import { translate } from '../../shared/geometry/polygon';
import type { Sprite } from '../../shared/scene/schema';
import { spriteCorners } from '../../shared/scene/sprite';
import { splitByMode } from '../../shared/lighting/modes';
import type { GameSprite, Level } from '../runtime';

/** A sprite at the spawn point that is this many world units across, or more, is scenery. */
const LARGEST_HERO = 96;
const TORCH = 'gloam:torch';
const FIGURE = 'gloam:figure';
/** The figure's picture, in world units, and its pixels to each. */
const [FIGURE_SIZE, FIGURE_DETAIL] = [16, 4];

/** Puts the player at a place, turned to the left or not, and returns the sprites that the frame must add. */
export type Player = (at: Point, facesLeft: boolean) => GameSprite[];

export async function createPlayer(level: Level, spawn: Point | undefined): Promise<Player> {
  const hero = spawn && heroAt(level, spawn);
  const owned = ({ attachedTo }: { attachedTo?: string | undefined }): boolean => !!hero && attachedTo === hero.id;
  // Its own outline would stop it, and swallow the torch.
  for (const { id } of level.scene.hulls.filter(owned)) level.removeHull(id);
  const carried = splitByMode(level.scene).live.find(owned);
  const torch = carried?.id ?? TORCH;
  if (!carried) {
    const radius = level.scene.gameCamera[1] * 0.36;
    level.setLight(TORCH, {
      ...(level.scene.sun && { group: TORCH }),
      position: [0, 0],
      radius,
      color: '#ffc482',
      sourceRadius: 2,
      animation: { flicker: { amount: 0.14, speed: 7 } },
    });
    if (level.scene.sun) level.setGroup(TORCH, { afterDark: true });
  }
  if (!hero) await level.addImage(FIGURE, drawFigure());

  return (at, facesLeft) => {
    // At the feet, which walls keep clear: held out in a hand, it would pass into them.
    level.setLight(torch, { position: at });
    if (hero) {
      const position = translate(hero.position, [at[0] - spawn[0], at[1] - spawn[1]]);
      level.setSprite(hero.id, { position, flipX: hero.flipX !== facesLeft });
      return [];
    }
    const position = translate(at, [-FIGURE_SIZE / 2, -FIGURE_SIZE / 2]);
    return [{ image: FIGURE, position, scale: [1 / FIGURE_DETAIL, 1 / FIGURE_DETAIL], flipX: facesLeft }];
  };
}

/** The topmost small sprite that stands on the spawn point. */
function heroAt({ scene, images }: Level, spawn: Point): Sprite | undefined {
  return scene.layers
    .flatMap(({ visible, space, sprites }) => (visible && space === 'world' ? sprites : []))
    .findLast((sprite) => {
      const image = images.get(sprite.image);
      const box = boxAround(spriteCorners(sprite, image && [image.width, image.height]));
      return Math.max(box.maxX - box.minX, box.maxY - box.minY) < LARGEST_HERO && overlaps(box, boxNear(spawn));
    });
}

/** Seen from above: a cloak, a head, and a flame held out in front. */
function drawFigure(): HTMLCanvasElement {
  const side = FIGURE_SIZE * FIGURE_DETAIL;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  context.scale(FIGURE_DETAIL, FIGURE_DETAIL);
  const discs = [
    ['#14161f', 8, 8, 6.5],
    ['#3f62a8', 8, 8, 5.6],
    ['#d9a877', 8.6, 7.4, 3.2],
    ['#4a2c1c', 7.8, 7.2, 2.9],
    ['#ff8a2a', 13.4, 10.6, 2.4],
    ['#fff3c4', 13.4, 10.6, 1.3],
  ] as const;
  for (const [color, x, y, radius] of discs) {
    context.fillStyle = color;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
  return canvas;
}
