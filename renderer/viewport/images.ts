import type { Point } from '../../shared/geometry/box';
import { decodeImage } from '../engine/decode';

export interface ImageSource {
  /** Fetches an image by its path in the scene file. */
  readonly loadImage: (path: string) => Promise<Blob>;
  /** Called once for an image that cannot be had. Its sprites are drawn as placeholders. */
  readonly onImageError?: (path: string, error: unknown) => void;
}

/** Owns the decoded images of the open scene. */
export class ImageCache {
  /** Replaced, never changed, so that a new image shows as a change of identity. */
  bitmaps: ReadonlyMap<string, ImageBitmap> = new Map();
  private requested = new Set<string>();
  private readonly source: ImageSource;
  private readonly onChange: (sizes: ReadonlyMap<string, Point>) => void;

  constructor(source: ImageSource, onChange: (sizes: ReadonlyMap<string, Point>) => void) {
    this.source = source;
    this.onChange = onChange;
  }

  request(paths: Iterable<string>): void {
    for (const path of paths) if (!this.requested.has(path)) void this.load(path);
  }

  /** Forgets every image, those still on their way included. */
  clear(): void {
    this.requested = new Set();
    for (const bitmap of this.bitmaps.values()) bitmap.close();
    this.publish(new Map());
  }

  private async load(path: string): Promise<void> {
    const requested = this.requested.add(path);
    try {
      const bitmap = await decodeImage(await this.source.loadImage(path));
      if (requested === this.requested) this.publish(new Map(this.bitmaps).set(path, bitmap));
      else bitmap.close();
    } catch (error) {
      if (requested === this.requested) this.source.onImageError?.(path, error);
    }
  }

  private publish(bitmaps: ReadonlyMap<string, ImageBitmap>): void {
    this.bitmaps = bitmaps;
    this.onChange(new Map([...bitmaps].map(([path, { width, height }]) => [path, [width, height]])));
  }
}
