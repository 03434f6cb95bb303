import { resolve } from 'node:path';
import type { Cookie, Cookies } from '../../../shared/bake/cookie';
import { splitByMode } from '../../../shared/lighting/modes';
import type { Scene } from '../../../shared/scene/schema';
import { reasonOf } from '../failures';
import { readImage } from '../images';

/** Decodes the cookies of a scene's baked lights. */
export async function readCookies(scene: Scene, sceneFolder: string): Promise<Cookies> {
  const cookies = new Map<string, Cookie>();
  if (!scene.lights.some((light) => light.cookie)) return cookies;
  const { decodeImage } = await import('./decode');
  for (const { cookie, enabled } of splitByMode(scene).baked) {
    if (!cookie || !enabled || cookies.has(cookie)) continue;
    const path = resolve(sceneFolder, cookie);
    const file = await readImage(path);
    try {
      cookies.set(cookie, shared(await decodeImage(file)));
    } catch (cause) {
      throw new Error(`Cannot decode the cookie ${path}: ${reasonOf(cause)}`, { cause });
    }
  }
  return cookies;
}

/** Shared memory is not copied into each page's job. */
function shared({ width, height, rgba }: Cookie): Cookie {
  const copy = new Uint8Array(new SharedArrayBuffer(rgba.length));
  copy.set(rgba);
  return { width, height, rgba: copy };
}
