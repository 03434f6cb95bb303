import { join, relative } from 'node:path';
import type { ArtFault } from '../../shared/host/host';
import { withPairedMaps } from '../../shared/scene/pairing';
import type { Scene } from '../../shared/scene/schema';
import { artFolders, findArt, importArt, writeWithoutReplacing } from './art';
import { findArtFaults } from './art-faults';
import type { FileEvents } from './file-events';
import { readLimited } from './files';
import { type ImageFile, readImage } from './images';
import type { Links } from './links';
import { allowPairedMaps } from './pairing';
import { copiedImages, noteCopiedImages } from './preferences';

export interface DocumentFolders {
  /** The scene file's, or the sample's. A new scene has none. */
  readonly scene: string | undefined;
  /** Where dropped files go. */
  readonly imports: string;
}

/** A document's images. Methods take and give the page's paths, except for the `file` that the user chose. */
export class ImageLinks {
  /** `folders` is asked each time, since saving changes them. */
  constructor(
    private readonly links: Links,
    private readonly events: FileEvents,
    private readonly folders: () => DocumentFolders,
  ) {}

  async add(file: string): Promise<string> {
    await readImage(file);
    return this.links.add(file);
  }

  async import(name: string, bytes: Buffer<ArrayBuffer>): Promise<string> {
    const { imports } = this.folders();
    return this.links.add(await importArt(imports, name, bytes), imports);
  }

  async read(image: string): Promise<ImageFile> {
    return readImage(this.watch(image));
  }

  /** Starts reporting changes to a file, and gives its place on disk. */
  watch(image: string): string {
    const file = this.links.allowed(image);
    this.events.watch({ type: 'image', image }, file);
    return file;
  }

  copy(images: readonly string[]): Promise<void> {
    const wanted = new Set(images);
    return noteCopiedImages(this.links.entries.filter(([image]) => wanted.has(image)));
  }

  async paste(images: readonly string[]): Promise<string[]> {
    const copied = await copiedImages();
    return images.map((image) => {
      const file = copied.get(image);
      return file === undefined ? image : this.links.add(file);
    });
  }

  async list(): Promise<string[]> {
    const { scene, imports } = this.folders();
    for (const folder of scene ? await artFolders(scene) : []) this.events.watchFolder(folder);
    const found: string[] = [];
    for (const folder of new Set([scene ?? imports, imports])) {
      for (const file of await findArt(folder)) found.push(this.links.add(file, folder));
    }
    return [...new Set([...found, ...allowPairedMaps(this.links)])];
  }

  async check(images: readonly string[]): Promise<ArtFault[]> {
    const faults = await findArtFaults(images, (image) => this.links.find(image), this.folders().scene);
    return faults.map((fault) => (fault.found ? { ...fault, found: this.links.add(fault.found) } : fault));
  }

  /** Names the normal and emissive maps that lie beside the scene's art. */
  withMaps(scene: Scene): Scene {
    return withPairedMaps(scene, new Set(allowPairedMaps(this.links)));
  }

  /** Copies a file that lies under `lender` to the same place under `folder`. */
  async bring(image: string, lender: string, folder: string): Promise<void> {
    const source = this.links.allowed(image);
    const copy = await writeWithoutReplacing(join(folder, relative(lender, source)), await readLimited(source));
    this.links.set(image, copy);
    this.watch(image);
  }
}
