import { join } from 'node:path';
import { liveNotes } from '../../../shared/bake/live-only';
import { serialiseManifest, SUN_GROUP, withoutOtherTimes } from '../../../shared/bake/manifest';
import type { ExportWarning } from '../../../shared/formats/export/exporter';
import { imagePaths, mapImagePaths } from '../../../shared/scene/images';
import type { ExportSettings, Scene } from '../../../shared/scene/schema';
import { type OnFile, statOf } from '../files';
import { resolveNamed } from '../named-paths';
import { copyArt, withoutLostTiles } from './art';
import { BakeFolder, type BakeMode } from './folder';
import { bakePages } from './pages';
import { findPlaces } from './places';
import { BakePool, type PageBakers } from './pool';
import { type BakeSummary, type Provenance, SCENE } from './record';
import { sceneBytes } from './scene-text';
import { prepareScene, targetFiles, type TargetRequest } from './target-files';

export interface BakeRequest {
  readonly scene: Scene;
  /** What the scene's paths are relative to. */
  readonly sceneFolder: string;
  readonly outFolder: string;
  /** By default, those that the scene remembers. */
  readonly settings?: ExportSettings | undefined;
  readonly link?: TargetRequest['link'];
  readonly mode?: BakeMode | undefined;
  /** By default, a pool of the bake's own. */
  readonly bakers?: PageBakers | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  /** For a scene read from a file: what the reading warned of, and how to note the files that the export depends on. */
  readonly reading?: {
    readonly warnings: readonly ExportWarning[];
    readonly onFile: OnFile;
    provenance(): Provenance;
  };
}

export interface BakeResult extends BakeSummary {
  /** Pages that an earlier bake had made. */
  readonly reused: number;
  /** The export was already as it should be. */
  readonly unchanged: boolean;
}

export const settingsOf = (scene: Scene): ExportSettings => scene.export ?? { target: 'gloam' };

/** Exports a scene: art, lightmap pages, `scene.json`, its target's files and `lightmap.json`. A failure changes none. */
export async function bakeScene(request: BakeRequest): Promise<BakeResult> {
  const folder = new BakeFolder(request.outFolder, request.mode ?? 'update');
  const pool = new BakePool();
  try {
    return await writeExport(request, folder, request.bakers ?? pool.bakers);
  } catch (error) {
    await folder.abandon();
    throw error;
  } finally {
    await pool.close();
  }
}

async function writeExport(request: BakeRequest, folder: BakeFolder, bakers: PageBakers): Promise<BakeResult> {
  const { sceneFolder, outFolder, settings = settingsOf(request.scene), link, signal, onProgress, reading } = request;
  const prepared = await prepareScene(await withPlainHulls(request.scene), settings);
  for (const path of imagePaths(prepared)) reading?.onFile(resolveNamed(sceneFolder, path), 'art');
  const { scene: flat, warnings: lost } = withoutLostTiles(prepared, sceneFolder);
  const world =
    flat.sun || flat.terrain || flat.props.length > 0
      ? await (await import('./world')).prepareWorld(flat, { sceneFolder, signal, onFile: reading?.onFile }, folder)
      : undefined;
  const { scene = flat, hulls = flat.hulls, sunPlaces = [], manifest = {} } = world ?? {};
  const artNames = await copyArt(scene, sceneFolder, folder, signal);
  const {
    $schema,
    project,
    shareRules,
    export: remembered,
    ...exported
  } = mapImagePaths(scene, (path) => artNames.get(path) ?? path);

  const places = findPlaces({ ...scene, hulls }, artNames);
  const { hullsKey } = places;
  const meanwhile = async (): Promise<void> => {
    await folder.stage(SCENE, sceneBytes(exported, folder.sceneWith(hullsKey)));
    await world?.writeTerrain();
  };
  const { pages, reused } = await bakePages(
    { places, sunPlaces, sceneFolder, bakers, signal, onProgress, meanwhile },
    folder,
  );
  const target = await targetFiles({
    scene: { ...exported, hulls },
    settings,
    bakers,
    pages: withoutOtherTimes(pages, manifest),
    sunAt: (rect) => world?.sunJobsAt(rect).find(({ group }) => group === SUN_GROUP),
    folder: outFolder,
    link,
    signal,
  });
  for (const { path, data } of target.files) {
    signal?.throwIfAborted();
    await folder.stage(path, data);
  }
  const summary: BakeSummary = {
    pages: pages.length,
    bytes: pages.reduce((sum, { file }) => sum + (statOf(join(outFolder, file))?.size ?? 0), 0),
    notes: liveNotes(scene),
    warnings: [...(reading?.warnings ?? []), ...lost, ...(world?.warnings ?? []), ...target.warnings],
  };
  signal?.throwIfAborted();
  await folder.commit((files) => serialiseManifest(scene, pages, files, manifest), {
    from: reading?.provenance(),
    summary,
    hullsKey,
  });
  return { ...summary, reused, unchanged: !folder.changed };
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
