import type { Framebuffer2D, Regl } from 'regl';
import blurAcrossFrag from '../../shaders/blur-across.frag?raw';
import blurDownFrag from '../../shaders/blur-down.frag?raw';
import type { Point } from '../../shared/geometry/box';
import { LightField } from '../../shared/lighting/field';
import { createBlurPass } from './blur';
import type { BlurProps } from './blur';
import { planCoverage } from './coverage';
import type { Coverage } from './coverage';
import { DRAFT_LIGHTS } from './draft';
import type { Frame } from './frame';
import { createTarget } from './gpu';
import { createOcclusionPass } from './occlusion';
import { ReachMap } from './reach';
import { contains, expand, intersect, subtract, tilesOver, wholeRect } from './rect';
import type { Rect } from './rect';
import { createScrollPass } from './scroll';

/** A draft is replaced by exact light in squares of this many texels. */
const TILE = 64;
/** A frame starts no further tile after this many milliseconds. */
const REFINE_MS = 12;

export interface Lightmap extends BlurProps {
  /** False while part of it is a draft. */
  readonly finished: boolean;
}

/** Returns the function that brings the lightmap up to date for a frame, redrawing as little as it can. */
export function createLightmapPasses(regl: Regl): (frame: Frame, size: Point) => Lightmap {
  // These keep their contents from frame to frame.
  const sharp = createTarget(regl, 'half float', 'nearest');
  const halfBlurred = createTarget(regl, 'half float', 'nearest');
  const blurred = createTarget(regl, 'half float', 'linear');
  const reach = new ReachMap(regl);
  const field = new LightField();
  const drafted = new Map<string, Rect>();
  let previous: Coverage | undefined;
  let lastView = '';

  const occlusion = createOcclusionPass(regl, sharp);
  const scrollSharp = createScrollPass(regl, sharp, halfBlurred);
  const blurAcross = createBlurPass(regl, blurAcrossFrag, halfBlurred);
  const blurDown = createBlurPass(regl, blurDownFrag, blurred);

  return (frame, size) => {
    const coverage = planCoverage(previous, frame, size, field.sync(frame.scene), regl.limits.maxTextureSize);
    previous = coverage;
    const { grid, weights, aligned, dirtyReach, dirtyLight, scroll } = coverage;
    const { progressive = false } = frame;
    const whole = wholeRect(grid);
    const shared = { coverage, reach: reach.texture, maxLuminosity: frame.scene.lighting.maxLuminosity };

    function blur(rect: Rect): void {
      blurAcross({ ...shared, light: sharp, rect });
      if (!aligned) blurDown({ ...shared, light: halfBlurred, rect });
    }

    function markDraft(tile: Rect): void {
      drafted.set(`${tile.x},${tile.y}`, tile);
    }

    function drawLight(rect: Rect, allowed: number): void {
      if (occlusion(field, grid, rect, allowed)) tilesOver(rect, TILE).forEach(markDraft);
    }

    function scrollBy([x, y]: Point): void {
      scrollSharp([x, y], [grid.width, grid.height]);
      const moved = (rect: Rect): Rect => ({ ...rect, x: rect.x - x, y: rect.y - y });
      const tiles = [...drafted.values()].map(moved);
      drafted.clear();
      tiles.filter((tile) => intersect(tile, whole)).forEach(markDraft);
      // A strip is drafted if a whole view as crowded would be.
      for (const strip of subtract(whole, moved(whole))) {
        drawLight(strip, (DRAFT_LIGHTS * strip.width * strip.height) / (whole.width * whole.height));
      }
      blur(whole);
    }

    function refine(deadline: number): void {
      for (const [key, tile] of drafted) {
        drafted.delete(key);
        occlusion(field, grid, tile, Infinity);
        blur(intersect(expand(tile, weights.length), whole) ?? tile);
        if (performance.now() > deadline) return;
      }
    }

    for (const target of [sharp, halfBlurred, blurred]) target.resize(grid.width, grid.height);
    if (dirtyReach) reach.refill(field, grid, dirtyReach, weights.length - 1);
    if (scroll) scrollBy(scroll);
    if (dirtyLight) {
      if (contains(dirtyLight, whole)) drafted.clear();
      drawLight(dirtyLight, progressive ? DRAFT_LIGHTS : Infinity);
      blur(dirtyLight);
    }
    const view = Object.values(frame.camera).join();
    // A frame that had an edit or a move to draw is not slowed further.
    if (!progressive) refine(Infinity);
    else if (!dirtyLight && view === lastView) refine(performance.now() + REFINE_MS);
    lastView = view;

    const light: Framebuffer2D = aligned ? halfBlurred : blurred;
    return { ...shared, light, finished: drafted.size === 0 };
  };
}
