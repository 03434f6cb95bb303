// The light at a point is summed on the CPU from the four texels around it. Reading the GPU's lightmap would stall
// the frame, and would only know what is on screen.
import { BandLighter } from '../../shared/bake/bands';
import { SUN_GROUP } from '../../shared/bake/manifest';
import { lightsAt } from '../../shared/lighting/animation';
import { blurWeights } from '../../shared/lighting/blur';
import { LightField } from '../../shared/lighting/field';
import { gridBox, growGrid, type TexelGrid } from '../../shared/lighting/grid';
import { groupFactor } from '../../shared/lighting/groups';
import { splitByMode } from '../../shared/lighting/modes';
import { ambientAt } from '../../shared/lighting/zones';
import { type Rgb, toRgb } from '../../shared/scene/color';
import { memoised } from '../../shared/scene/memo';
import type { Scene } from '../../shared/scene/schema';
import { cookieOf, readableCanvas } from '../engine/pixels';
import type { Frame } from '../engine/frame';
import type { WorldMeter } from '../engine/world';
import type { LoadedPage, PageStore } from './page-store';

export interface LightReading {
  /** False while a lightmap page at the point is not loaded. `light` then lacks what that page holds. */
  readonly loaded: boolean;
  /** The lightmap's value: baked and live light and the sun, after groups and the clamp to `maxLuminosity`. */
  readonly light: Rgb;
  /** The ambient light, with zones and the sun's hour. */
  readonly ambient: Rgb;
  /** The luma of `ambient + light`: 0 in the dark, and 1 where art shows as it was drawn. */
  readonly brightness: number;
}

export type LightMeter = (
  state: Pick<Frame, 'scene' | 'images' | 'assets'> & { time: number },
  x: number,
  y: number,
) => LightReading;

const LUMA: Rgb = [0.2126, 0.7152, 0.0722];

/** Red, green and blue of 2 × 2 texels, row by row, for each group. */
type Sums = Map<string | undefined, Float64Array>;

function sumOf(sums: Sums, group: string | undefined): Float64Array {
  const sum = sums.get(group) ?? new Float64Array(12);
  sums.set(group, sum);
  return sum;
}

/** Without `store`, every light counts as live. */
export function createLightMeter(store: PageStore | undefined, outdoorsAt: WorldMeter | undefined): LightMeter {
  const field = new LightField();
  const lighter = new BandLighter();
  const cookieFrom = memoised(cookieOf);
  let context: OffscreenCanvasRenderingContext2D | undefined;

  function addLive(sums: Sums, { lighting }: Scene, images: Frame['images'], grid: TexelGrid): void {
    const weights = blurWeights(lighting.blur, lighting.texelSize);
    const box = gridBox(growGrid(grid, weights.length - 1));
    const emitters = field.emittersIn(box);
    for (const group of new Set(emitters.map((emitter) => emitter.group))) {
      const lights = emitters
        .filter((emitter) => emitter.group === group)
        .map((emitter) => {
          const image = images.get(emitter.profile?.cookie ?? '');
          return { emitter, regions: field.regions(emitter), cookie: image && cookieFrom(image) };
        });
      const job = { grid, weights, lights, edges: field.edgesIn(box) };
      lighter.lightRows(job, (row, light) => sumOf(sums, group).set(light, 6 * row));
    }
  }

  /** `column` and `row` are those of the first texel, in the page's image. */
  function addPage(sums: Sums, { image, group, range }: LoadedPage, column: number, row: number): void {
    context ??= readableCanvas(2, 2);
    context.drawImage(image, column, row, 2, 2, 0, 0, 2, 2);
    const { data } = context.getImageData(0, 0, 2, 2);
    const sum = sumOf(sums, group);
    for (let i = 0; i < 12; i++) sum[i] += (data[i + Math.floor(i / 3)] / 255) * range;
  }

  return (state, x, y) => {
    const { scene, images, time } = state;
    if (!Number.isFinite(x + y)) throw new RangeError(`lightAt needs a finite point, not ${x}, ${y}.`);
    const { origin, lighting } = scene;
    const { texelSize, pixelLock, maxLuminosity } = lighting;
    // Whole numbers are texel centres.
    const [u, v] = [(x - origin[0]) / texelSize - 0.5, (y - origin[1]) / texelSize - 0.5];
    const [column, row] = [Math.floor(u), Math.floor(v)];
    const [across, down] = [u - column, v - row].map((share) => (pixelLock ? Math.round(share) : share));
    const shares = [(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down];
    const grid = { x: origin[0] + column * texelSize, y: origin[1] + row * texelSize, width: 2, height: 2, texelSize };

    const outdoors = outdoorsAt?.(state, column, row);
    const { hulls, groups } = outdoors ?? scene;
    const sums: Sums = new Map(outdoors && [[SUN_GROUP, outdoors.sun]]);
    field.sync({ lights: lightsAt(store ? splitByMode(scene).live : scene.lights, time), hulls });
    addLive(sums, scene, images, grid);
    const pages = store?.pagesAt(x, y) ?? [];
    const padding = store?.baked.padding ?? 0;
    for (const page of pages) if (page) addPage(sums, page, column - page.x + padding, row - page.y + padding);

    const channel = (c: number): number =>
      shares.reduce((light, share, texel) => {
        let total = 0;
        // Negative lights subtract within their group only.
        for (const [name, sum] of sums) total += Math.max(0, sum[3 * texel + c]) * groupFactor(groups, name)[c];
        return light + share * Math.min(total, maxLuminosity);
      }, 0);
    const light: Rgb = [channel(0), channel(1), channel(2)];
    const ambient = ambientAt(scene.zones, toRgb((outdoors ?? lighting).ambient), x, y);
    const brightness = LUMA.reduce((sum, weight, c) => sum + weight * (light[c] + ambient[c]), 0);
    return { loaded: pages.every(Boolean), light, ambient, brightness };
  };
}
