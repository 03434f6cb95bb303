// The page behind `gloam --render`. Its URLs are relative, because the server's token is part of the path.
import type { PictureJob } from '../../shared/host/picture';
import { unpack } from '../../shared/host/transfer';
import { messageOf } from '../../shared/scene/error';
import { imagePaths } from '../../shared/scene/images';
import { decodeImage } from '../engine/decode';
import { world } from '../world';
import { drawBands } from './tiles';

async function call(path: string, body?: Blob | string): Promise<Response> {
  const response = await fetch(path, body === undefined ? {} : { method: 'POST', body });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function render(): Promise<void> {
  const job = unpack<PictureJob>(await (await call('job')).arrayBuffer());
  const readFile = async (path: string): Promise<Blob> => (await call(`file?path=${encodeURIComponent(path)}`)).blob();
  const loaded = await world.load(job.scene, readFile);
  for (const warning of loaded.warnings) await call('warning', warning);
  const images = new Map(loaded.images);
  for (const [index, path] of imagePaths(job.scene).entries()) {
    const blob = await (await call(`image/${index}`)).blob();
    const image = await decodeImage(blob).catch((cause: unknown) => {
      throw new Error(`Cannot read the image ${path}: it is damaged`, { cause });
    });
    images.set(path, image);
  }
  for (const band of drawBands(job, images, loaded.assets)) await call('rows', new Blob([band]));
}

render().catch((error: unknown) => call('failed', messageOf(error)));
