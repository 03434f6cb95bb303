// What the flat view and the 3D one share: the pages, the sun, and the passes that draw things.
import type { Regl } from 'regl';
import { SUN_GROUP } from '../../shared/bake/manifest';
import { boxNear, grow, overlaps, type Box } from '../../shared/geometry/box';
import { groupFactor } from '../../shared/lighting/groups';
import { createMemo } from '../../shared/scene/memo';
import type { Scene } from '../../shared/scene/schema';
import { pageBox, type Page } from '../../shared/world/page';
import { scaleOf, sunAxes } from '../../shared/world/projection';
import { hourAt, sunlight } from '../../shared/world/sun';
import type { Frame, WorldAssets } from '../engine/frame';
import { createBindingScope, type Daylight } from './bindings';
import type { Axes, Lens, Stature } from './cameras';
import { PLAIN_MATERIALS } from './default-materials';
import { createGroundPasses } from './ground';
import { createGroundCast, type GroundCast } from './ground-cast';
import { createLitFrame } from './lit-frame';
import type { Materials } from './materials';
import { createStandingPasses } from './mesh-passes';
import { choosePages } from './page-choice';
import { createPrismPasses, type PrismPasses, type Prisms } from './prisms';
import { EXTENSIONS } from './program';
import { reaches, reliefOf } from './relief';
import { SheetBuffers } from './sheet-buffers';
import type { StandingPass, WorldContext } from './standing';
import { PageStream } from './stream';

/** Metres: the crown of the largest tree, and the height at which birds fly. */
const TREE: Stature = { radius: 8, height: 18 };
/** Pages are made when they come within this share of the view's width. */
const AHEAD = 0.5;
/** With fewer canvas pixels to a metre, a trunk's shadow would not show. */
const TRUNK_SCALE = 4;
const NO_ASSETS: WorldAssets = { models: new Map(), heightmap: undefined };
const NO_SUN = { direction: 0, elevation: 90, color: '#ffffff', power: 0 };

export const isOutdoors = ({ terrain, sun, props }: Scene): boolean => Boolean(terrain ?? sun) || props.length > 0;

/** One frame, worked out. */
export interface Setting {
  /** For the 2D passes. */
  readonly frame: Frame;
  readonly view: WorldContext;
  readonly lens: Lens;
  readonly daylight: Daylight;
  /** Absent while it gives no light. */
  readonly sun: Axes | undefined;
  /** The pages in view. */
  readonly pages: readonly Page[];
  readonly prisms: Prisms;
  readonly largest: Stature;
  readonly materials: Materials | undefined;
  /** Of the passes whose shadows are kept. */
  readonly revisions: readonly unknown[];
  /** Call it once the frame has asked for all its pages. Says whether nothing is still on its way. */
  readonly end: () => boolean;
}

export interface Stage {
  readonly ground: ReturnType<typeof createGroundPasses>;
  readonly groundCast: GroundCast;
  readonly prisms: PrismPasses;
  readonly standing: readonly StandingPass[];
  readonly bind: ReturnType<typeof createBindingScope>;
  /** `altitude` is that of the 3D view's eye, above the ground. */
  set(frame: Frame, lensOf: (largest: Stature) => Lens, altitude?: number): Setting;
  readonly destroy: () => void;
}

function largestOf({ terrain, props }: Scene, { models }: WorldAssets): Stature {
  let { radius, height } = terrain ? TREE : { radius: 0, height: 0 };
  for (const { model, scale, lift } of props) {
    const mesh = models.get(model);
    if (!mesh) continue;
    radius = Math.max(radius, mesh.radius * scale);
    height = Math.max(height, mesh.height * scale + lift);
  }
  // One giant must not spread the shadow map over the county.
  return { radius: Math.min(radius, 2 * TREE.radius), height: Math.min(height, 4 * TREE.height) };
}

