import { findLevel } from '../../shared/formats/readers';
import type { SourceMap } from '../../shared/formats/source-map';
import type { LinkedMap } from '../../shared/host/host';
import { createScene } from '../../shared/scene/create';
import { mapImagePaths } from '../../shared/scene/images';
import { relativePath } from './files';
import type { Links } from './links';
import { readMapIn } from './maps';
import { resolveNamed } from './named-paths';
import { FileWatcher } from './watcher';

/** A map has few files, and a change should show well within a second. */
const POLL_MILLISECONDS = 80;

/** One document's dealings with maps: it reads those that are allowed, and watches all that they depend on. */
export class MapLink {
  private readonly watcher = new FileWatcher(POLL_MILLISECONDS);

  /** `base` is what the page's paths are relative to. */
  constructor(
    private readonly base: string,
    private readonly maps: Links,
    private readonly images: Links,
    private readonly onChange: () => void,
  ) {}

  /** Files stay watched after a failure, so that mending one brings the map back. */
  async read(map: string, level: string | undefined): Promise<LinkedMap<SourceMap>> {
    const path = relativePath(this.base, this.maps.allowed(map));
    const reading = await readMapIn(this.base, path, (file) => this.watcher.add('map', file, this.onChange));
    const found = findLevel(reading, level);
    const drawn = { ...createScene(), tilesets: found.tilesets, layers: found.layers };
    const { tilesets, layers } = mapImagePaths(drawn, (image) => this.images.add(resolveNamed(this.base, image)));
    return {
      source: { ...found, tilesets, layers },
      levels: reading.maps.map(({ id, name, size }) => ({ id, name, size })),
      warnings: reading.warnings,
    };
  }

  stopWatching(): void {
    this.watcher.close();
  }
}
