import type { Point } from '../../shared/geometry/box';
import { pairedPaths } from '../../shared/scene/pairing';
import { decodeImage } from '../engine/decode';

export interface ImageSource {
  /** Fetches an image by its path in the scene file. */
  readonly loadImage: (path: string) => Promise<Blob>;
  /** Called when a read fails. The image's sprites keep their last picture, or else are drawn as placeholders. */
  readonly onImageError?: (path: string, error: unknown) => void;
  readonly onImageLoaded?: (path: string) => void;
  /** Lets the source ask for images and report changed files. Returns a function that stops it. */
  readonly connect?: (cache: Pick<ImageCache, 'request' | 'refresh' | 'offer'>) => () => void;
}

/** Owns the decoded images of the open scene. */
export class ImageCache {
  /** Replaced, never changed, so that a new image shows as a change of identity. */
  bitmaps: ReadonlyMap<string, ImageBitmap> = new Map();
  /** The images whose first read has not ended. When one ends, well or not, `bitmaps` is replaced. */
  loading: ReadonlySet<string> = new Set();
  /** The latest read of each path. An earlier read that ends later is thrown away. */
  private readonly requested = new Map<string, symbol>();
  /** The images that were asked for, as opposed to the maps that came along. */
  private readonly named = new Set<string>();
  private offered: ReadonlySet<string> = new Set();
  private readonly disconnect: (() => void) | undefined;
  private readonly source: ImageSource;
  private readonly onChange: (sizes: ReadonlyMap<string, Point>) => void;

  constructor(source: ImageSource, onChange: (sizes: ReadonlyMap<string, Point>) => void) {
    this.source = source;
    this.onChange = onChange;
    this.disconnect = source.connect?.(this);
  }

  /** Loads images, and those of the offered maps that pair with them. */
  request(paths: readonly string[]): void {
    const added = paths.filter((path) => !this.named.has(path));
    for (const path of added) this.named.add(path);
    this.start([...added, ...this.mapsOf(added)]);
  }

  /** Says which files exist. A map that was paired and is no longer among them is dropped. */
  offer(paths: readonly string[]): void {
    this.offered = new Set(paths);
    for (const path of this.requested.keys()) if (!this.named.has(path) && !this.offered.has(path)) this.drop(path);
    this.start(this.mapsOf([...this.named]));
  }

  /** Reads files again. One that no longer decodes, as while it is being written, keeps its last good picture. */
  refresh(paths: Iterable<string>): void {
    for (const path of paths) if (this.requested.has(path)) void this.load(path);
  }

  destroy(): void {
    this.disconnect?.();
    this.clear();
  }

  /** Forgets every image, those still on their way included. */
  clear(): void {
    this.requested.clear();
    this.named.clear();
    this.loading = new Set();
    for (const bitmap of this.bitmaps.values()) bitmap.close();
    this.publish(new Map());
  }

  private mapsOf(images: readonly string[]): string[] {
    return pairedPaths(images).filter((path) => this.offered.has(path));
  }

  private start(paths: readonly string[]): void {
    const fresh = new Set(paths.filter((path) => !this.requested.has(path)));
    if (fresh.size > 0) this.loading = new Set([...this.loading, ...fresh]);
    for (const path of fresh) void this.load(path);
  }

  private drop(path: string): void {
    const bitmaps = new Map(this.bitmaps);
    bitmaps.get(path)?.close();
    bitmaps.delete(path);
    this.requested.delete(path);
    this.settle(path);
    this.publish(bitmaps);
  }

  private async load(path: string): Promise<void> {
    const read = Symbol();
    this.requested.set(path, read);
    try {
      const bitmap = await decodeImage(await this.source.loadImage(path));
      if (this.requested.get(path) !== read) return bitmap.close();
      const replaced = this.bitmaps.get(path);
      this.settle(path);
      this.publish(new Map(this.bitmaps).set(path, bitmap));
      replaced?.close();
      this.source.onImageLoaded?.(path);
    } catch (error) {
      if (this.requested.get(path) !== read) return;
      if (this.settle(path)) this.publish(new Map(this.bitmaps));
      this.source.onImageError?.(path, error);
    }
  }

  /** Returns whether the image was loading. */
  private settle(path: string): boolean {
    const loading = new Set(this.loading);
    this.loading = loading;
    return loading.delete(path);
  }

  private publish(bitmaps: ReadonlyMap<string, ImageBitmap>): void {
    this.bitmaps = bitmaps;
    this.onChange(new Map([...bitmaps].map(([path, { width, height }]) => [path, [width, height]])));
  }
}
