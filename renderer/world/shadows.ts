import type { Regl } from 'regl';
import { grow, type Point } from '../../shared/geometry/box';
import { createChangeCheck } from '../../shared/scene/memo';
import type { Bindings, BoundShadow, Shadows } from './bindings';
import type { Axes } from './cameras';
import { reaches, steepestOf } from './relief';
import { casterBox, fitShadow, shadowMatrices, showsInMap, type ShadowFit, type Volume } from './shadow-fit';
import { ShadowMap } from './shadow-map';
import type { Setting, Stage } from './stage';

/** Metres. How far off a hill, and a tree or a prop, can be and still cast. */
const [HILL_REACH, THING_REACH] = [512, 192];
/** A hill counts as able to rise this many metres over the highest ground in view, before it is known. */
const HILL_RISE = 160;

/** Draws a map that shades a volume, with texels of `detail` metres, if the last one no longer serves. */
export type ShadowPass = (
  setting: Setting,
  sun: Axes,
  shaded: Volume,
  detail: number,
) => { readonly map: BoundShadow; readonly moving: Shadows['moving']; readonly redrawn: boolean };

/** With `withMoving`, birds get a map of their own, so that they redraw nothing else. */
export function createShadowPass(regl: Regl, stage: Stage, withMoving: boolean): ShadowPass {
  const still = new ShadowMap(regl);
  const moving = new ShadowMap(regl);
  const passesOf = (kind: string): Stage['standing'] => stage.standing.filter((pass) => pass.kind === kind);
  const hasMoved = createChangeCheck();
  let last: ShadowFit | undefined;

  return ({ view, daylight, prisms, largest, revisions }, sun, shaded, detail) => {
    const { scene, assets, images, pixelsPerMetre } = view;
    // Tied to the scene and not to where the camera began, so that a level has the same shadows wherever it lies.
    const start: Point = [scene.origin[0] / pixelsPerMetre, scene.origin[1] / pixelsPerMetre];
    if (hasMoved(start)) last = undefined;
    const fit = (last = fitShadow(last, sun, shaded, detail, start));
    const { toMap, toClip } = shadowMatrices(fit, view.origin);
    const land = casterBox(fit, fit.holds.high + HILL_RISE, HILL_REACH);
    const shows = showsInMap(fit);
    const hills = view.pagesIn(land).filter((page) => reaches(shows, page));
    const top = Math.max(fit.holds.high, ...hills.map(({ highest }) => highest)) + largest.height;
    const casters = { ...view, shows, box: grow(casterBox(fit, top, THING_REACH), largest.radius) };
    const bindings: Bindings = { view, daylight, lens: { toClip, sight: 0 }, flatten: false };
    const cast = (kind: string): void => passesOf(kind).forEach((pass) => pass.cast?.(casters));

    const things = [scene.props, assets.models, images, ...revisions, ...view.pagesIn(casters.box)];
    const redrawn = still.update(fit.size, [fit, prisms, ...hills, ...things], () =>
      stage.bind(bindings, () => {
        // A ray towards the sun can enter the ground only where that is steeper than the ray.
        const rise = -sun.forward[2] / sun.up[2];
        stage.groundCast.draw(
          casters,
          hills.filter((page) => steepestOf(page) > rise),
          land,
        );
        stage.prisms.cast(prisms.all);
        cast('still');
      }),
    );
    const map = { depths: still.depths, toMap, size: fit.size };
    if (!withMoving || !scene.terrain || passesOf('moving').length === 0) return { map, moving: undefined, redrawn };
    const inputs = [fit, view.time, scene.terrain, ...view.focus];
    const flown = moving.update(fit.size, inputs, () => stage.bind(bindings, () => cast('moving')));
    return { map, moving: moving.depths, redrawn: redrawn || flown };
  };
}
