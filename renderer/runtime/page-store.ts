import type { ManifestPage, ManifestWorld } from '../../shared/bake/manifest';
import { boxAt, grow, overlaps, owns, type Box } from '../../shared/geometry/box';
import type { BakedLight, BakedPage } from '../engine/baked-light';

/** The part of `lightmap.json` that the runtime reads. */
export interface Manifest extends Omit<BakedLight, 'pages'>, ManifestWorld {
  readonly pages: readonly ManifestPage[];
}

export interface PageOptions {
  /** The most memory that lightmap pages may hold, in bytes; 256 MiB by default. */
  readonly pageBytes?: number;
  /** A page is freed once nothing has wanted it for this long; 10 seconds by default. */
  readonly keepSeconds?: number;
  /** Pages load when they come within this many world units of the view; 512 by default. */
  readonly margin?: number;
  /** Told when a page fails to load, or a view needs more than `pageBytes`; `console.error` by default. */
  readonly onError?: (error: Error) => void;
}

/** The pages that are loaded or on their way. */
export interface PageMemory {
  readonly pages: number;
  readonly bytes: number;
}

export interface LoadedPage extends BakedPage {
  readonly image: ImageBitmap;
}

interface Slot {
  readonly entry: ManifestPage;
  readonly box: Box;
  readonly bytes: number;
  /** In milliseconds of `performance.now`. */
  wantedAt: number;
  failedAt: number;
  page?: LoadedPage | undefined;
}

interface Request {
  readonly done: Promise<void>;
  readonly abort: AbortController;
}

/** Four for the decoded image, which outlives a lost context and answers `lightAt`, and four for its texture. */
const BYTES_PER_TEXEL = 8;
const RETRY_MS = 2000;

const isSize = (value: number): boolean => Number.isFinite(value) && value > 0;

/** A value that is missing or no number would otherwise show only as a dark level. */
function faultOf({ origin, texelSize, padding, pages }: Manifest): string | undefined {
  if (!Array.isArray(origin) || ![0, 1].every((axis) => Number.isFinite(origin[axis]))) return 'origin';
  if (!isSize(texelSize)) return 'texelSize';
  if (!Number.isInteger(padding) || padding < 0) return 'padding';
  const index = pages.findIndex(
    (page: Manifest['pages'][number] | null) =>
      typeof page?.file !== 'string' ||
      ![page.x, page.y, page.range].every(Number.isFinite) ||
      ![page.width, page.height].every(isSize),
  );
  return index < 0 ? undefined : `pages[${index}]`;
}

/** Loads a bake's pages around a view, and frees the rest. */
export class PageStore {
  /** What is loaded. It keeps its identity until a page comes or goes. */
  baked: BakedLight;
  private readonly slots: readonly Slot[];
  /** Each of these counts against the budget from the moment that it is asked for. */
  private readonly held = new Map<Slot, Request>();
  private readonly options: Required<PageOptions>;
  private readonly read: (file: string, signal: AbortSignal) => Promise<ImageBitmap>;
  private hasOverflowed = false;

  constructor(manifest: Manifest, read: PageStore['read'], options: PageOptions) {
    const fault = faultOf(manifest);
    if (fault) throw new Error(`lightmap.json is damaged at "${fault}". Bake the scene again.`);
    const { origin, texelSize, padding, pages } = manifest;
    const { pageBytes = 2 ** 28, keepSeconds = 10, margin = 512, onError = console.error } = options;
    for (const [name, value] of Object.entries({ pageBytes, keepSeconds, margin })) {
      if (!(value >= 0)) throw new RangeError(`"${name}" must be 0 or more, not ${value}.`);
    }
    this.options = { pageBytes, keepSeconds, margin, onError };
    this.read = read;
    this.baked = { origin, texelSize, padding, pages: [] };
    // Zones are drawn from the scene.
    const lit = pages.filter(({ group }) => group !== 'ambient');
    this.slots = lit.map((entry) => {
      const { x, y, width, height } = entry;
      return {
        entry,
        box: boxAt([origin[0] + x * texelSize, origin[1] + y * texelSize], [width * texelSize, height * texelSize]),
        bytes: BYTES_PER_TEXEL * (width + 2 * padding) * (height + 2 * padding),
        wantedAt: -Infinity,
        failedAt: -Infinity,
      };
    });
  }

