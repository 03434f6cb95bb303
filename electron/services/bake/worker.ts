// What the pool's workers do. Only the code for pages is loaded at the start, since a large level needs no other.
import type { LevelOutcome, LevelTask } from './level';

export { bakePng as page, totalOf as total } from './encode';

export async function level(task: LevelTask): Promise<LevelOutcome | undefined> {
  return (await import('./level')).bakeSmallLevel(task);
}

export async function thumbnail(folder: string): Promise<Uint8Array> {
  return (await import('./thumbnail')).drawThumbnail(folder);
}
