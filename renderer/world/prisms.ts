// Hulls that have a height, and the level floor of a scene with no terrain.
import type { Buffer, DrawConfig, Regl } from 'regl';
import depthFrag from '../../shaders/world-depth.frag?raw';
import prismFrag from '../../shaders/world-prism.frag?raw';
import prismVert from '../../shaders/world-prism.vert?raw';
import { boxAround, grow, overlaps, type Box, type Point } from '../../shared/geometry/box';
import { createMemo, memoised } from '../../shared/scene/memo';
import type { Hull } from '../../shared/scene/schema';
import { castsSunShadow, prismOf, type Prism } from '../../shared/world/prisms';
import { worldProgram } from './program';
import type { WorldContext } from './standing';
import { sunlightConfig, type SunlightProps } from './sunlight';

/** Metres. Hulls are gathered in steps of this, so that a pan seldom changes the set. */
const STEP = 32;
/** The longest shadow of a hull, in metres. */
const LONGEST = 4096;

interface Triangles {
  readonly position: Buffer;
  readonly count: number;
}

/** The hulls around one view. It is the same object while they are the same. */
export interface Prisms {
  /** The tops come first, from the lowest, so that the highest is what shows from above. */
  readonly all: Triangles;
  readonly tops: Triangles;
  /** The most that one rises above its ground, in metres. */
  readonly tallest: number;
}

export interface PrismPasses {
  /** Those in `ground`, or near enough to shade it under a sun whose shadows are `stretch` times their height. */
  gather(view: WorldContext, ground: Box, relief: number, stretch: number): Prisms;
  floor(ground: Box, origin: Point): Triangles;
  readonly cast: (triangles: Triangles) => void;
  readonly lit: (triangles: Triangles) => void;
  readonly sunlight: (triangles: Triangles & SunlightProps) => void;
}

const boundsOf = memoised(({ points }: Hull) => boxAround(points));

function upload(buffer: Buffer, lists: readonly ArrayLike<number>[], origin: Point): Triangles {
  const data = new Float32Array(
    Math.max(
      9,
      lists.reduce((sum, { length }) => sum + length, 0),
    ),
  );
  let end = 0;
  for (const list of lists) for (let i = 0; i < list.length; i++) data[end++] = list[i] - (origin[i % 3] ?? 0);
  buffer({ data, usage: 'dynamic' });
  return { position: buffer, count: end / 3 };
}

export function createPrismPasses(regl: Regl): PrismPasses {
  const [hullBuffer, floorBuffer] = [regl.buffer({ type: 'float' }), regl.buffer({ type: 'float' })];
  const tallHulls = createMemo<{ hulls: Hull[]; height: number }>();
  const shapes = createMemo<(hull: Hull) => Prism>();
  const nearHulls = createMemo<Hull[]>();
  const uploaded = createMemo<Prisms>();

  function pass(config: DrawConfig): (triangles: Triangles) => void {
    let draw: ((triangles: Triangles) => void) | undefined;
    return (triangles) => {
      if (triangles.count === 0) return;
      draw ??= regl({
        ...config,
        uniforms: { ...config.uniforms, waterLevel: -1e9 },
        attributes: { position: regl.prop<Triangles, 'position'>('position') },
        count: regl.prop<Triangles, 'count'>('count'),
      });
      draw(triangles);
    };
  }

  return {
    gather({ scene, assets, pixelsPerMetre, origin, heightAt }, ground, relief, stretch) {
      const tall = tallHulls([scene.hulls], () => {
        const hulls = scene.hulls.filter(castsSunShadow);
        return { hulls, height: hulls.reduce((most, { height = 0 }) => Math.max(most, height), 0) };
      });
      const tallest = tall.height / pixelsPerMetre;
      const { minX, minY, maxX, maxY } = grow(ground, Math.min(LONGEST, (tallest + relief) * stretch) + STEP);
      const [left, top, right, bottom] = [minX, minY, maxX, maxY].map(
        (at) => Math.round(at / STEP) * STEP * pixelsPerMetre,
      );
      const area = { minX: left, minY: top, maxX: right, maxY: bottom };
      const near = nearHulls([tall, left, top, right, bottom], () =>
        tall.hulls.filter((hull) => overlaps(boundsOf(hull), area)),
      );
      const shapeOf = shapes([scene.terrain, assets.heightmap], () =>
        memoised((hull: Hull) => prismOf(hull, pixelsPerMetre, scene.terrain && heightAt)),
      );
      return uploaded([shapeOf, tallest, ...origin, ...near], () => {
        const prisms = near.map((hull) => shapeOf(hull));
        const tops = prisms
          .map(({ top }) => top)
          .filter(({ length }) => length > 0)
          .sort((a, b) => a[2] - b[2]);
        const all = upload(hullBuffer, [...tops, ...prisms.map(({ walls }) => walls)], origin);
        return { all, tops: { ...all, count: tops.reduce((sum, { length }) => sum + length / 3, 0) }, tallest };
      });
    },
    floor: ({ minX, minY, maxX, maxY }, origin) =>
      upload(
        floorBuffer,
        [[minX, minY, 0, maxX, minY, 0, maxX, maxY, 0, minX, minY, 0, maxX, maxY, 0, minX, maxY, 0]],
        origin,
      ),
    cast: pass(worldProgram(prismVert, depthFrag, { CAST: true })),
    lit: pass(worldProgram(prismVert, prismFrag)),
    sunlight: pass(sunlightConfig(prismVert)),
  };
}
