import { imagePaths } from '../../shared/scene/images';
import type { Scene } from '../../shared/scene/schema';
import { withFixedModes } from './changes';
import { fetchImage, fetchJson, type FetchOptions } from './files';
import { fillScene } from './fill';
import { type Level, openLevel } from './level';
import { type Manifest, type PageOptions, PageStore } from './page-store';

export interface LoadOptions extends FetchOptions, PageOptions {}

/** Of both `scene.json` and `lightmap.json`. */
const VERSION = 1;

/** Loads an export's scene and art from its folder, which may be relative to the page. Pages load when wanted. */
export async function loadLevel(folder: string | URL, options: LoadOptions = {}): Promise<Level> {
  const base = new URL(folder, globalThis.location?.href);
  base.pathname = base.pathname.replace(/(\/(scene|lightmap)\.json|\/)?$/, '/');
  const urlOf = (path: string): URL => new URL(path.split('/').map(encodeURIComponent).join('/') + base.search, base);

  async function read<File>(name: string, list: keyof File & string): Promise<File> {
    const file = Object(await fetchJson(urlOf(name), options)) as Record<string, unknown>;
    if (Number(file.version) > VERSION) {
      throw new Error(
        `${urlOf(name)} has version ${String(file.version)}, newer than this runtime reads (${VERSION}).`,
      );
    }
    if (file.version !== VERSION || !Array.isArray(file[list]))
      throw new Error(`${urlOf(name)} is not a Gloam export.`);
    return file as File;
  }

  const [file, manifest] = await Promise.all([
    read<Scene>('scene.json', 'size'),
    read<Manifest>('lightmap.json', 'pages'),
  ]);
  const scene = withFixedModes(fillScene(file));
  const store = new PageStore(manifest, (page, signal) => fetchImage(urlOf(page), { ...options, signal }), options);
  const art = imagePaths(scene).map(async (path) => [path, await fetchImage(urlOf(path), options)] as const);
  return openLevel(scene, new Map(await Promise.all(art)), store);
}
