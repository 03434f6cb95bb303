// The light of a standing sprite is summed here, not read from the lightmap: its foot may lie off screen, and mostly
// lies in or behind its own hull.
import { boxNear, grow, type Box, type Point } from '../../shared/geometry/box';
import { lightsAt } from '../../shared/lighting/animation';
import { LightField, type Emitter } from '../../shared/lighting/field';
import { groupFactor } from '../../shared/lighting/groups';
import { passedShare } from '../../shared/lighting/probe';
import { cookiePoint, profileShare } from '../../shared/lighting/profile';
import type { Rgb } from '../../shared/scene/color';
import { createMemo, memoised } from '../../shared/scene/memo';
import type { Hull, Sprite } from '../../shared/scene/schema';
import type { Frame } from './frame';
import type { FootLight } from './sprites';
import type { Response } from './surface-quads';
import type { ImageTextures } from './textures';

/** Lower lights count as this steep, or the faces turned to them would be endlessly bright. */
const STEEPEST = 3;
/** In world units. The foot is this far above the bottom edge, so that it is clear of the ground that it stands on. */
const LIFT = 1;
/** In world units: how far a sprite's own hull may stick out of it, and how far before that hull a shadow is read. */
const MARGIN = { own: 2, before: 0.25 };

/** The way to a light, for each unit of its height. */
function lightSlope(x: number, y: number, height: number): Point {
  const run = Math.max(height, Math.hypot(x, y) / STEEPEST, 1e-9);
  return [x / run, y / run];
}

/** Returns the function that gives a frame's `FootLight`, which keeps its identity while the light is the same. */
export function createFootLights(textures: ImageTextures): (frame: Frame, live: LightField) => FootLight {
  /** Baked lights are missing from the field that is drawn live. */
  const everyLight = new LightField();
  const footLights = createMemo<FootLight>();
  /** A sprite's box lasts until the sprite changes, so only what comes into view or is lit anew is summed. */
  const memoOf = memoised((_: Box) => createMemo<Response>());

  function footLightOf(frame: Frame, live: LightField): FootLight {
    const { scene, time = 0, baked, images } = frame;
    const field = baked ? everyLight : live;
    let isSynced = !baked;
    return (sprite, box) => {
      if (!isSynced) field.sync({ lights: lightsAt(scene.lights, time), hulls: scene.hulls });
      isSynced = true;
      const foot: Point = [(box.minX + box.maxX) / 2, box.maxY - LIFT];
      const emitters = field
        .emittersIn(boxNear(foot))
        .filter((emitter) => profileShare(emitter, foot[0] - emitter.x, foot[1] - emitter.y) !== 0);
      const inputs = [scene.groups, images, ...emitters, ...emitters.map((emitter) => field.regions(emitter))];
      return memoOf(box)(inputs, () =>
        lightAtFoot(field, frame, textures, foot, emitters, ownEdges(field, sprite, box)),
      );
    };
  }

  return (frame, live) => {
    const { scene, time = 0, baked, images } = frame;
    return footLights([scene.lights, scene.hulls, scene.groups, time, baked, live, images], () =>
      footLightOf(frame, live),
    );
  };
}

function lightAtFoot(
  field: LightField,
  frame: Frame,
  textures: ImageTextures,
  foot: Point,
  emitters: readonly Emitter[],
  own: readonly number[],
): Response {
  /** For each group: red, green and blue of `x`, then of `y`, then of `z`. */
  const groups = new Map<string | undefined, number[]>();
  for (const emitter of emitters) {
    const [x, y] = [foot[0] - emitter.x, foot[1] - emitter.y];
    const share = profileShare(emitter, x, y);
    const along = clearShare(emitter, x, y, own);
    const visible = passedShare(field.regions(emitter), x * along, y * along);
    const cookie = cookieColor(emitter, x, y, frame.images, textures);
    const rgb = [emitter.red, emitter.green, emitter.blue].map((value, c) => value * share * visible[c] * cookie[c]);
    const sums = groups.get(emitter.group);
    const added = [...lightSlope(-x, -y, emitter.height), 1].flatMap((slope) => rgb.map((value) => value * slope));
    groups.set(emitter.group, sums?.map((sum, i) => sum + added[i]) ?? added);
  }
  const total = (axis: number, c: number): number =>
    [...groups].reduce(
      // Negative lights subtract within their group only.
      (sum, [name, sums]) =>
        sums[6 + c] > 0 ? sum + sums[3 * axis + c] * groupFactor(frame.scene.groups, name)[c] : sum,
      0,
    );
  const [x, y, z] = [0, 1, 2].map((axis): Rgb => [total(axis, 0), total(axis, 1), total(axis, 2)]);
  return { x, y, z };
}

/** The edges of the hulls that are attached to a sprite or lie within it. */
function ownEdges(field: LightField, { id }: Sprite, box: Box): number[] {
  const room = grow(box, MARGIN.own);
  function isOwn({ attachedTo, points }: Hull): boolean {
    if (attachedTo !== undefined) return attachedTo === id;
    return points.every(([x, y]) => x >= room.minX && x <= room.maxX && y >= room.minY && y <= room.maxY);
  }
  return field.occludersIn(room).flatMap(({ hull, edges }) => (isOwn(hull.source) ? Array.from(edges) : []));
}

/** How much of the way from a light to a point, which is relative to it, comes before the first of these edges. */
function clearShare(emitter: Emitter, x: number, y: number, edges: readonly number[]): number {
  const margin = MARGIN.before / Math.hypot(x, y);
  let clear = 1;
  for (let i = 0; i < edges.length; i += 4) {
    const [ax, ay] = [edges[i] - emitter.x, edges[i + 1] - emitter.y];
    const [dx, dy] = [edges[i + 2] - edges[i], edges[i + 3] - edges[i + 1]];
    const cross = x * dy - y * dx;
    const onRay = (ax * dy - ay * dx) / cross;
    const onEdge = (ax * y - ay * x) / cross;
    if (onRay > 0 && onEdge >= 0 && onEdge <= 1) clear = Math.min(clear, Math.max(onRay - margin, onRay / 2));
  }
  return clear;
}

function cookieColor(
  { profile, radius }: Emitter,
  x: number,
  y: number,
  images: Frame['images'],
  textures: ImageTextures,
): readonly number[] {
  const image = profile?.cookie === undefined ? undefined : images.get(profile.cookie);
  if (!image || profile?.cookie === undefined) return [1, 1, 1];
  const [u, v] = cookiePoint(profile, radius, x, y);
  const source = [Math.floor(u * image.width), Math.floor(v * image.height), 1, 1] as const;
  return textures.meanColor({ image: profile.cookie, source }, undefined);
}
