import type { Framebuffer2D, Regl } from 'regl';
import blurAcrossFrag from '../../shaders/blur-across.frag?raw';
import blurDownFrag from '../../shaders/blur-down.frag?raw';
import type { Point } from '../../shared/geometry/box';
import { LightField } from '../../shared/lighting/field';
import { gridBox } from '../../shared/lighting/grid';
import { createAmbientPass } from './ambient';
import { createBakedPagePass, createBakedSumPass } from './baked-pages';
import { createBlurPass, UNCLAMPED, type BlurProps } from './blur';
import { planCoverage, type Coverage } from './coverage';
import { DRAFT_LIGHTS, planDraft } from './draft';
import type { Frame } from './frame';
import { createPreciseTarget, createRectScope, createTarget } from './gpu';
import { createLightSync } from './light-sync';
import { findLitTiles, litInEither, type LitTiles } from './lit-tiles';
import { createLightPainter } from './occlusion';
import { ReachMap } from './reach';
import { contains, expand, intersect, subgrid, subtract, tilesOver, wholeRect, type Rect } from './rect';
import { createRefundPass } from './refund';
import { createReliefPass, type Relief } from './relief';
import { createScrollPass } from './scroll';

/** A draft is replaced by exact light in squares of this many texels. */
const TILE = 64;
/** A frame starts no further tile after this many milliseconds. */
const REFINE_MS = 12;

/** `light` is blurred only horizontally if the coverage is aligned, and both ways if not. */
export interface Lightmap extends BlurProps {
  /** The lights that were drawn, as they are at the frame's time. */
  readonly field: LightField;
  /** The sum of the baked pages on the same grid, if the frame has a bake. */
  readonly baked: Framebuffer2D | undefined;
  /** The ambient light on the same grid, if the scene has zones. */
  readonly zones: Framebuffer2D | undefined;
  readonly relief: Relief | undefined;
  /** False while part of it is a draft. */
  readonly finished: boolean;
}

/** Returns the function that brings the lightmap up to date for a frame, redrawing as little as it can. */
export function createLightmapPasses(regl: Regl): (frame: Frame, size: Point, normals?: Framebuffer2D) => Lightmap {
  // These keep their contents from frame to frame.
  const quick = createTarget(regl, 'half float', 'nearest');
  const precise = createPreciseTarget(regl);
  const halfBlurred = createTarget(regl, 'half float', 'nearest');
  const blurred = createTarget(regl, 'half float', 'linear');
  const reach = new ReachMap(regl);
  const field = new LightField();
  const drafted = new Map<string, Rect>();
  let previous: Coverage | undefined;
  let tiles: LitTiles | undefined;
  let lastView = '';

  const sync = createLightSync(field);
  const within = createRectScope(regl);
  const paint = createLightPainter(regl, field);
  const scrollTarget = createScrollPass(regl, halfBlurred);
  const blurAcross = createBlurPass(regl, blurAcrossFrag, halfBlurred);
  const blurDown = createBlurPass(regl, blurDownFrag, blurred);
  const addPages = createBakedPagePass(regl);
  const refund = createRefundPass(regl, blurred, { field, paint, addPages });
  const sumPages = createBakedSumPass(regl, addPages);
  const ambient = createAmbientPass(regl);
  const relief = createReliefPass(regl, field, paint);

  return (frame, size, normals) => {
    const synced = sync(frame);
    const coverage = planCoverage(previous, frame, size, synced, regl.limits.maxTextureSize);
    previous = coverage;
    const { grid, weights, aligned, dirtyReach, dirtyLight, scroll } = coverage;
    const { progressive = false } = frame;
    const whole = wholeRect(grid);
    const [sharp, unused] = synced.hasWideSources ? [precise, quick] : [quick, precise];
    const maxLuminosity = synced.refunds ? UNCLAMPED : frame.scene.lighting.maxLuminosity;
    const shared = { coverage, reach: reach.texture, maxLuminosity };

    function blur(rect: Rect, parts?: readonly Rect[]): void {
      // regl leaves a command's target bound if it has nothing to draw.
      if (parts?.length === 0) return;
      blurAcross({ ...shared, light: sharp, rect, parts });
      if (!aligned) blurDown({ ...shared, light: halfBlurred, rect, parts });
      if (synced.refunds) refund(frame, shared, rect);
    }

    function markDraft(tile: Rect): void {
      drafted.set(`${tile.x},${tile.y}`, tile);
    }

    /** With more small lights than `allowed`, their shadows are left for later. */
    function drawLight(rect: Rect, allowed: number): void {
      const emitters = field.emittersIn(gridBox(subgrid(grid, rect)));
      const draft = planDraft(field, emitters, grid.texelSize, allowed);
      within(sharp, rect, () => {
        regl.clear({ color: [0, 0, 0, 0] });
        paint({ frame, grid, emitters, draft });
      });
      if (draft) tilesOver(rect, TILE).forEach(markDraft);
    }

    function scrollBy([x, y]: Point): void {
      scrollTarget(sharp, [x, y], [grid.width, grid.height]);
      const moved = (rect: Rect): Rect => ({ ...rect, x: rect.x - x, y: rect.y - y });
      const drafts = [...drafted.values()].map(moved);
      drafted.clear();
      drafts.filter((tile) => intersect(tile, whole)).forEach(markDraft);
      // A strip is drafted if a whole view as crowded would be.
      for (const strip of subtract(whole, moved(whole))) {
        drawLight(strip, (DRAFT_LIGHTS * strip.width * strip.height) / (whole.width * whole.height));
      }
      blur(whole);
    }

    function refine(deadline: number): void {
      for (const [key, tile] of drafted) {
        drafted.delete(key);
        drawLight(tile, Infinity);
        blur(intersect(expand(tile, weights.length), whole) ?? tile);
        if (performance.now() > deadline) return;
      }
    }

    unused.resize(1, 1);
    for (const target of [sharp, halfBlurred, blurred]) target.resize(grid.width, grid.height);
    if (dirtyReach) reach.refill(field, grid, dirtyReach, weights.length - 1);
    const tilesBefore = tiles;
    if (scroll || dirtyLight) tiles = findLitTiles(field, coverage);
    if (scroll) scrollBy(scroll);
    if (dirtyLight) {
      const isAfresh = contains(dirtyLight, whole);
      if (isAfresh) drafted.clear();
      drawLight(dirtyLight, progressive ? DRAFT_LIGHTS : Infinity);
      // A refund is added to the blur's result, which must then be written again wherever it may fall.
      const before = isAfresh || synced.refunds ? undefined : tilesBefore;
      blur(dirtyLight, before && tiles && litInEither(before, tiles));
    }
    const view = Object.values(frame.camera).join();
    // A frame that had an edit or a move to draw is not slowed further.
    if (!progressive) refine(Infinity);
    else if (!dirtyLight && view === lastView) refine(performance.now() + REFINE_MS);
    lastView = view;

    return {
      ...shared,
      field,
      light: aligned ? halfBlurred : blurred,
      baked: sumPages(frame, coverage),
      zones: ambient(frame.scene, grid),
      relief: normals && relief(frame, size, grid, normals),
      finished: drafted.size === 0,
    };
  };
}
