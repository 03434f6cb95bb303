// The rules of the game, apart from its page: walking, doors, and what the camera shows.
import type { Point } from '../../shared/geometry/box';
import { distanceToOutline, encloses } from '../../shared/geometry/polygon';
import { clamp } from '../../shared/geometry/scalar';
import type { GameSprite, Hull, Level, Scene } from '../runtime';
import { createPlayer } from './player';
import { PLAYER_RADIUS, Walls } from './walls';

/** Heights of the game's camera walked in a second, so that the pace suits art of any scale. */
const PACE = 0.28;
/** How far from a door it can be used, in world units. */
const ARM = 32;
/** The camera shows at least this many world units past the player. */
const MARGIN = 24;

export interface Game {
  readonly position: Point;
  /** The door that `useDoor` would swing. */
  readonly door: Hull | undefined;
  /** Walks for some seconds, and returns the sprites to draw. */
  step(heading: Point, seconds: number): GameSprite[];
  useDoor(): void;
}

/** The types of marker to start at, best first. Maps have their own words for it. */
const SPAWN_TYPES = [/^spawn$/i, /^(player|hero)?[ _-]?(start|spawn)$/i, /^(player|hero)$/i];

/** Starts at a spawn marker, or else near `fallback`. */
export async function createGame(level: Level, fallback: Point): Promise<Game> {
  const [marker] = SPAWN_TYPES.flatMap((word) =>
    level.scene.markers.filter(({ type, name }) => word.test(type || name)),
  );
  const [width, height] = marker?.size ?? [0, 0];
  const spawn: Point | undefined = marker && [marker.position[0] + width / 2, marker.position[1] + height / 2];
  const player = await createPlayer(level, spawn);
  const walls = new Walls();
  const doors = new Map(
    level.scene.hulls.filter(({ door, enabled }) => door && enabled).map((hull) => [hull.id, hull]),
  );
  const opacities = new Map(
    level.scene.layers.flatMap(({ sprites }) => sprites.map(({ id, opacity }) => [id, opacity])),
  );

  /** The art that a door is attached to shows only while it is closed. */
  function showDoor({ attachedTo, door }: Hull): void {
    if (attachedTo === undefined) return;
    const opacity = opacities.get(attachedTo);
    if (opacity !== undefined) level.setSprite(attachedTo, { opacity: door === 'open' ? 0 : opacity });
  }

  doors.forEach(showDoor);
  walls.sync(level.scene.hulls);
  let position = walls.placeNear(spawn ?? fallback, level.scene.hulls);
  let facesLeft = false;

  return {
    get position() {
      return position;
    },
    get door() {
      return doorNear(doors.values(), position);
    },
    step(heading, seconds) {
      const way = PACE * level.scene.gameCamera[1] * seconds;
      position = walls.walk(position, [heading[0] * way, heading[1] * way]);
      if (heading[0] !== 0) facesLeft = heading[0] < 0;
      return player(position, facesLeft);
    },
    useDoor() {
      const hull = doorNear(doors.values(), position);
      if (!hull) return;
      const swung = { ...hull, door: hull.door === 'open' ? 'closed' : 'open' } as const;
      doors.set(hull.id, swung);
      level.setDoor(hull.id, swung.door);
      showDoor(swung);
      walls.sync(level.scene.hulls);
    },
  };
}

/** The nearest door within reach, leaving out any that would close on the player. */
function doorNear(doors: Iterable<Hull>, at: Point): Hull | undefined {
  let [nearest, least]: [Hull | undefined, number] = [undefined, ARM];
  for (const hull of doors) {
    const away = distanceToOutline(at, hull.points, !hull.open);
    if (away >= least) continue;
    const inTheWay = away < PLAYER_RADIUS || (hull.solid && !hull.open && encloses([hull.points], at));
    if (hull.door === 'closed' || !inTheWay) [nearest, least] = [hull, away];
  }
  return nearest;
}

/** The top-left corner of the game's camera: centred on a point, but kept within the scene if that is large enough. */
export function viewCorner({ origin, size, gameCamera }: Scene, at: Point): Point {
  const [x, y] = [0, 1].map((axis) => {
    const slack = size[axis] - gameCamera[axis];
    const along = at[axis] - origin[axis];
    const wanted = along - gameCamera[axis] / 2;
    // Whoever walks out of the scene takes the camera along.
    const outside = Math.min(0, along - MARGIN) + Math.max(0, along - size[axis] + MARGIN);
    return origin[axis] + (slack < 0 ? slack / 2 : clamp(wanted, 0, slack)) + outside;
  });
  return [x, y];
}