function daylightOf({ sun = NO_SUN, groups }: Scene, time: number): Pick<Setting, 'daylight' | 'sun'> {
  const sky = sunlight(sun, hourAt(sun, time));
  const { across, up, along } = sunAxes(sky);
  const [red, green, blue] = groupFactor(groups, SUN_GROUP).map((factor, c) => factor * sky.light[c]);
  const shines = red + green + blue > 0 && sky.elevation > 0;
  return {
    daylight: { ...sky, toSun: [-along[0], -along[1], -along[2]], light: shines ? [red, green, blue] : [0, 0, 0] },
    sun: shines ? { right: across, up, forward: along } : undefined,
  };
}

export function createStage(regl: Regl): Stage {
  const missing = EXTENSIONS.filter((name) => !regl.hasExtension(name));
  if (missing.length > 0) throw new Error(`The outdoors needs WebGL features that are missing: ${missing.join(', ')}.`);
  const sheets = new SheetBuffers(regl);
  const groundCast = createGroundCast(regl);
  const stream = new PageStream((page) => {
    sheets.free(page);
    groundCast.free(page);
  });
  const ground = createGroundPasses(regl, sheets);
  const prismPasses = createPrismPasses(regl);
  const standing = createStandingPasses(regl);
  const litFrame = createLitFrame();
  const stature = createMemo<Stature>();

  function set(given: Frame, lensOf: (largest: Stature) => Lens, altitude = 0): Setting {
    const { scene, images, time = 0, assets = NO_ASSETS } = given;
    const progressive = Boolean(given.progressive ?? given.streaming);
    const largest = stature([!scene.terrain, scene.props, assets.models], () => largestOf(scene, assets));
    const lens = lensOf(largest);
    const { daylight, sun } = daylightOf(scene, time);

    stream.begin(scene.terrain, assets.heightmap, progressive);
    const pagesIn = (box: Box): Page[] => (scene.terrain ? stream.pagesFor(choosePages(lens, box, altitude)) : []);
    const pages = pagesIn(lens.box).filter((page) => showsPage(lens, page));
    const trunks = lens.eye ? boxNear(lens.focus, 128) : lens.box;
    const showsTrunks = lens.eye !== undefined || lens.scaleAt(0, 0, 0) >= TRUNK_SCALE;
    const frame = litFrame(given, daylight.ambient, showsTrunks ? trunks : undefined, pagesIn);
    const { pixelsPerMetre } = scaleOf(scene);
    const view: WorldContext = {
      ...lens,
      scene: { ...scene, lighting: frame.scene.lighting },
      images,
      time,
      progressive,
      pixelsPerMetre,
      assets,
      pagesIn,
      heightAt: stream.heightAt,
    };

    const { low, high } = reliefOf(view, lens.box);
    const stretch = sun ? sun.up[2] / -sun.forward[2] : 0;
    const prisms = prismPasses.gather(view, lens.box, 2 * (high - low), stretch);
    const prepared = standing.map((pass) => pass.prepare(view));
    const materials = ground.prepare(view);
    const revisions = prepared.flatMap(({ revision }, i) => (standing[i].kind === 'still' ? [revision] : []));

    function end(): boolean {
      if (progressive && scene.terrain && !lens.eye) {
        const box = grow(lens.box, AHEAD * (lens.ground.maxX - lens.ground.minX));
        stream.expect(choosePages({ ...lens, box }, box, 0));
      }
      return stream.end() && materials?.picture !== PLAIN_MATERIALS && prepared.every(({ finished }) => finished);
    }

    return { frame, view, lens, daylight, sun, pages, prisms, largest, materials, revisions, end };
  }

  return {
    ground,
    groundCast,
    prisms: prismPasses,
    standing,
    bind: createBindingScope(regl),
    set,
    destroy: () => stream.destroy(),
  };
}

function showsPage(lens: Lens, page: Page): boolean {
  return lens.eye ? reaches(lens.shows, page) : overlaps(pageBox(page), lens.ground);
}
