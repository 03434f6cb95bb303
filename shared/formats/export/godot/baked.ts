// Each page becomes an additive light, so it falls on the game's sprites too and can pass white.
import type { ManifestPage } from '../../../bake/manifest';
import { PAGE_PADDING, PAGE_SIZE, pageRects, type PageRect } from '../../../bake/pages';
import { boxAt, type Box, type Point } from '../../../geometry/box';
import { type Rgb, toRgb } from '../../../scene/color';
import type { Scene } from '../../../scene/schema';
import type { ExportFile, ExportInput } from '../exporter';
import { lampType, lazyPicture, shining, type Lamps } from './lamp';
import type { GodotNode, SceneFile } from './tscn';
import { real, vector } from './values';

/**
 * What Godot's CanvasModulate holds: the least ambient light anywhere. The rest is added, since a light that subtracts
 * would come after Godot 3 has clipped the sum at white.
 */
export function ambientFloor({ lighting, zones }: Scene): Rgb {
  const colors = [lighting.ambient, ...zones.filter(({ enabled }) => enabled).map(({ color }) => color)].map(toRgb);
  const least = (channel: number): number => Math.min(...colors.map((rgb) => rgb[channel]));
  return [least(0), least(1), least(2)];
}

/**
 * Neighbouring lights overlap by their padding, so it is blacked out between pages: each then fades as the other
 * rises, and their sum is the bilinear sample of the whole lightmap.
 */
function withBlackSeams(
  rect: PageRect,
  last: PageRect,
  texels: Uint8Array | Uint8ClampedArray,
): Uint8Array<ArrayBuffer> {
  const width = rect.width + 2 * PAGE_PADDING;
  const height = rect.height + 2 * PAGE_PADDING;
  const [left, top] = [rect.x, rect.y].map((start) => (start > 0 ? PAGE_PADDING : 0));
  const right = width - (rect.x < last.x ? PAGE_PADDING : 0);
  const bottom = height - (rect.y < last.y ? PAGE_PADDING : 0);
  const rgb = new Uint8Array(3 * width * height);
  for (let y = top; y < bottom; y++) {
    rgb.set(texels.subarray(3 * (y * width + left), 3 * (y * width + right)), 3 * (y * width + left));
  }
  return rgb;
}

export function bakedLamps(file: SceneFile, input: ExportInput): Lamps {
  const { scene, pages } = input;
  const { texelSize, ambient } = scene.lighting;
  const rects = pageRects(scene);
  const last = rects[rects.length - 1];
  const nodes: GodotNode[] = [];
  const files: ExportFile[] = [];
  const boxes: Box[] = [];

  function add(
    label: string,
    rect: PageRect,
    path: string,
    lit: Partial<ManifestPage>,
    read: () => Promise<Uint8Array | Uint8ClampedArray>,
  ): void {
    const size: Point = [rect.width + 2 * PAGE_PADDING, rect.height + 2 * PAGE_PADDING];
    const content = lazyPicture(...size, async () => withBlackSeams(rect, last, await read()));
    const at = (axis: number, start: number): number => scene.origin[axis] + (start - PAGE_PADDING) * texelSize;
    const box = boxAt([at(0, rect.x), at(1, rect.y)], [size[0] * texelSize, size[1] * texelSize]);
    const { fields, data } = shining(scene, [1, 1, 1], lit.range ?? 1, lit.group);
    files.push({ path, content });
    boxes.push(box);
    nodes.push({
      name: `${label} ${rect.x / PAGE_SIZE}-${rect.y / PAGE_SIZE}`,
      type: lampType(file.version),
      fields: {
        position: vector([(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2]),
        texture: file.texture(path),
        texture_scale: real(texelSize),
        ...fields,
      },
      data,
    });
  }

  const ambientPages = new Map<string, ManifestPage>();
  for (const page of pages) {
    if (page.group === 'ambient') ambientPages.set(`${page.x} ${page.y}`, page);
    else add(page.group ?? 'Light', page, `godot/${page.file}`, page, () => input.texels(page));
  }

  const floor = ambientFloor(scene);
  const above = toRgb(ambient).map((value, channel) => 255 * (value - floor[channel]));
  for (const rect of rects) {
    const page = ambientPages.get(`${rect.x} ${rect.y}`);
    if (!page && above.every((value) => value === 0)) continue;
    add('Ambient', rect, `godot/ambient-${rect.x / PAGE_SIZE}-${rect.y / PAGE_SIZE}.png`, {}, async () => {
      const zoned = page && (await input.texels(page));
      const range = page?.range ?? 1;
      const rest = new Uint8ClampedArray(3 * (rect.width + 2 * PAGE_PADDING) * (rect.height + 2 * PAGE_PADDING));
      for (let i = 0; i < rest.length; i++) rest[i] = zoned ? zoned[i] * range - 255 * floor[i % 3] : above[i % 3];
      return rest;
    });
  }
  return { nodes, files, boxes };
}
