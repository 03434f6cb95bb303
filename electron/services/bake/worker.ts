// What the pool's workers do. Only the code for pages is loaded at the start, since a large level needs no other.
import type { PageJob } from '../../../shared/bake/pages';
import type { SunJob } from '../../../shared/bake/sun/job';
import { bakePng, type PagePng } from './encode';
import type { LevelOutcome, LevelTask } from './level';

export { totalOf as total } from './encode';

/** `room` is shared memory. A new buffer for each page would make the main thread collect its large heap again and again. */
export async function page({ job, room }: { job: PageJob | SunJob; room: Uint8Array }): Promise<PagePng | undefined> {
  const baked = await bakePng(job);
  if (!baked) return undefined;
  room.set(baked.png);
  return { ...baked, png: room.subarray(0, baked.png.length) };
}

export async function level(task: LevelTask): Promise<LevelOutcome | undefined> {
  return (await import('./level')).bakeSmallLevel(task);
}

export async function thumbnail(folder: string): Promise<Uint8Array> {
  return (await import('./thumbnail')).drawThumbnail(folder);
}
