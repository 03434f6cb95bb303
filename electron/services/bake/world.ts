// The outdoor part of an export. Only a scene with a sun, terrain or props loads this.
import { createHash } from 'node:crypto';
import { extname, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { ManifestWorld } from '../../../shared/bake/manifest';
import { type PageRect, pageRects } from '../../../shared/bake/pages';
import type { Silhouette, SunJob } from '../../../shared/bake/sun/job';
import { planSun } from '../../../shared/bake/sun/plan';
import { silhouetteOf } from '../../../shared/bake/sun/silhouette';
import { bakedTimes } from '../../../shared/bake/sun/times';
import type { ExportWarning } from '../../../shared/formats/export/exporter';
import { boxAt, grow } from '../../../shared/geometry/box';
import type { Scene } from '../../../shared/scene/schema';
import { mapWorldPaths } from '../../../shared/scene/world-edits';
import { PageBook } from '../../../shared/world/book';
import { createLand } from '../../../shared/world/land';
import type { Mesh, MeshTexture } from '../../../shared/world/mesh';
import { propHulls } from '../../../shared/world/props';
import { withTrunkHulls } from '../../../shared/world/tree-hulls';
import type { OnFile } from '../files';
import { readImage } from '../images';
import { heightmapOf, modelsOf } from '../world-files';
import { addArt } from './art';
import { BUILD } from './build';
import { decodeImage } from './decode';
import type { BakeFolder } from './folder';
import { copyModel } from './models';
import type { SunPlace } from './pages';
import { TERRAIN, terrainPagesOf, writeTerrain } from './terrain';

export interface WorldBake {
  /** With the ambient light of its hour, and its models and heightmap named as in the export. */
  readonly scene: Scene;
  /** The scene's hulls, then those of props and trunks, which shade lamps too. */
  readonly hulls: Scene['hulls'];
  readonly sunPlaces: readonly SunPlace[];
  /** The scene's own sun first. */
  readonly sunJobsAt: (rect: PageRect) => SunJob[];
  readonly manifest: ManifestWorld;
  readonly warnings: readonly ExportWarning[];
  writeTerrain(): Promise<void>;
}

export interface WorldRequest {
  readonly sceneFolder: string;
  readonly signal: AbortSignal | undefined;
  readonly onFile: OnFile | undefined;
}

export async function prepareWorld(source: Scene, request: WorldRequest, folder: BakeFolder): Promise<WorldBake> {
  const { sceneFolder, signal, onFile } = request;
  const { terrain, lighting, origin, size } = source;
  const terrainPages = terrainPagesOf(source);
  const { suns, ambient, times } = bakedTimes(source);
  const names = new Map<string, string>();
  const heightmap = await heightmapOf(source, sceneFolder, onFile);
  if (heightmap && terrain?.heightmap) {
    const { file } = terrain.heightmap;
    names.set(file, await addArt(folder, file, heightmap.bytes, extname(file).slice(1).toLowerCase()));
  }
  const models = new Map<string, Silhouette>();
  const warnings: string[] = [];
  for (const [path, model] of await modelsOf(source, sceneFolder, onFile)) {
    const name = await copyModel(path, model, folder);
    names.set(path, name);
    warnings.push(...model.warnings);
    if (source.sun) models.set(name, silhouetteOf(name, model.mesh, await texturesOf(model.mesh, sceneFolder)));
  }
  if (times && source.zones.some(({ enabled }) => enabled)) {
    warnings.push("Pages of ambient zones are baked for the scene's own hour, and not for its further times.");
  }

  const scene = { ...mapWorldPaths(source, (path) => names.get(path) ?? path), lighting: { ...lighting, ambient } };
  const book = terrain && new PageBook(createLand(terrain, heightmap));
  const region = grow(boxAt(origin, size), lighting.blur + 2 * lighting.texelSize);
  const furnished = { ...scene, hulls: scene.hulls.concat(propHulls(scene)) };
  const sunJobsAt = planSun(scene, suns, { book, models });
  const sunPlaces: SunPlace[] = [];
  for (const rect of suns.length > 0 ? pageRects(scene) : []) {
    sunPlaces.push({ rect, key: keyOf(sunJobsAt(rect)), jobs: () => sunJobsAt(rect) });
    // The editor's server shares this thread.
    await setImmediate(undefined, { signal });
  }
  return {
    scene,
    hulls: withTrunkHulls(furnished, region, (box) => book?.treesIn(box) ?? []).hulls,
    sunPlaces,
    sunJobsAt,
    manifest: { times, terrain: book && TERRAIN },
    warnings: warnings.map((message) => ({ message })),
    writeTerrain: async () => book && writeTerrain(scene, book.land, terrainPages, folder, signal),
  };
}

async function texturesOf({ parts }: Mesh, sceneFolder: string): Promise<Map<string, MeshTexture>> {
  const textures = new Map<string, MeshTexture>();
  for (const { texture } of parts) {
    if (typeof texture !== 'string') continue;
    const image = await readImage(resolve(sceneFolder, texture));
    // A JPEG has no holes to let the sun through.
    if (image.type === 'image/jpeg') continue;
    const { width, height, rgba } = await decodeImage(image);
    textures.set(texture, { width, height, data: new Uint8Array(rgba) });
  }
  return textures;
}

/** A job holds all that its page depends on and little else, so a change elsewhere leaves the key as it was. */
function keyOf(jobs: readonly SunJob[]): string {
  const hash = createHash('sha256').update(BUILD);
  const text = JSON.stringify(jobs, (name, value: unknown) => {
    if (name === 'mesh') return (value as Silhouette).key;
    if (!(value instanceof Float32Array || value instanceof Float64Array)) return value;
    hash.update(value);
    return value.length;
  });
  return hash.update(text).digest('hex').slice(0, 16);
}
