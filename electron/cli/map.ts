import { dirname } from 'node:path';
import { asciiMap } from '../../shared/formats/ascii-map';
import { withTileHulls } from '../../shared/formats/tile-hulls';
import { LIMITS } from '../../shared/scene/limits';
import { createLand } from '../../shared/world/land';
import { readFullScene } from '../services/full-scene';
import { heightmapOf } from '../services/world-files';
import type { MapCall } from './arguments';
import { printWarnings } from './warnings';

/** Returns the exit status. */
export async function printMap({ file, region }: MapCall): Promise<number> {
  const { scene, warnings } = await readFullScene(file);
  const [x, y, width, height] = region ?? [...scene.origin, ...scene.size];
  if (Math.max(Math.abs(x), Math.abs(y), width / 2, height / 2) > LIMITS.coordinate) {
    throw new Error(`The region reaches past the limit of ±${LIMITS.coordinate}.`);
  }
  const land = scene.terrain && createLand(scene.terrain, await heightmapOf(scene, dirname(file)));
  printWarnings(file, warnings);
  console.log(asciiMap(withTileHulls(scene), land, [x, y], [width, height]));
  return 0;
}
