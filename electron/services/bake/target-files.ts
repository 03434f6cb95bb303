// Runs a target's exporter over a bake that is on disk. Writing what it gives is the caller's job.
import { basename, join, resolve } from 'node:path';
import type { ManifestPage } from '../../../shared/bake/manifest';
import { type PageRect, pageRects } from '../../../shared/bake/pages';
import { planBake } from '../../../shared/bake/plan';
import type { SunJob } from '../../../shared/bake/sun/job';
import type { ExportFile, ExportInput, ExportWarning } from '../../../shared/formats/export/exporter';
import { TARGETS } from '../../../shared/formats/export/registry';
import type { ExportSettings, Scene } from '../../../shared/scene/schema';
import { groupsAtOwnHour } from '../../../shared/world/sun';
import { readLimited, relativePath } from '../files';
import { readImage } from '../images';
import { streamPng } from '../png-stream';
import { readCookies } from './cookies';
import type { PageBakers } from './pool';
import { readPage } from './read-page';

export interface TargetRequest {
  /** As in `scene.json`, with the hulls of props and trunks. */
  readonly scene: Scene;
  readonly settings: ExportSettings;
  readonly pages: readonly ManifestPage[];
  readonly bakers: PageBakers;
  /** The sun of the scene's own hour. */
  readonly sunAt?: ((rect: PageRect) => SunJob | undefined) | undefined;
  /** The export's folder, which already holds the pages and the art. */
  readonly folder: string;
  /** The map that the scene was linked to, by its absolute path. */
  readonly link?: { readonly map: string; readonly level?: string | undefined } | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface TargetFile {
  readonly path: string;
  readonly data: string | Uint8Array | AsyncIterable<Uint8Array>;
}

/** The scene whose pages a target wants. */
export async function prepareScene(scene: Scene, settings: ExportSettings): Promise<Scene> {
  const exporter = await TARGETS[settings.target].load?.();
  return exporter?.prepare?.(scene, settings) ?? scene;
}

export async function targetFiles(request: TargetRequest): Promise<{ files: TargetFile[]; warnings: ExportWarning[] }> {
  const { scene, settings } = request;
  const exporter = await TARGETS[settings.target].load?.();
  if (!exporter) return { files: [], warnings: [] };
  const { files, warnings } = await exporter.write(inputOf(request));
  return { files: files.map(encoded), warnings: [...exporter.check(scene, settings), ...warnings] };
}

function encoded({ path, content }: ExportFile): TargetFile {
  if (typeof content === 'string' || content instanceof Uint8Array) return { path, data: content };
  if (!('bands' in content)) return { path, data: inPieces(content) };
  return { path, data: streamPng(content.width, content.height, content.bands(), content.channels, content.bits) };
}

/** Joins parts into pieces of about a megabyte, since each piece is a write. */
async function* inPieces(parts: readonly string[]): AsyncIterable<Uint8Array> {
  let piece = '';
  for (const part of parts) {
    if ((piece += part).length < 2 ** 20) continue;
    yield Buffer.from(piece);
    piece = '';
  }
  yield Buffer.from(piece);
}

function inputOf({ scene, settings, pages, bakers, sunAt, folder, link, signal }: TargetRequest): ExportInput {
  return {
    scene,
    settings,
    pages,
    name: basename(folder),
    map: link && {
      path: relativePath(folder, link.map),
      level: link.level,
      read: (path) => readLimited(resolve(folder, path)),
      async layers(path) {
        const { readMapIn } = await import('../maps');
        return (await readMapIn(folder, path)).maps[0].layers;
      },
    },
    async imageSize(path) {
      const { width, height } = await readImage(join(folder, path));
      return [width, height];
    },
    texels: (page) => readPage(folder, page),
    async pixels(path) {
      const { decodeImage } = await import('./decode');
      return decodeImage(await readImage(join(folder, path)));
    },
    async totalLight() {
      const places = pageRects(scene);
      const jobsAt = planBake(scene, await readCookies(scene, folder));
      const { total, lanes } = await bakers(places.length);
      const common = { lighting: scene.lighting, groups: groupsAtOwnHour(scene) };
      // A place's light is twenty times the size of a finished page, so fewer wait their turn.
      return {
        places,
        lanes: Math.ceil(lanes / 2),
        async at(rect) {
          // One picture can take longer than all the pages did.
          signal?.throwIfAborted();
          return total({ ...common, rect, pages: jobsAt(rect), sun: sunAt?.(rect) });
        },
      };
    },
  };
}
