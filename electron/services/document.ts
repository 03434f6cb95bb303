import { randomUUID } from 'node:crypto';
import { basename, dirname, join, parse, relative, sep } from 'node:path';
import type { SourceMap } from '../../shared/formats/source-map';
import type {
  ArtFault,
  DocumentInfo,
  ExportOptions,
  ExportResult,
  FileEvent,
  LinkedMap,
  ProjectReading,
  SaveOptions,
  SaveResult,
} from '../../shared/host/host';
import { levelName, sceneName } from '../../shared/host/paths';
import { imagePaths, mapImagePaths } from '../../shared/scene/images';
import { withPairedMaps } from '../../shared/scene/pairing';
import { parseScene } from '../../shared/scene/parse';
import type { Scene } from '../../shared/scene/schema';
import { serialiseScene } from '../../shared/scene/serialise';
import { mapWorldPaths, worldPaths } from '../../shared/scene/world-edits';
import { artFolders, findArt, importArt, writeWithoutReplacing } from './art';
import { findArtFaults } from './art-faults';
import { backUp } from './backups';
import { bakeScene } from './bake/bake';
import { describeError, hashOf, ignoreMissing, readLimited, reasonOf, replaceFile } from './files';
import { readImage, type ImageFile } from './images';
import { Links } from './links';
import { MapLink } from './map-link';
import { allowPairedMaps } from './pairing';
import { copiedImages, exportFolderOf, noteCopiedImages, noteExportFolder } from './preferences';
import { ProjectLink } from './project-link';
import { attend, clearRecovery, importFolder, removeRecovery, writeRecovery, type DocumentState } from './recovery';
import type { SceneFile } from './scenes';
import { takeTurns } from './turns';
import { FileWatcher } from './watcher';
import { WorldLinks } from './world-links';

/** The Node side of one scene in the editor: where it is saved, and which files it may read. */
export class SceneDocument {
  readonly world: WorldLinks;
  private name: string;
  private file: DocumentState['file'];
  private exportFolder: string | undefined;
  /** What the page's paths are relative to. Save As does not change it. */
  private readonly base: string;
  /** Set for the sample, which is never written: saving copies it and its art. */
  private readonly template: string | undefined;
  private readonly images: Links;
  private readonly projects: Links;
  private readonly project: ProjectLink;
  private readonly maps: Links;
  private readonly map: MapLink;
  /** Writes take turns, or a quick second save would take the first for an outside change. */
  private readonly inTurn = takeTurns();
  private readonly watcher = new FileWatcher();
  private readonly listeners = new Set<(event: FileEvent) => void>();
  /** What happened while no page was listening yet. */
  private readonly missed = new Map<string, FileEvent>();

  /** Dialogs start in `startFolder` until the document has a file. */
  constructor(
    private readonly startFolder: string,
    state: Partial<DocumentState> = {},
    readonly id: string = randomUUID(),
  ) {
    this.name = state.name ?? 'Untitled';
    this.file = state.file;
    this.base = state.base ?? startFolder;
    this.template = state.template;
    this.images = new Links('image', this.base, state.images ?? []);
    this.world = new WorldLinks(this.base, this.images, (link) => this.watchImage(link));
    this.projects = new Links('project', this.base, state.projects ?? []);
    this.project = new ProjectLink(this.projects, this.images, state.projectBases ?? []);
    this.maps = new Links('map', this.base, state.maps ?? []);
    this.map = new MapLink(this.base, this.maps, this.images, () => this.tell({ type: 'map' }));
    this.watchScene();
  }

  /** A new document, which the Save dialog offers to put beside the map. */
  static ofMap(path: string): SceneDocument {
    return new SceneDocument(dirname(path), { name: parse(path).name });
  }

  static ofFile(path: string, { text, scene }: SceneFile): SceneDocument {
    return SceneDocument.of(path, scene, dirname(path), { file: { path, hash: hashOf(text) } });
  }

  static ofTemplate(path: string, { scene }: SceneFile, startFolder: string): SceneDocument {
    return SceneDocument.of(path, scene, startFolder, { template: path });
  }

  private static of(path: string, scene: Scene, startFolder: string, state: Partial<DocumentState>): SceneDocument {
    const document = new SceneDocument(startFolder, { ...state, name: sceneName(basename(path)), base: dirname(path) });
    for (const image of [...imagePaths(scene), ...worldPaths(scene)]) document.images.addNamed(image);
    if (scene.project !== undefined) document.projects.addNamed(scene.project);
    if (scene.link) document.maps.addNamed(scene.link.map);
    return document;
  }

