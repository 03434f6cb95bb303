// Grass. The geometry is one patch's blades and the instances are patches: a call for each page and tier of density.
import type { DrawCommand, Regl, Texture2D } from 'regl';
import frag from '../../shaders/world-grass.frag?raw';
import vert from '../../shaders/world-grass.vert?raw';
import windGlsl from '../../shaders/world-mesh-wind.glsl?raw';
import { boxNear, intersection, type Box } from '../../shared/geometry/box';
import { clamp } from '../../shared/geometry/scalar';
import type { Terrain } from '../../shared/scene/schema';
import { BLADE_FLOATS, grassBlades, grassDensity, grassPatches, PATCH_SIZE } from '../../shared/world/grass';
import type { Ground } from '../../shared/world/ground';
import { PAGE_CELLS, pageBox, pageGround, type Page } from '../../shared/world/page';
import { VertexStream } from '../engine/gpu';
import { axesOf } from './cameras';
import { uploadSoil } from './grass-soil';
import { windOf } from './mesh-wind';
import { propsOf, worldProgram } from './program';
import type { StandingPass, WorldContext } from './standing';

interface Lens {
  /** Where the eye is over the map, and its height above the ground. */
  readonly x: number;
  readonly y: number;
  readonly height: number;
  /** The scale of grass a metre from the eye. In the flat view it holds everywhere. */
  readonly scale: number;
}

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
  if (!eye) return { x, y, height: 0, scale: COARSENESS * scaleAt(x, y, 0) };
  const z = eye.position[2];
  const { forward } = axesOf(eye.yaw, eye.pitch);
  const scale = scaleAt(x + forward[0], y + forward[1], z + forward[2]);
  return { x, y, height: Math.max(0.5, z - heightAt(x, y)), scale: Math.min(SHARPEST, COARSENESS * scale) };
}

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
function scaleIn(patch: Box, ground: Ground, view: WorldContext, lens: Lens): number {
  const { x, y, height, scale } = lens;
  const midX = patch.minX + PATCH_SIZE / 2;
  const midY = patch.minY + PATCH_SIZE / 2;
  if (!view.eye) return view.shows(midX, midY, 0, 0.75 * PATCH_SIZE, 2) ? scale : 0;
  // A slope lifts or drops a patch's rim, and no grass grows on one much steeper than this allows for.
  if (!view.shows(midX, midY, ground.heightAt(midX, midY) - PATCH_SIZE, 0.75 * PATCH_SIZE, 2 * PATCH_SIZE)) return 0;
  const across = x - clamp(x, patch.minX, patch.maxX);
  const down = y - clamp(y, patch.minY, patch.maxY);
  return scale / Math.sqrt(across * across + down * down + height * height);
}

export function createGrassPass(regl: Regl): StandingPass {
  const corners = regl.buffer({ type: 'float', length: 0 });
  const patches = new VertexStream(regl, { patchCorner: 2 });
  const soils = new Map<Page, Texture2D>();
  let sown: string | undefined;
  let command: DrawCommand | undefined;

  function createCommand(): DrawCommand {
    const stride = 4 * CORNER_FLOATS;
    return regl({
      ...worldProgram(windGlsl + vert, frag),
      attributes: {
        blade: { buffer: corners, stride },
        look: { buffer: corners, stride, offset: 16 },
        patchCorner: { ...patches.attributes.patchCorner, divisor: 1 },
      },
      uniforms: propsOf(regl, PER_CALL),
      ...propsOf(regl, ['count', 'instances']),
      depth: { enable: true },
    });
  }

  function drawPage(page: Page, near: Box, lens: Lens, view: WorldContext, terrain: Terrain): void {
    const [left, top] = view.origin;
    const box = pageBox(page);
    const ground = pageGround(page);
    const shown = grassPatches(intersection(near, box), terrain.grass, (patch) => scaleIn(patch, ground, view, lens));
    if (shown.length === 0) return;
    if (!soils.has(page)) soils.set(page, uploadSoil(regl, page));
    const uniforms = {
      ...windOf(terrain),
      soil: soils.get(page),
      page: [box.minX - left, box.minY - top, box.maxX - box.minX, PAGE_CELLS],
      heights: [page.lowest, page.highest - page.lowest],
      lens: [lens.x - left, lens.y - top, lens.height, lens.scale],
      isFlat: view.eye ? 0 : 1,
      waterLevel: terrain.waterLevel,
      grassHeight: terrain.grassHeight,
    };
    for (const tier of new Set(shown.map(({ blades }) => blades))) {
      for (const { x, y } of shown.filter(({ blades }) => blades === tier)) {
        const data = patches.reserve(1);
        data[patches.length++] = x - left;
        data[patches.length++] = y - top;
      }
      (command ??= createCommand())({ ...uniforms, count: tier * CORNERS.length, instances: patches.upload() });
    }
  }

  function draw(view: WorldContext, terrain: Terrain): readonly Page[] {
    const lens = lensOf(view);
    const { x, y, height, scale } = lens;
    if (grassDensity(view.eye ? scale / height : scale) === 0) return [];
    const key = `${terrain.seed}/${terrain.grass}`;
    if (sown !== key) corners(cornersOf(grassBlades(terrain.seed, terrain.grass)));
    sown = key;
    const near = view.eye ? intersection(view.box, boxNear([x, y], REACH)) : view.box;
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
