import { availableParallelism } from 'node:os';
import { parse, resolve } from 'node:path';
import { liveNotes } from '../../../shared/bake/live-only';
import { type ManifestPage, manifestPage, plainName, serialiseManifest } from '../../../shared/bake/manifest';
import { pageRects } from '../../../shared/bake/pages';
import { planBake } from '../../../shared/bake/plan';
import { imagePaths, mapImagePaths } from '../../../shared/scene/images';
import type { Scene } from '../../../shared/scene/schema';
import { serialiseScene } from '../../../shared/scene/serialise';
import { readImage } from '../images';
import { readCookies } from './cookies';
import { BakeFolder, contentHash } from './folder';
import { openPagePool } from './pool';

export interface BakeRequest {
  readonly scene: Scene;
  /** What the scene's paths are relative to. */
  readonly sceneFolder: string;
  readonly outFolder: string;
  /** Worker threads. */
  readonly jobs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface BakeResult {
  /** Pages written; dark ones are left out. */
  readonly pages: number;
  /** Their size on disk. */
  readonly bytes: number;
  /** What the scene shows that the pages do not hold. */
  readonly notes: readonly string[];
}

/** Each worker has its own heap and buffers, so a machine with many cores does not use them all unless asked to. */
const DEFAULT_MAX_JOBS = 6;
/** One page baking, one waiting and one being written. */
const PAGES_IN_FLIGHT_PER_JOB = 3;

/** Writes a scene's art, lightmap pages, `scene.json` and `lightmap.json`. On failure the folder is as it was. */
export async function bakeScene(asked: BakeRequest): Promise<BakeResult> {
  const request = { ...asked, scene: await withPlainHulls(asked.scene) };
  const folder = await BakeFolder.open(request.outFolder);
  try {
    const exported = await copyArt(request, folder);
    const { pages, bytes } = await bakePages(request, folder);
    await folder.commit(
      serialiseScene({ ...exported, $schema: undefined, project: undefined, shareRules: undefined }),
      serialiseManifest(request.scene, pages),
    );
    return { pages: pages.length, bytes, notes: liveNotes(request.scene) };
  } catch (error) {
    await folder.abandon();
    throw error;
  }
}

/** A game gets solid tiles as ordinary hulls. The marks go, or opening the export would add those hulls again. */
async function withPlainHulls(scene: Scene): Promise<Scene> {
  if (!scene.layers.some((layer) => layer.tiles)) return scene;
  // Polygon booleans are slow to load.
  const { withTileHulls } = await import('../../../shared/formats/tile-hulls');
  const lit = withTileHulls(scene);
  if (lit === scene) return scene;
  return {
    ...lit,
    tilesets: lit.tilesets.map((tileset) => ({ ...tileset, solid: [] })),
    layers: lit.layers.map((layer) => (layer.tiles ? { ...layer, tiles: { ...layer.tiles, solid: false } } : layer)),
  };
}

/** Returns the scene with its paths pointing at the copies. */
async function copyArt({ scene, sceneFolder, signal }: BakeRequest, folder: BakeFolder): Promise<Scene> {
  const names = new Map<string, string>();
  for (const path of imagePaths(scene)) {
    signal?.throwIfAborted();
    const { bytes, type } = await readImage(resolve(sceneFolder, path));
    const name = `art/${plainName(parse(path).name)}.${contentHash(bytes)}.${type.replace('image/', '')}`;
    await folder.add(name, bytes);
    names.set(path, name);
  }
  return mapImagePaths(scene, (path) => names.get(path) ?? path);
}

async function bakePages(request: BakeRequest, folder: BakeFolder): Promise<{ pages: ManifestPage[]; bytes: number }> {
  const { scene, signal, onProgress, jobs = Math.min(availableParallelism(), DEFAULT_MAX_JOBS) } = request;
  const rects = pageRects(scene);
  const cookies = await readCookies(scene, request.sceneFolder);
  const jobsAt = planBake(scene, cookies);
  const pool = await openPagePool(rects.length, jobs);
  const pages: ManifestPage[][] = rects.map(() => []);
  let bytes = 0;
  let next = 0;
  let done = 0;
  onProgress?.(done, rects.length);

  async function bakeRest(): Promise<void> {
    try {
      while (next < rects.length) {
        const index = next++;
        for (const job of jobsAt(rects[index])) {
          const baked = await pool.run(job);
          signal?.throwIfAborted();
          if (!baked) continue;
          const page = manifestPage(rects[index], job.group, contentHash(baked.png), baked.range);
          await folder.add(page.file, baked.png);
          pages[index].push(page);
          bytes += baked.png.length;
        }
        signal?.throwIfAborted();
        onProgress?.(++done, rects.length);
      }
    } finally {
      next = rects.length;
    }
  }

  // Every lane settles before a failure is passed on, so that nothing is written after the folder is cleaned up.
  const lanes = await Promise.allSettled(Array.from({ length: jobs * PAGES_IN_FLIGHT_PER_JOB }, bakeRest));
  await pool.close();
  for (const lane of lanes) if (lane.status === 'rejected') throw lane.reason;
  return { pages: pages.flat(), bytes };
}
