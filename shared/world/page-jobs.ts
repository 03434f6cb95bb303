// Both ends of the talk with a page worker. Starting the worker is left to the page, since this code knows no DOM.
import { grow } from '../geometry/box';
import type { Terrain } from '../scene/schema';
import { chunkAt, chunkList, chunkTree } from '../scene/terrain-chunks';
import { reaches, type PageMaker } from './book';
import { CHUNK_METRES, squaresIn } from './ground';
import type { Heightmap } from './heightmap';
import { createLand } from './land';
import { LAST_TREE_LEVEL, makePage, pageBox, type Page, type PageKey } from './page';

export interface PageJob {
  /** With only the edits that reach the page. */
  readonly terrain: Terrain;
  readonly key: PageKey;
  /** Sent only when it changes, since it may be large. */
  readonly next?: { readonly heightmap: Heightmap | undefined };
}

function editsFor({ edits }: Terrain, key: PageKey): Terrain['edits'] {
  // A coarse page spans more places than a scene has chunks.
  const near =
    key.level > LAST_TREE_LEVEL
      ? chunkList(edits)
      : squaresIn(grow(pageBox(key), CHUNK_METRES), CHUNK_METRES).flatMap(({ x, y }) => chunkAt(edits, x, y) ?? []);
  return chunkTree(near.filter((chunk) => reaches(chunk, key)));
}

/** The worker's end. */
export function pageWorker(): (job: PageJob) => Page {
  let heightmap: Heightmap | undefined;
  return ({ terrain, key, next }) => {
    if (next) ({ heightmap } = next);
    return makePage(createLand(terrain, heightmap), key);
  };
}

/** The book's end, given a way to ask each worker. A worker is asked for one page at a time. */
export function pageMaker(workers: readonly ((job: PageJob) => Promise<Page>)[]): PageMaker {
  const idle = workers.map((ask): { ask: typeof ask; heightmap?: Heightmap | undefined } => ({ ask }));
  return {
    slots: workers.length,
    async make({ terrain, heightmap }, key) {
      const worker = idle.pop();
      if (!worker) throw new Error('Every page worker is busy');
      const change = worker.heightmap === heightmap ? {} : { next: { heightmap } };
      worker.heightmap = heightmap;
      try {
        return await worker.ask({ terrain: { ...terrain, edits: editsFor(terrain, key) }, key, ...change });
      } finally {
        idle.push(worker);
      }
    },
  };
}
