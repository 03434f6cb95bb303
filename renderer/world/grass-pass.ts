// Grass. The geometry is one patch's blades and the instances are patches: a call for each page and tier of density.
import type { DrawCommand, Regl, Texture2D } from 'regl';
import frag from '../../shaders/world-grass.frag?raw';
import vert from '../../shaders/world-grass.vert?raw';
import windGlsl from '../../shaders/world-mesh-wind.glsl?raw';
import type { Box } from '../../shared/geometry/box';
import { clamp } from '../../shared/geometry/scalar';
import type { Terrain } from '../../shared/scene/schema';
import { BLADE_FLOATS, grassBlades, grassDensity, grassPatches, PATCH_SIZE } from '../../shared/world/grass';
import { PAGE_CELLS, pageBox, pageGround, type Page } from '../../shared/world/page';
import { VertexStream } from '../engine/gpu';
import { axesOf } from './cameras';
import { uploadSoil } from './grass-soil';
import { windOf } from './mesh-wind';
import { worldProgram } from './program';
import type { StandingPass, WorldContext } from './standing';

/**
 * Where the eye is over the map, its height above the ground, and the scale of grass a metre from it.
 * In the flat view that scale holds everywhere.
 */
type Lens = readonly [x: number, y: number, height: number, scale: number];

/** Grass thins as if the picture were this much smaller. Blades any denser would be narrower than a pixel. */
const COARSENESS = 0.5;
/** Beyond the scale of a picture 1,080 pixels high, 3D grass reaches no further: its cost grows with the square. */
const SHARPEST = 480;
/** Metres from the eye at which grass has gone, at the sharpest. */
const REACH = 80;
const CORNERS = [-1, 1, 0];
const CORNER_FLOATS = BLADE_FLOATS + 1;
const PER_CALL = ['soil', 'page', 'heights', 'lens', 'isFlat', 'waterLevel', 'grassHeight', 'wind', 'gustWaves'];

function lensOf({ eye, focus: [x, y], scaleAt, heightAt }: WorldContext): Lens {
  if (!eye) return [x, y, 0, COARSENESS * scaleAt(x, y, 0)];
  const z = eye.position[2];
  const { forward } = axesOf(eye.yaw, eye.pitch);
  const scale = scaleAt(x + forward[0], y + forward[1], z + forward[2]);
  return [x, y, Math.max(0.5, z - heightAt(x, y)), Math.min(SHARPEST, COARSENESS * scale)];
}

const overlap = (a: Box, b: Box): Box => ({
  minX: Math.max(a.minX, b.minX),
  minY: Math.max(a.minY, b.minY),
  maxX: Math.min(a.maxX, b.maxX),
  maxY: Math.min(a.maxY, b.maxY),
});

function cornersOf(blades: Float32Array): Float32Array {
  const corners = new Float32Array((blades.length / BLADE_FLOATS) * CORNERS.length * CORNER_FLOATS);
  for (let from = 0, out = 0; from < blades.length; from += BLADE_FLOATS) {
    for (const corner of CORNERS) {
      for (let i = 0; i < BLADE_FLOATS; i++) corners[out++] = blades[from + i];
      corners[out++] = corner;
    }
  }
  return corners;
}

/** The scale of a patch's nearest blade, or 0 if none of it shows. */
function scaleIn(patch: Box, page: Page, view: WorldContext, [x, y, height, scale]: Lens): number {
  const [midX, midY] = [patch.minX + PATCH_SIZE / 2, patch.minY + PATCH_SIZE / 2];
  // In 3D a slope lifts or drops a patch's rim, and no grass grows on one much steeper than this allows for.
  const [low, tall] = view.eye ? [pageGround(page).heightAt(midX, midY) - PATCH_SIZE, 2 * PATCH_SIZE] : [0, 2];
  if (!view.shows(midX, midY, low, 0.75 * PATCH_SIZE, tall)) return 0;
  if (!view.eye) return scale;
  return scale / Math.hypot(x - clamp(x, patch.minX, patch.maxX), y - clamp(y, patch.minY, patch.maxY), height);
}

export function createGrassPass(regl: Regl): StandingPass {
  const corners = regl.buffer({ type: 'float', length: 0 });
  const patches = new VertexStream(regl, { patchCorner: 2 });
  const soils = new Map<Page, Texture2D>();
  let sown: string | undefined;
  let command: DrawCommand | undefined;

  function createCommand(): DrawCommand {
    const prop = (name: string) => regl.prop<Record<string, never>, string>(name);
    const stride = 4 * CORNER_FLOATS;
    return regl({
      ...worldProgram(windGlsl + vert, frag),
      attributes: {
        blade: { buffer: corners, stride },
        look: { buffer: corners, stride, offset: 16 },
        patchCorner: { ...patches.attributes.patchCorner, divisor: 1 },
      },
      uniforms: Object.fromEntries(PER_CALL.map((name) => [name, prop(name)])),
      count: prop('count'),
      instances: prop('instances'),
      depth: { enable: true },
    });
  }

  function drawPage(page: Page, near: Box, lens: Lens, view: WorldContext, terrain: Terrain): void {
    const [left, top] = view.origin;
    const box = pageBox(page);
    const shown = grassPatches(overlap(near, box), terrain.grass, (patch) => scaleIn(patch, page, view, lens));
    if (shown.length === 0) return;
    if (!soils.has(page)) soils.set(page, uploadSoil(regl, page));
    const uniforms = {
      ...windOf(terrain),
      soil: soils.get(page),
      page: [box.minX - left, box.minY - top, box.maxX - box.minX, PAGE_CELLS],
      heights: [page.lowest, page.highest - page.lowest],
      lens: [lens[0] - left, lens[1] - top, lens[2], lens[3]],
      isFlat: view.eye ? 0 : 1,
      waterLevel: terrain.waterLevel,
      grassHeight: terrain.grassHeight,
    };
    for (const tier of new Set(shown.map(({ blades }) => blades))) {
      for (const { x, y } of shown.filter(({ blades }) => blades === tier)) {
        patches.reserve(1).set([x - left, y - top], patches.length);
        patches.length += 2;
      }
      (command ??= createCommand())({ ...uniforms, count: tier * CORNERS.length, instances: patches.upload() });
    }
  }

  function draw(view: WorldContext, terrain: Terrain): readonly Page[] {
    const lens = lensOf(view);
    const [x, y, height, scale] = lens;
    if (grassDensity(view.eye ? scale / height : scale) === 0) return [];
    const key = `${terrain.seed}/${terrain.grass}`;
    if (sown !== key) corners(cornersOf(grassBlades(terrain.seed, terrain.grass)));
    sown = key;
    const around = { minX: x - REACH, minY: y - REACH, maxX: x + REACH, maxY: y + REACH };
    const near = view.eye ? overlap(view.box, around) : view.box;
    const pages = view.pagesIn(near);
    for (const page of pages) drawPage(page, near, lens, view, terrain);
    return pages;
  }

  return {
    kind: 'cover',
    prepare: () => ({ finished: true, revision: undefined }),
    draw(view) {
      const { terrain } = view.scene;
      const pages = terrain && terrain.grass > 0 ? draw(view, terrain) : [];
      for (const [page, soil] of soils) {
        if (pages.includes(page)) continue;
        soil.destroy();
        soils.delete(page);
      }
    },
  };
}
