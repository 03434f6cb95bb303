import { createHash, randomUUID } from 'node:crypto';
import { access, constants, mkdir, readFile } from 'node:fs/promises';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import type { DocumentInfo, ExportResult, SaveOptions, SaveResult } from '../../shared/host/host';
import { sceneName } from '../../shared/host/paths';
import { imagePaths, mapImagePaths } from '../../shared/scene/images';
import { parseScene } from '../../shared/scene/parse';
import type { Scene } from '../../shared/scene/schema';
import { serialiseScene } from '../../shared/scene/serialise';
import { bakeScene } from './bake/bake';
import { ignoreMissing, reasonOf, writeAtomic } from './files';
import { readImage, type ImageFile } from './images';
import type { SceneFile } from './scenes';

/** The Node side of one scene in the editor: where it is saved, and which images it may read. */
export class SceneDocument {
  readonly id = randomUUID();
  private name = 'Untitled';
  /** The file that Save writes, and a hash of what was last read from it or written to it. */
  private file: { readonly path: string; readonly hash: string } | undefined;
  /** What the page's image paths are relative to. Save As does not change it. */
  private base: string;
  /** From `sprite.image` to its file. Only these can be read. */
  private readonly images = new Map<string, string>();
  /** Set for the sample, which is never written: saving copies it and its art. */
  private template: string | undefined;
  private lastSave: Promise<unknown> = Promise.resolve();

  /** A new, unsaved document, whose dialogs start in `startFolder`. */
  constructor(private readonly startFolder: string) {
    this.base = startFolder;
  }

  static ofFile(path: string, { text, scene }: SceneFile): SceneDocument {
    const document = new SceneDocument(dirname(path));
    document.adopt(path, scene);
    document.file = { path, hash: hashOf(text) };
    return document;
  }

  static ofTemplate(path: string, { scene }: SceneFile, startFolder: string): SceneDocument {
    const document = new SceneDocument(startFolder);
    document.adopt(path, scene);
    document.template = path;
    return document;
  }

  get info(): DocumentInfo {
    const { id, name, file } = this;
    if (!file) return { id, name, folder: this.startFolder };
    return { id, name, path: file.path, folder: dirname(file.path) };
  }

  async addImage(path: string): Promise<string> {
    await readImage(path);
    const image = relativeImage(this.base, path);
    this.images.set(image, path);
    return image;
  }

  async readImage(image: string): Promise<ImageFile> {
    return readImage(this.allowedImage(image));
  }

  /** Saves take turns, or a quick second one would take the first for an outside change. */
  save(text: string, options: SaveOptions): Promise<SaveResult> {
    const result = this.lastSave.then(() => this.write(text, options));
    this.lastSave = result.catch(() => undefined);
    return result;
  }

  async bake(
    text: string,
    parent: string,
    watch: { signal: AbortSignal; onProgress: (done: number, total: number) => void },
  ): Promise<ExportResult> {
    const scene = parseScene(text);
    for (const image of imagePaths(scene)) this.allowedImage(image);
    const sceneFolder = this.file ? dirname(this.file.path) : this.base;
    const folder = join(parent, this.name);
    const rebased = this.rebase(scene, sceneFolder);
    const { pages, bytes } = await bakeScene({ scene: rebased, sceneFolder, outFolder: folder, ...watch });
    return { folder, pages, bytes };
  }

  private adopt(path: string, scene: Scene): void {
    this.name = sceneName(basename(path));
    this.base = dirname(path);
    for (const image of imagePaths(scene)) this.images.set(image, resolve(this.base, image));
  }

  private allowedImage(image: string): string {
    const path = this.images.get(image);
    if (!path) throw new Error(`The image ${image} is not in the opened scene and was not chosen.`);
    return path;
  }

  private async write(text: string, options: SaveOptions): Promise<SaveResult> {
    const path = options.path ?? this.file?.path;
    if (!path) throw new Error('Choose where to save the scene.');
    try {
      if (path === this.template) throw new Error('that is the sample; choose another place');
      const scene = parseScene(text);
      // Save As has already asked about replacing the file.
      if (!options.path && !options.overwrite && (await this.changedOutside())) {
        return { status: 'changed-outside' };
      }
      // A rename would replace even a read-only file.
      await access(path, constants.W_OK).catch(ignoreMissing);
      await mkdir(dirname(path), { recursive: true });
      await this.copyTemplateArt(scene, dirname(path));
      const written = serialiseScene(this.rebase(scene, dirname(path)));
      await writeAtomic(path, written);
      this.file = { path, hash: hashOf(written) };
      this.name = sceneName(basename(path));
      return { status: 'saved', document: this.info };
    } catch (cause) {
      throw new Error(`Cannot save ${path}: ${reasonOf(cause)}`, { cause });
    }
  }

  private async changedOutside(): Promise<boolean> {
    const bytes = this.file && (await readFile(this.file.path).catch(ignoreMissing));
    return bytes !== undefined && hashOf(new TextDecoder().decode(bytes)) !== this.file?.hash;
  }

  private rebase(scene: Scene, folder: string): Scene {
    return mapImagePaths(scene, (image) => {
      const path = this.images.get(image) ?? resolve(this.base, image);
      // A path that still leads to its file keeps the user's spelling.
      return resolve(folder, image) === path ? image : relativeImage(folder, path);
    });
  }

  private async copyTemplateArt(scene: Scene, folder: string): Promise<void> {
    if (!this.template) return;
    for (const image of imagePaths(scene)) {
      const source = this.images.get(image);
      if (!source?.startsWith(this.base + sep)) continue;
      this.images.set(image, await copyWithoutReplacing(source, join(folder, image)));
    }
  }
}

/** Copies to `wanted`, or to a numbered name if a different file is there. Returns the path used. */
async function copyWithoutReplacing(source: string, wanted: string): Promise<string> {
  const bytes = await readFile(source);
  const { dir, name, ext } = parse(wanted);
  await mkdir(dir, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    const path = attempt === 1 ? wanted : join(dir, `${name}-${attempt}${ext}`);
    const existing = await readFile(path).catch(ignoreMissing);
    if (!existing) await writeAtomic(path, bytes);
    if (!existing || existing.equals(bytes)) return path;
  }
}

function relativeImage(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
