import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { PictureJob } from '../../shared/host/picture';
import { pack } from '../../shared/host/transfer';
import type { ImageFile } from './images';
import { PAGE_FOLDER } from './installation';
import { newToken, serveLocally } from './loopback';

export interface RenderServer {
  readonly url: string;
  /** Those that the page has sent so far. */
  readonly warnings: readonly string[];
  close(): void;
}

/**
 * Serves the render page and one job on the loopback interface, all under a random path. The page's bands are
 * written to `bands`, and its failure destroys that stream.
 */
export async function serveJob(
  job: PictureJob,
  images: readonly ImageFile[],
  readWorldFile: (path: string) => Promise<Uint8Array<ArrayBuffer>>,
  bands: Writable,
): Promise<RenderServer> {
  const token = newToken();
  const app = new Hono().basePath(`/${token}`);
  app.get('/job', (context) => context.body(pack(job)));
  app.get('/image/:index', (context) => {
    const { bytes, type } = images[Number(context.req.param('index'))];
    return context.body(bytes, 200, { 'Content-Type': type });
  });
  // A failure here is the page's to judge: a model is needed, and a material is not.
  app.get('/file', (context) =>
    readWorldFile(context.req.query('path') ?? '').then(
      (bytes) => context.body(bytes),
      (error: Error) => context.text(error.message, 404),
    ),
  );
  const warnings: string[] = [];
  app.post('/warning', async (context) => {
    warnings.push(await context.req.text());
    return context.body(null, 204);
  });
  app.get('/:name{[\\w-]+\\.(?:html|js)}', async (context) => {
    const name = context.req.param('name');
    return context.body(await readFile(join(PAGE_FOLDER, name)), 200, { 'Content-Type': getMimeType(name) ?? '' });
  });
  app.post('/rows', async (context) => {
    const band = new Uint8Array(await context.req.arrayBuffer());
    // The answer waits for the encoder, so that the page never runs far ahead of it.
    await new Promise((resolve) => bands.write(band, resolve));
    return context.body(null, 204);
  });
  app.post('/failed', async (context) => {
    throw new Error(await context.req.text());
  });
  app.onError((error, context) => {
    bands.destroy(error);
    return context.text(error.message, 500);
  });

  const { origin, close } = await serveLocally(app);
  return { url: `${origin}/${token}/render.html`, warnings, close };
}
