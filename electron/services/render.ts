import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PassThrough } from 'node:stream';
import { withTileHulls } from '../../shared/formats/tile-hulls';
import { hasExtension } from '../../shared/host/paths';
import type { PictureJob } from '../../shared/host/picture';
import { imagePaths } from '../../shared/scene/images';
import { LIMITS } from '../../shared/scene/limits';
import type { Scene } from '../../shared/scene/schema';
import { launchBrowser } from './browser';
import { readFullScene } from './full-scene';
import { type ImageFile, readImage } from './images';
import { readModelText } from './models';
import { resolveNamed } from './named-paths';
import { streamPng } from './png-stream';
import { serveJob } from './render-server';
import { readHeightmapFile } from './world-files';
import { writeAtomic } from './writing';

const MAX_PICTURE_SIDE = 32_768;

export interface RenderRequest {
  readonly file: string;
  readonly out: string;
  readonly view: 'lit' | 'unlit';
  /** In world units; the scene's own by default. */
  readonly region?: readonly [x: number, y: number, width: number, height: number] | undefined;
  /** In seconds. */
  readonly time?: number;
}

export interface RenderPage {
  /** Resolves if the page crashes or closes. */
  readonly gone: Promise<void>;
  close(): Promise<void>;
}

/** Loads a URL where nobody sees it. */
export type OpenPage = (url: string) => Promise<RenderPage>;

/** Draws a scene with the live renderer into a PNG, one pixel a world unit. A failure leaves any earlier file whole. */
export async function renderPicture(
  request: RenderRequest,
  openPage: OpenPage = openInBrowser,
): Promise<{ width: number; height: number; warnings: readonly string[] }> {
  const { scene, warnings } = await readFullScene(request.file);
  const job = planPicture(withTileHulls(scene), request);
  const images: ImageFile[] = [];
  for (const path of imagePaths(job.scene)) images.push(await readImage(resolveNamed(dirname(request.file), path)));
  await mkdir(dirname(request.out), { recursive: true });

  // The stream keeps an error that comes before the encoder starts, and throws it at the first read.
  const bands = new PassThrough({ objectMode: true, highWaterMark: 1 }).on('error', () => {});
  const server = await serveJob(job, images, worldFileReader(scene, dirname(request.file)), bands);
  let page: RenderPage | undefined;
  try {
    page = await openPage(server.url);
    void page.gone.then(() => bands.destroy(new Error('The browser stopped before the picture was finished.')));
    await writeAtomic(request.out, streamPng(job.width, job.height, bands));
  } finally {
    server.close();
    await page?.close();
  }
  return { width: job.width, height: job.height, warnings: [...warnings, ...server.warnings] };
}

/** Reads the scene's own models and heightmap, and otherwise only materials and what decodes as an image. */
function worldFileReader(
  { props, terrain }: Scene,
  folder: string,
): (path: string) => Promise<Uint8Array<ArrayBuffer>> {
  const models = new Set(props.map(({ model }) => model));
  return async (path) => {
    const file = resolveNamed(folder, path);
    if (models.has(path) || hasExtension(path, ['.mtl'])) return readModelText(file);
    return path === terrain?.heightmap?.file ? readHeightmapFile(file) : (await readImage(file)).bytes;
  };
}

function planPicture(scene: Scene, { view, region, time = 0 }: RenderRequest): PictureJob {
  const [x, y, ...size] = region ?? [...scene.origin, ...scene.size];
  const [width, height] = size.map(Math.ceil);
  if (!(Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_PICTURE_SIDE)) {
    throw new Error(
      `The picture would be ${width} × ${height} pixels; a side must be from 1 to ${MAX_PICTURE_SIDE}. Choose a part with --region.`,
    );
  }
  if (!(Math.max(Math.abs(x), Math.abs(y)) <= LIMITS.coordinate)) {
    throw new Error(`The region starts at ${x}, ${y}, past the limit of ±${LIMITS.coordinate}.`);
  }
  return { scene, view, time, x, y, width, height };
}

async function openInBrowser(url: string): Promise<RenderPage> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const gone = new Promise<void>((done) => {
      page.on('crash', () => done()).on('close', () => done());
    });
    await page.goto(url, { waitUntil: 'commit' });
    return { gone, close: () => browser.close() };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