  get info(): DocumentInfo {
    const { id, name, file } = this;
    if (!file) return { id, name, folder: this.startFolder };
    return { id, name, path: file.path, folder: dirname(file.path) };
  }

  async addImage(path: string): Promise<string> {
    await readImage(path);
    return this.images.add(path);
  }

  copyImages(images: readonly string[]): Promise<void> {
    const wanted = new Set(images);
    return noteCopiedImages(this.images.entries.filter(([image]) => wanted.has(image)));
  }

  async pasteImages(images: readonly string[]): Promise<string[]> {
    const copied = await copiedImages();
    return images.map((image) => {
      const path = copied.get(image);
      return path === undefined ? image : this.images.add(path);
    });
  }

  async listImages(): Promise<string[]> {
    const scenePath = this.file?.path ?? this.template;
    const folders = [...(scenePath ? [dirname(scenePath)] : []), ...(this.file ? [] : [importFolder(this.id)])];
    for (const folder of scenePath ? await artFolders(dirname(scenePath)) : []) {
      this.watcher.add('folder', folder, () => this.tell({ type: 'folder' }));
    }
    const found = await Promise.all(
      folders.map(async (folder) => (await findArt(folder)).map((path) => this.images.add(path, folder))),
    );
    return [...new Set([...found.flat(), ...allowPairedMaps(this.images)])];
  }

  async checkImages(images: readonly string[]): Promise<ArtFault[]> {
    const scenePath = this.file?.path ?? this.template;
    const faults = await findArtFaults(images, (image) => this.images.find(image), scenePath && dirname(scenePath));
    return faults.map((fault) => (fault.found ? { ...fault, found: this.images.add(fault.found) } : fault));
  }

  importImage(name: string, bytes: Buffer<ArrayBuffer>): Promise<string> {
    return this.inTurn(async () => {
      const folder = this.file ? dirname(this.file.path) : importFolder(this.id);
      return this.images.add(await importArt(folder, name, bytes), folder);
    });
  }

  importWorldFiles(dropped: ReadonlyMap<string, Buffer<ArrayBuffer>>): Promise<string[]> {
    return this.inTurn(() => this.world.import(this.file ? dirname(this.file.path) : importFolder(this.id), dropped));
  }

  async readImage(image: string): Promise<ImageFile> {
    return readImage(this.watchImage(image));
  }

  linkMap(path: string): string {
    return this.maps.add(path);
  }

  async readMap(map: string, level: string | undefined): Promise<LinkedMap<SourceMap>> {
    const linked = await this.map.read(map, level);
    // Exports go by the name, and those of two levels must not share a folder.
    if (!this.file) this.name = levelName(linked.source, this.name);
    return linked;
  }

  linkProject(path: string): Promise<string> {
    return this.project.link(path);
  }

  readProject(link: string, prefabs: Scene['prefabs'] = []): Promise<ProjectReading> {
    const path = this.projects.find(link);
    if (path) this.watchFor({ type: 'project' }, path, () => this.project.changed(link));
    return this.inTurn(() => this.project.read(link, prefabs));
  }

  shareToProject(text: string): Promise<void> {
    return this.inTurn(() => this.project.share(parseScene(text)));
  }

  save(text: string, options: SaveOptions): Promise<SaveResult> {
    return this.inTurn(() => this.write(text, options));
  }

  autosave(text: string | undefined): Promise<void> {
    return this.inTurn(() => {
      if (text === undefined) return clearRecovery(this.id);
      const { name, file, base, template } = this;
      const links = { images: this.images.entries, projects: this.projects.entries, maps: this.maps.entries };
      return writeRecovery(this.id, { name, file, base, template, ...links, projectBases: this.project.bases }, text);
    });
  }

  /** Reports outside changes to the page that shows the document. Returns a function that stops. */
  listen(listener: (event: FileEvent) => void): () => void {
    this.listeners.add(listener);
    for (const event of this.missed.values()) listener(event);
    this.missed.clear();
    const leave = attend(this.id);
    // The file may have changed between being read and being shown.
    this.report({ type: 'scene' }, () => this.changedOutside());
    return () => {
      this.listeners.delete(listener);
      leave();
    };
  }

  stopWatching(): void {
    this.watcher.close();
    this.map.stopWatching();
  }

