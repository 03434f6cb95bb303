// Heights, weights and placements, for engines that draw the land themselves.
import { setImmediate } from 'node:timers/promises';
import { rounded } from '../../../shared/scene/checks';
import type { Scene } from '../../../shared/scene/schema';
import { exportPage } from '../../../shared/world/export';
import type { Land } from '../../../shared/world/land';
import { PAGE_METRES } from '../../../shared/world/page';
import { treeLook } from '../../../shared/world/scatter';
import { contentHash } from './digest';
import type { BakeFolder } from './folder';

export const TERRAIN = 'terrain.json';
/** About 37 km². */
const MOST_PAGES = 4096;

type Square = Readonly<Record<'x' | 'y', number>>;

/** The pages under a scene's region, row by row. Too many are refused before any is made. */
export function terrainPagesOf({ terrain, origin, size }: Scene): Square[] {
  if (!terrain) return [];
  const side = PAGE_METRES * terrain.pixelsPerMetre;
  const [left, top] = origin.map((start) => Math.floor(start / side));
  const columns = Math.ceil((origin[0] + size[0]) / side) - left;
  const length = columns * (Math.ceil((origin[1] + size[1]) / side) - top);
  if (length > MOST_PAGES) {
    throw new Error(
      `The region covers ${length} pages of terrain, each ${PAGE_METRES} m square, over a bake's limit of ${MOST_PAGES}. Make it smaller, or raise terrain.pixelsPerMetre.`,
    );
  }
  return Array.from({ length }, (_, i) => ({ x: left + (i % columns), y: top + Math.floor(i / columns) }));
}

export async function writeTerrain(
  { props }: Scene,
  land: Land,
  squares: readonly Square[],
  folder: BakeFolder,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { pixelsPerMetre, waterLevel } = land.terrain;
  const pages: object[] = [];
  for (const square of squares) {
    await setImmediate(undefined, { signal });
    const { entry, ...images } = exportPage(land, square);
    const add = async (kind: keyof typeof images): Promise<string> => {
      const name = `terrain/${kind}_${square.x}_${square.y}.${contentHash(images[kind])}.png`;
      await folder.add(name, images[kind]);
      return name;
    };
    const trees = entry.trees.map((tree) => {
      const { scale, rotation } = treeLook(tree);
      return { ...tree, scale: rounded(scale), rotation: rounded(rotation) };
    });
    pages.push({ heights: await add('heights'), weights: await add('weights'), ...entry, trees });
  }
  const placed = props.map(({ id, model, position: [x, y], rotation, scale, lift }) => {
    const z =
      (Math.max(land.heightAt(x / pixelsPerMetre, y / pixelsPerMetre), land.terrain.waterLevel) + lift) *
      pixelsPerMetre;
    return { id, model, position: [x, y, rounded(z)], rotation, scale };
  });
  const file = { version: 1, pixelsPerMetre, waterLevel: waterLevel * pixelsPerMetre, props: placed, pages };
  await folder.stage(TERRAIN, `${JSON.stringify(file)}\n`);
}
