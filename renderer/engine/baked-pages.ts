import type { DefaultContext, Framebuffer2D, Regl, Texture2D } from 'regl';
import frag from '../../shaders/baked-page.frag?raw';
import type { TexelGrid } from '../../shared/lighting/grid';
import { groupFactor } from '../../shared/lighting/groups';
import { createChangeCheck } from '../../shared/scene/memo';
import type { BakedLight, BakedPage } from './baked-light';
import type { Coverage } from './coverage';
import type { Frame } from './frame';
import { ADDITIVE, createTarget, onDemand, textureData, wholeTarget } from './gpu';
import { intersect, wholeRect, type Rect } from './rect';

/** Adds the frame's pages of the groups that `wanted` accepts to `rect` of the current target. */
export type BakedPagePass = (
  frame: Frame,
  grid: TexelGrid,
  rect: Rect,
  wanted: (group: string | undefined) => boolean,
) => void;

interface Props {
  readonly page: Texture2D;
  readonly toPage: readonly number[];
  readonly gain: readonly number[];
  readonly rect: Rect;
}

/** A page is uploaded when it first comes into view, and freed when the frame's bake no longer holds it. */
export function createBakedPagePass(regl: Regl): BakedPagePass {
  const textures = new Map<BakedPage['image'], Texture2D>();
  let known: BakedLight | undefined;
  const uniforms: Record<string, (context: DefaultContext, props: Props) => unknown> = {
    page: (_, { page }) => page,
    toPage: (_, { toPage }) => toPage,
    gain: (_, { gain }) => gain,
  };
  const add = onDemand(regl, {
    ...wholeTarget(regl),
    frag,
    uniforms,
    blend: ADDITIVE,
    scissor: { enable: true, box: regl.prop<Props, 'rect'>('rect') },
  });

  function follow(baked: BakedLight | undefined): void {
    known = baked;
    const kept = new Set(baked?.pages.map(({ image }) => image));
    for (const [image, texture] of textures) {
      if (kept.has(image)) continue;
      texture.destroy();
      textures.delete(image);
    }
  }

  return ({ baked, scene }, grid, rect, wanted) => {
    if (baked !== known) follow(baked);
    if (!baked) return;
    const scale = baked.texelSize / grid.texelSize;
    const shiftX = (baked.origin[0] - grid.x) / grid.texelSize;
    const shiftY = (baked.origin[1] - grid.y) / grid.texelSize;
    // Pages that touch round their shared side alike, so each texel is in one of them.
    const column = (x: number): number => Math.round(shiftX + x * scale);
    const row = (y: number): number => Math.round(shiftY + y * scale);
    for (const { x, y, width, height, range, group, image } of baked.pages) {
      // Zones are drawn from the scene, which a bake includes.
      if (group === 'ambient' || !wanted(group)) continue;
      const place = { x: column(x), y: row(y), width: column(x + width) - column(x), height: row(y + height) - row(y) };
      const part = intersect(place, rect);
      if (!part) continue;
      const page = textures.get(image) ?? upload(regl, image);
      textures.set(image, page);
      const toPage = [
        1 / (scale * image.width),
        1 / (scale * image.height),
        (baked.padding - x - shiftX / scale) / image.width,
        (baked.padding - y - shiftY / scale) / image.height,
      ];
      add({ page, toPage, gain: groupFactor(scene.groups, group).map((factor) => factor * range), rect: part });
    }
  };
}

/** The pages are summed apart from the live light, so that a moving light redraws none of them. */
export function createBakedSumPass(
  regl: Regl,
  addPages: BakedPagePass,
): (frame: Frame, coverage: Coverage) => Framebuffer2D | undefined {
  // Where each pixel is one texel, filtering would read four for nothing.
  const targets = [createTarget(regl, 'half float', 'linear'), createTarget(regl, 'half float', 'nearest')];
  const hasChanged = createChangeCheck();

  return (frame, { grid, aligned }) => {
    const { baked, scene } = frame;
    const [sum, unused] = aligned ? targets.toReversed() : targets;
    if (hasChanged(baked ? [baked, scene.groups, sum, grid.x, grid.y, grid.width, grid.height, grid.texelSize] : [])) {
      unused.resize(1, 1);
      sum.resize(baked ? grid.width : 1, baked ? grid.height : 1);
      sum.use(() => {
        regl.clear({ color: [0, 0, 0, 0] });
        addPages(frame, grid, wholeRect(grid), () => true);
      });
    }
    return baked && sum;
  };
}

function upload(regl: Regl, image: BakedPage['image']): Texture2D {
  const { width, height } = image;
  const source = 'rgb' in image ? { width, height, data: image.rgb } : { data: textureData(image) };
  return regl.texture({ ...source, format: 'rgb', min: 'linear', mag: 'linear' });
}
