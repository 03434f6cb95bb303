import { randomUUID } from 'node:crypto';
import { basename, dirname, join, parse, sep } from 'node:path';
import type { SourceMap } from '../../shared/formats/source-map';
import type {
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
import { parseScene } from '../../shared/scene/parse';
import type { Scene } from '../../shared/scene/schema';
import { serialiseScene } from '../../shared/scene/serialise';
import { mapWorldPaths, worldPaths } from '../../shared/scene/world-edits';
import { backUp } from './backups';
import { bakeScene } from './bake/bake';
import { describeError, ignoreMissing, reasonOf } from './failures';
import { FileEvents } from './file-events';
import { hashOf, readLimited } from './files';
import { type DocumentFolders, ImageLinks } from './image-links';
import { Links } from './links';
import { MapLink } from './map-link';
import { exportFolderOf, noteExportFolder } from './preferences';
import { ProjectLink } from './project-link';
import { attend, clearRecovery, importFolder, removeRecovery, writeRecovery, type DocumentState } from './recovery';
import type { SceneFile } from './scenes';
import { takeTurns } from './turns';
import { WorldLinks } from './world-links';
import { replaceFile } from './writing';

/** The Node side of one scene in the editor: where it is saved, and which files it may read. */
export class SceneDocument {
  readonly art: ImageLinks;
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
  private readonly events = new FileEvents(this.inTurn);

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
    this.art = new ImageLinks(this.images, this.events, () => this.folders);
    this.world = new WorldLinks(this.base, this.images, (link) => this.art.watch(link));
    this.projects = new Links('project', this.base, state.projects ?? []);
    this.project = new ProjectLink(this.projects, this.images, state.projectBases ?? []);
    this.maps = new Links('map', this.base, state.maps ?? []);
    this.map = new MapLink(this.base, this.maps, this.images, () => this.events.tell({ type: 'map' }));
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

  importImage(name: string, bytes: Buffer<ArrayBuffer>): Promise<string> {
    return this.inTurn(() => this.art.import(name, bytes));
  }

  importWorldFiles(dropped: ReadonlyMap<string, Buffer<ArrayBuffer>>): Promise<string[]> {
    return this.inTurn(() => this.world.import(this.folders.imports, dropped));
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
    if (path) this.events.watch({ type: 'project' }, path, () => this.project.changed(link));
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
    const stop = this.events.listen(listener);
    const leave = attend(this.id);
    // The file may have changed between being read and being shown.
    this.events.tellIf({ type: 'scene' }, () => this.changedOutside());
    return () => {
      // A page that is closed or reloaded never comes back to its document.
      if (stop()) this.stopWatching();
      leave();
    };
  }

  stopWatching(): void {
    this.events.close();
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
    const rebased = this.rebase(this.art.withMaps(scene), sceneFolder);
    const map = link && { map: this.maps.allowed(link.map), level: link.level };
    const result = await bakeScene({ scene: rebased, sceneFolder, outFolder: folder, link: map, ...watch });
    this.exportFolder = parent;
    if (this.file) await noteExportFolder(this.file.path, parent);
    return { folder, ...result };
  }

  private get folders(): DocumentFolders {
    const own = this.file && dirname(this.file.path);
    return { scene: own ?? (this.template && this.base), imports: own ?? importFolder(this.id) };
  }

  private watchScene(): void {
    if (this.file) this.events.watch({ type: 'scene' }, this.file.path, () => this.changedOutside());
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
    for (const image of [...imagePaths(this.art.withMaps(scene)), ...worldPaths(scene)]) {
      const source = this.images.find(image);
      const lender = lenders.find((candidate) => source?.startsWith(candidate + sep));
      if (!lender) continue;
      await (models.has(image) ? this.world.bringModel(image, lender, folder) : this.art.bring(image, lender, folder));
    }
  }
}
