import { SUN_GROUP, withoutOtherTimes } from '../../shared/bake/manifest';
import { imagePaths } from '../../shared/scene/images';
import type { Scene } from '../../shared/scene/schema';
import type { WorldPlugin } from '../engine/world';
import { withFixedModes } from './changes';
import { fetchBlob, fetchImage, fetchJson, type FetchOptions } from './files';
import { fillScene } from './fill';
import { type Level, openLevel } from './level';
import { type Manifest, type PageOptions, PageStore } from './page-store';

export interface LoadOptions extends FetchOptions, PageOptions {
  /** From `gloam/world`: loads terrain and props too, and leaves out the baked sun for the live one. */
  readonly world?: WorldPlugin | undefined;
}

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
  const { world } = options;
  const filled = withFixedModes(fillScene(file));
  const scene = world?.fill(filled) ?? filled;
  const isSunLive = world && scene.sun;
  const pages = withoutOtherTimes(manifest.pages, manifest).filter(({ group }) => !isSunLive || group !== SUN_GROUP);
  const store = new PageStore(
    { ...manifest, pages },
    (page, signal) => fetchImage(urlOf(page), { ...options, signal }),
    options,
  );
  const art = imagePaths(scene).map(async (path) => [path, await fetchImage(urlOf(path), options)] as const);
  const [images, loaded] = await Promise.all([
    Promise.all(art),
    world?.load(scene, (path) => fetchBlob(urlOf(path), options)),
  ]);
  for (const warning of loaded?.warnings ?? []) console.warn(warning);
  return openLevel(scene, new Map([...(loaded?.images ?? []), ...images]), store, { world, assets: loaded?.assets });
}
