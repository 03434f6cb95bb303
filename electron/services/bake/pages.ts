import { type ManifestPage, manifestPage } from '../../../shared/bake/manifest';
import { planBake } from '../../../shared/bake/plan';
import type { SunJob } from '../../../shared/bake/sun/job';
import { readCookies } from './cookies';
import { contentHash } from './digest';
import type { BakeFolder } from './folder';
import type { Place, Places } from './places';
import type { PageBakers } from './pool';

/** The sun's pages have places of their own, so that moving a lamp does not bake them again, nor the sun the lamps'. */
export interface SunPlace extends Place {
  jobs(): SunJob[];
}

export interface PagesRequest {
  readonly places: Places;
  readonly sunPlaces: readonly SunPlace[];
  readonly sceneFolder: string;
  readonly bakers: PageBakers;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  /** Other work for this thread, begun once the first pages are on their way. */
  readonly meanwhile: () => Promise<void>;
}

/** Bakes the pages that the folder does not hold already. Returns them all, and how many were there. */
export async function bakePages(
  { places, sunPlaces, sceneFolder, bakers, signal, onProgress, meanwhile }: PagesRequest,
  folder: BakeFolder,
): Promise<{ pages: ManifestPage[]; reused: number }> {
  const all: readonly (Place | SunPlace)[] = [...places.all, ...sunPlaces];
  const pagesAt = new Map(all.map((place) => [place, folder.reuse(place.key)]));
  const allPages = (): ManifestPage[] => [...pagesAt.values()].flatMap((pages) => pages ?? []);
  const reused = allPages().length;
  const missing = all.filter((place) => !pagesAt.get(place));
  const unlit = missing.filter((place) => !('jobs' in place));
  const { openLane, lanes } = await bakers(missing.length);
  const part = places.sceneFor(unlit);
  const jobsAt = unlit.length > 0 ? planBake(part, await readCookies(part, sceneFolder)) : () => [];
  let next = 0;
  let done = 0;
  onProgress?.(done, missing.length);

  async function bakeRest(): Promise<void> {
    const bake = openLane();
    while (next < missing.length) {
      const place = missing[next++];
      const pages: ManifestPage[] = [];
      for (const job of 'jobs' in place ? place.jobs() : jobsAt(place.rect)) {
        const baked = await bake(job);
        signal?.throwIfAborted();
        if (!baked) continue;
        const page = manifestPage(place.rect, job.group, contentHash(baked.png), baked.range);
        await folder.add(page.file, baked.png);
        pages.push(page);
      }
      folder.finishPlace(place.key, pages);
      pagesAt.set(place, pages);
      signal?.throwIfAborted();
      onProgress?.(++done, missing.length);
    }
  }
  function stop(error: unknown): never {
    next = missing.length;
    throw error;
  }

  // Every lane settles before a failure is passed on, so that nothing is written after the folder is cleaned up.
  const running = [...Array.from({ length: Math.min(lanes, missing.length) }, bakeRest), meanwhile()];
  for (const lane of await Promise.allSettled(running.map((work) => work.catch(stop)))) {
    if (lane.status === 'rejected') throw lane.reason;
  }
  return { pages: allPages(), reused };
}