  close(): Promise<void> {
    this.stopWatching();
    return this.inTurn(() => removeRecovery(this.id));
  }

  async lastExportFolder(): Promise<string | undefined> {
    return this.exportFolder ?? (this.file && exportFolderOf(this.file.path));
  }

  async bake(text: string, parent: string, { link, ...watch }: ExportOptions): Promise<ExportResult> {
    const scene = parseScene(text);
    if (scene.link) throw new Error(`The map ${scene.link.map} has not been read.`);
    for (const image of [...imagePaths(scene), ...worldPaths(scene)]) this.images.allowed(image);
    const sceneFolder = this.file ? dirname(this.file.path) : this.base;
    const folder = join(parent, this.name);
    const rebased = this.rebase(this.withMaps(scene), sceneFolder);
    const map = link && { map: this.maps.allowed(link.map), level: link.level };
    const result = await bakeScene({ scene: rebased, sceneFolder, outFolder: folder, link: map, ...watch });
    this.exportFolder = parent;
    if (this.file) await noteExportFolder(this.file.path, parent);
    return { folder, ...result };
  }

  private watchScene(): void {
    if (this.file) this.watchFor({ type: 'scene' }, this.file.path, () => this.changedOutside());
  }

  private watchImage(image: string): string {
    const path = this.images.allowed(image);
    this.watchFor({ type: 'image', image }, path, async () => true);
    return path;
  }

  private watchFor(event: FileEvent, path: string, isNews: () => Promise<boolean>): void {
    this.watcher.watch(JSON.stringify(event), path, () => this.report(event, isNews));
  }

  private report(event: FileEvent, isNews: () => Promise<boolean>): void {
    // A file that cannot be read now is reported by the next save.
    void this.inTurn(isNews)
      .catch(() => false)
      .then((news) => news && this.tell(event));
  }

  private tell(event: FileEvent): void {
    if (this.listeners.size === 0) this.missed.set(JSON.stringify(event), event);
    for (const listener of this.listeners) listener(event);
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
      await this.bringArt(scene, dirname(path));
      const written = serialiseScene(this.rebase(scene, dirname(path)));
      // Trouble in the data folder must not keep the user's work from its own.
      let backupError: string | undefined;
      await replaceFile(path, written, () =>
        backUp(path, written).catch((error: unknown) => {
          backupError = describeError(error);
        }),
      );
      this.file = { path, hash: hashOf(written) };
      this.name = sceneName(basename(path));
      if (options.path) this.watchScene();
      await clearRecovery(this.id).catch(() => undefined);
      return { status: 'saved', document: this.info, ...(backupError && { backupError }) };
    } catch (cause) {
      throw new Error(`Cannot save ${path}: ${reasonOf(cause)}`, { cause });
    }
  }

  private async changedOutside(): Promise<boolean> {
    const bytes = this.file && (await readLimited(this.file.path).catch(ignoreMissing));
    return bytes !== undefined && hashOf(new TextDecoder().decode(bytes)) !== this.file?.hash;
  }

  private withMaps(scene: Scene): Scene {
    return withPairedMaps(scene, new Set(allowPairedMaps(this.images)));
  }

  private rebase(scene: Scene, folder: string): Scene {
    const project = scene.project === undefined ? undefined : this.projects.from(folder, scene.project);
    const link = scene.link && { ...scene.link, map: this.maps.from(folder, scene.link.map) };
    const rename = (path: string): string => this.images.from(folder, path);
    return { ...mapWorldPaths(mapImagePaths(scene, rename), rename), project, link };
  }

  /** Copies the sample's art, and what was dropped in before the first save, to the scene's folder. */
  private async bringArt(scene: Scene, folder: string): Promise<void> {
    const lenders = [importFolder(this.id), ...(this.template ? [this.base] : [])];
    const models = new Set(scene.props.map(({ model }) => model));
    for (const image of [...imagePaths(this.withMaps(scene)), ...worldPaths(scene)]) {
      const source = this.images.find(image);
      const lender = lenders.find((candidate) => source?.startsWith(candidate + sep));
      if (!source || !lender) continue;
      if (models.has(image)) {
        await this.world.bringModel(image, lender, folder);
        continue;
      }
      this.images.set(
        image,
        await writeWithoutReplacing(join(folder, relative(lender, source)), await readLimited(source)),
      );
      this.watchImage(image);
    }
  }
}
