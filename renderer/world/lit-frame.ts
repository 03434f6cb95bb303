// What the outdoors changes in the 2D lighting: the ambient light, lamps that are out by day, and more things that shade lamps.
import { SUN_GROUP } from '../../shared/bake/manifest';
import { grow, overlaps, owns, type Box } from '../../shared/geometry/box';
import { toHex, type Rgb } from '../../shared/scene/color';
import { createMemo } from '../../shared/scene/memo';
import type { Scene } from '../../shared/scene/schema';
import { pageBox, type Page } from '../../shared/world/page';
import { scaleOf } from '../../shared/world/projection';
import { propHulls } from '../../shared/world/props';
import { darknessAt, dimmedByDay, hourAt } from '../../shared/world/sun';
import { withTrunkHulls } from '../../shared/world/tree-hulls';
import type { Frame } from '../engine/frame';

/** Metres. Trunks are gathered in steps of this, so that a pan seldom changes the set. */
const STEP = 16;
/** Metres. A trunk further than this from the view shades nothing in it. */
const REACH = 128;

/** `region` is in metres, and undefined where trunks are too small to see. */
export type LitFrame = (
  frame: Frame,
  ambient: Rgb | undefined,
  region: Box | undefined,
  pagesIn: (box: Box) => readonly Page[],
) => Frame;

/** Each part keeps its identity while it is the same, so the engine relights only what changed. */
export function createLitFrame(): LitFrame {
  const withProps = createMemo<Scene['hulls']>();
  const withTrunks = createMemo<Scene['hulls']>();
  const dimmed = createMemo<Scene['groups']>();
  const widest = createMemo<number>();
  const withoutSun = createMemo<Frame['baked']>();

  function hullsOf(scene: Scene, region: Box | undefined, pagesIn: (box: Box) => readonly Page[]): Scene['hulls'] {
    const { props, lights, terrain } = scene;
    const { pixelsPerMetre } = scaleOf(scene);
    const hulls = withProps([scene.hulls, props, pixelsPerMetre], () =>
      props.length > 0 ? scene.hulls.concat(propHulls(scene)) : scene.hulls,
    );
    if (!region || !terrain || lights.length === 0) return hulls;
    const radius = widest([lights], () => lights.reduce((most, light) => Math.max(most, light.radius), 0));
    const pages = pagesIn(grow(region, Math.min(REACH, STEP + radius / pixelsPerMetre)));
    const around = grow(region, STEP);
    const sides = [around.minX, around.minY, around.maxX, around.maxY].map(
      (at) => Math.round(at / STEP) * STEP * pixelsPerMetre,
    );
    const [minX, minY, maxX, maxY] = sides;
    const treesIn = (box: Box): Page['trees'] =>
      pages
        .flatMap((page) => (overlaps(pageBox(page), box) ? page.trees : []))
        .filter(({ position }) => owns(box, position));
    return withTrunks(
      [hulls, lights, ...sides, ...pages],
      () => withTrunkHulls({ ...scene, hulls }, { minX, minY, maxX, maxY }, treesIn).hulls,
    );
  }

  return (frame, ambient, region, pagesIn) => {
    const { scene, baked } = frame;
    const lighting = ambient ? { ...scene.lighting, ambient: toHex(ambient) } : scene.lighting;
    const darkness = darknessAt(scene.sun && hourAt(scene.sun, frame.time ?? 0));
    const groups = dimmed([scene.groups, darkness], () => dimmedByDay(scene.groups, darkness));
    return {
      ...frame,
      scene: { ...scene, lighting, groups, hulls: hullsOf(scene, region, pagesIn) },
      baked: withoutSun([baked, !scene.sun], () =>
        baked && scene.sun ? { ...baked, pages: baked.pages.filter(({ group }) => group !== SUN_GROUP) } : baked,
      ),
    };
  };
}
