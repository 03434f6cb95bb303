import type { DefaultContext, DrawConfig, Regl } from 'regl';
import groundFrag from '../../shaders/world-ground.frag?raw';
import groundVert from '../../shaders/world-ground.vert?raw';
import type { Box } from '../../shared/geometry/box';
import { clamp } from '../../shared/geometry/scalar';
import { toRgb } from '../../shared/scene/color';
import type { Terrain } from '../../shared/scene/schema';
import { pageBox, type Page } from '../../shared/world/page';
import { defaultMaterials } from './default-materials';
import { uploadMaterials, type Materials } from './materials';
import { worldProgram } from './program';
import { sheetCells, sheetStep } from './sheet';
import type { Sheet, SheetBuffers } from './sheet-buffers';
import { sunlightConfig, type SunlightProps } from './sunlight';
import type { WorldView } from './view';

interface Props extends Sheet, SunlightProps {
  readonly place: readonly number[];
  readonly offset: number;
  readonly count: number;
  readonly terrain: Terrain;
}

/** Draws those rows of the pages that cross `box`. */
type GroundPass = (view: WorldView, pages: readonly Page[], box: Box, normals?: SunlightProps['normals']) => void;

export interface GroundPasses extends Readonly<Record<'color' | 'lit' | 'sunlight', GroundPass>> {
  /** Brings the materials up to date. Undefined in a scene with no terrain. */
  prepare(view: WorldView): Materials | undefined;
}

/** The run of a sheet's corners that holds the rows in a box. */
function rowsIn(page: Page, box: Box): { offset: number; count: number } {
  const side = sheetCells(page) + 2;
  const row = (y: number): number => (y - pageBox(page).minY) / sheetStep(page) + 1;
  const [first, end] = [clamp(Math.floor(row(box.minY)), 0, side), clamp(Math.ceil(row(box.maxY)), 0, side)];
  return { offset: 6 * side * first, count: 6 * side * (end - first) };
}

/** The ways of drawing the ground. No shader is compiled until it is needed. */
export function createGroundPasses(regl: Regl, sheets: SheetBuffers): GroundPasses {
  let materials: Materials | undefined;

  const uniforms: Record<string, (context: DefaultContext, props: Props) => unknown> = {
    sheet: (_, { place }) => place,
    shuffle: (_, { terrain }) => Number(terrain.materials === undefined),
    waterLevel: (_, { terrain }) => terrain.waterLevel,
    waterColor: (_, { terrain }) => toRgb(terrain.waterColor),
  };

  function pass(config: DrawConfig): GroundPass {
    let draw: ((props: Props) => void) | undefined;
    return (view, pages, box, normals) => {
      const { origin, scene } = view;
      const { terrain } = scene;
      if (!terrain) return;
      draw ??= regl({
        ...config,
        uniforms: { ...config.uniforms, ...uniforms },
        attributes: {
          lattice: regl.prop<Props, 'lattice'>('lattice'),
          relief: regl.prop<Props, 'relief'>('relief'),
          weights: (_: DefaultContext, { weights }: Props) => ({ buffer: weights, normalized: true }),
        },
        elements: regl.prop<Props, 'triangles'>('triangles'),
        offset: regl.prop<Props, 'offset'>('offset'),
        count: regl.prop<Props, 'count'>('count'),
      });
      for (const page of pages) {
        const { minX, minY } = pageBox(page);
        const place = [minX - origin[0], minY - origin[1], sheetStep(page)];
        draw({ ...sheets.of(page), ...rowsIn(page, box), place, terrain, normals });
      }
    };
  }

  return {
    prepare({ scene: { terrain }, images, progressive }) {
      if (!terrain) return undefined;
      const picture = images.get(terrain.materials ?? '') ?? defaultMaterials(progressive);
      if (materials?.picture !== picture) {
        materials?.texture.destroy();
        materials = uploadMaterials(regl, picture);
      }
      return materials;
    },
    color: pass({ ...worldProgram(groundVert, groundFrag), depth: { enable: false } }),
    lit: pass(worldProgram(groundVert, groundFrag, { PERSPECTIVE: true })),
    sunlight: pass(sunlightConfig(groundVert)),
  };
}