  get memory(): PageMemory {
    return { pages: this.held.size, bytes: bytesOf([...this.held.keys()]) };
  }

  /** Starts to load what is in and near a view, and frees what has long been unused. True if all in view is loaded. */
  follow(view: Box): boolean {
    const { keepSeconds, margin, onError } = this.options;
    const now = performance.now();
    const seen = this.slotsIn(view);
    const near = new Set([...seen, ...this.slotsIn(grow(view, margin))]);
    const ready = [...near].filter(({ failedAt }) => now - failedAt > RETRY_MS);
    for (const started of this.hold(ready, now)) started.catch(onError);
    for (const slot of this.held.keys()) if (now - slot.wantedAt > 1000 * keepSeconds) this.free(slot);
    const overflow = this.overflowOf(seen);
    if (overflow && !this.hasOverflowed) onError(overflow);
    this.hasOverflowed = overflow !== undefined;
    return seen.every(({ page }) => page);
  }

  async load(area: Box): Promise<void> {
    const slots = this.slotsIn(area);
    const overflow = this.overflowOf(slots);
    if (overflow) throw overflow;
    this.hold(slots, performance.now());
    await Promise.all(slots.map((slot) => this.held.get(slot)?.done));
  }

  /** The page of each group at a point, undefined where it is not loaded. Asking keeps a page from being freed. */
  pagesAt(x: number, y: number): (LoadedPage | undefined)[] {
    const slots = this.slots.filter(({ box }) => owns(box, [x, y]));
    for (const slot of slots) slot.wantedAt = performance.now();
    return slots.map(({ page }) => page);
  }

  clear(): void {
    for (const slot of this.held.keys()) this.free(slot);
  }

  /** The nearest to the middle first. */
  private slotsIn(area: Box): Slot[] {
    const distance = ({ box }: Slot): number =>
      Math.hypot(box.minX + box.maxX - area.minX - area.maxX, box.minY + box.maxY - area.minY - area.maxY);
    return this.slots.filter(({ box }) => overlaps(box, area)).sort((a, b) => distance(a) - distance(b));
  }

  private overflowOf(slots: readonly Slot[]): Error | undefined {
    const [needed, { pageBytes }] = [bytesOf(slots), this.options];
    if (needed <= pageBytes) return undefined;
    return new RangeError(`The lightmap pages of this area need ${needed} bytes, and "pageBytes" is ${pageBytes}.`);
  }

  /** Holds as many of `slots` as fit, from the first, at the cost of the longest unused. Returns the loads it started. */
  private hold(slots: readonly Slot[], now: number): Promise<void>[] {
    let room = this.options.pageBytes;
    const wanted = new Set(slots.filter(({ bytes }) => (room -= bytes) >= 0));
    room = this.options.pageBytes - bytesOf([...wanted]);
    const others = [...this.held.keys()].filter((slot) => !wanted.has(slot)).sort((a, b) => b.wantedAt - a.wantedAt);
    for (const slot of others) if ((room -= slot.bytes) < 0) this.free(slot);
    for (const slot of wanted) slot.wantedAt = now;
    return [...wanted]
      .filter((slot) => !this.held.has(slot))
      .map((slot) => {
        const abort = new AbortController();
        const done = this.fill(slot, abort.signal);
        this.held.set(slot, { done, abort });
        return done;
      });
  }

  private async fill(slot: Slot, signal: AbortSignal): Promise<void> {
    try {
      const image = await this.read(slot.entry.file, signal);
      if (signal.aborted) return image.close();
      slot.page = { ...slot.entry, image };
      slot.wantedAt = performance.now();
      this.publish();
    } catch (error) {
      if (signal.aborted) return;
      slot.failedAt = performance.now();
      this.held.delete(slot);
      throw error;
    }
  }

  private free(slot: Slot): void {
    this.held.get(slot)?.abort.abort();
    this.held.delete(slot);
    if (!slot.page) return;
    slot.page.image.close();
    slot.page = undefined;
    this.publish();
  }

  private publish(): void {
    this.baked = { ...this.baked, pages: this.slots.flatMap(({ page }) => page ?? []) };
  }
}

const bytesOf = (slots: readonly Slot[]): number => slots.reduce((sum, { bytes }) => sum + bytes, 0);
