import type { Point } from '../geometry/box';
import type { Json } from '../scene/schema';
import type { Menu } from './desktop';
import type { DroppedFile, FolderListing, PathRequest } from './paths';
import type { SampleName } from './samples';

/**
 * A scene being edited. Its image paths stay relative to the folder that it was opened in, for as
 * long as it is open: the Node side rebases them as it writes. So Save As changes neither the scene
 * in memory nor its history, and `id` is the same afterwards.
 */
export interface DocumentInfo {
  readonly id: string;
  /** The file's name without `.gloam.json`, or "Untitled". */
  readonly name: string;
  /** Where Save writes. Absent for a new scene and for the sample: ask for a place first. */
  readonly path?: string;
  /** Where file dialogs for this document should start. */
  readonly folder: string;
}

export interface OpenedDocument {
  readonly document: DocumentInfo;
  /** The scene, known to parse. */
  readonly text: string;
  /** The scene's project file, if it names one. */
  readonly project?: ProjectReading;
  /** Set if a map was opened: its value for `link.map`. The scene is then empty, for the page to fill. */
  readonly map?: string;
}

/** One level of a map as it is on disk now. Its image paths are the document's. */
export interface LinkedMap<Level> {
  readonly source: Level;
  /** All the levels in the file. */
  readonly levels: readonly { readonly id: string; readonly name: string; readonly size: Point }[];
  readonly warnings: readonly string[];
}

/** A project file's text, with its image paths made relative to the document, and their sizes; or why it cannot be read. */
export type ProjectReading =
  | {
      readonly text: string;
      /** The text as the document last had it. The scene's edits since then are to be kept. */
      readonly base?: string;
      readonly sizes: readonly (readonly [image: string, size: Point])[];
    }
  | { readonly error: string };

/** Settings that outlast a launch, by name. The file can be edited by hand, so check a value before use. */
export type Preferences = Readonly<Record<string, Json>>;

/** Unsaved work left by a launch that is no longer running, or by a page that was reloaded. */
export interface Recovery {
  readonly id: string;
  readonly name: string;
  /** The file that it was opened from. */
  readonly path?: string;
  /** When it was written, in milliseconds since 1970. */
  readonly time: number;
}

/** A change made outside the editor: to the scene's file, its project, its map, its folder's list of images, or one image. */
export type FileEvent =
  { readonly type: 'scene' | 'project' | 'map' | 'folder' } | { readonly type: 'image'; readonly image: string };

export interface Startup extends OpenedDocument {
  /** True in the Electron window, which has native menus and dialogs. */
  readonly desktop: boolean;
  readonly preferences: Preferences;
}

/** A scene file's text. A large one is built up as a Blob, so that the page never holds it in one string. */
export type SceneText = string | Blob;

export interface SaveOptions {
  /** Save As: a path from `choosePath`. Required while the document has no path. */
  readonly path?: string;
  /** Write even though the file changed outside the editor. */
  readonly overwrite?: boolean;
}

export type SaveResult =
  /** `backupError` is why the version that was replaced could not be kept. */
  | { readonly status: 'saved'; readonly document: DocumentInfo; readonly backupError?: string }
  /** Nothing was written. Ask the user, then save again with `overwrite`. */
  | { readonly status: 'changed-outside' };

export interface ExportOptions {
  /** The map and level that the scene had before it was detached for the export. */
  readonly link?: { readonly map: string; readonly level: string } | undefined;
  readonly onProgress?: (done: number, total: number) => void;
  /** Cancels the bake; the promise then rejects with an `AbortError`. */
  readonly signal?: AbortSignal;
}

export interface ExportResult {
  /** The chosen folder plus the document's name. */
  readonly folder: string;
  readonly pages: number;
  readonly bytes: number;
  /** What the scene shows that the pages do not hold. */
  readonly notes: readonly string[];
  /** What its target cannot show. */
  readonly warnings: readonly { readonly message: string }[];
}

/** One line of the export call's answer. */
export type ExportEvent =
  | { readonly type: 'progress'; readonly done: number; readonly total: number }
  | { readonly type: 'done'; readonly result: ExportResult }
  | { readonly type: 'failed'; readonly error: string };

export interface ArtFault {
  readonly image: string;
  /** Why it cannot be read. Absent if only its letter case is wrong. */
  readonly reason?: string;
  /** The path of the file that was probably meant. */
  readonly found?: string;
}

export interface CloseGuard {
  isUnsaved(): boolean;
  /** Runs when the user answers Save to the desktop's close prompt. True lets the window close. */
  save(): Promise<boolean>;
  /** Runs when the user answers Don't Save, before the window closes. */
  discard(): Promise<void>;
}

/**
 * All that the page can ask of the Node side. A call that fails rejects with an Error whose message
 * is fit to show. Every path given to a call must come from `choosePath`, for the same purpose. `Level` is
 * what the map readers give, which this layer only carries.
 */
export interface Host<Level> {
  /** The document to show first: the one named on the command line, or else the first sample. */
  start(): Promise<Startup>;
  /** Registers a new, unsaved document. The page makes its scene. */
  createDocument(): Promise<DocumentInfo>;
  /** Opens a scene, or starts a new document beside a map. */
  open(path: string): Promise<OpenedDocument>;
  openSample(name: SampleName): Promise<OpenedDocument>;
  /** Scenes opened or saved before that still exist, latest first. `open` accepts these paths. */
  recentFiles(): Promise<string[]>;
  save(documentId: string, text: SceneText, options?: SaveOptions): Promise<SaveResult>;
  /** Forgets a document that the user has left, and its recovery file. */
  close(documentId: string): Promise<void>;
  /** Reports outside changes, once a file has stopped growing. Returns a function that stops. */
  watch(documentId: string, listener: (event: FileEvent) => void): () => void;

  /** Writes the document's recovery file, or removes it if there is no text. */
  autosave(documentId: string, text?: SceneText): Promise<void>;
  /** Latest first. */
  recoveries(): Promise<Recovery[]>;
  recover(recoveryId: string): Promise<OpenedDocument>;
  discardRecovery(recoveryId: string): Promise<void>;

  setPreference(name: string, value: Json): Promise<void>;

  /** Lets the document use a chosen project file, creating it if need be. Returns the value for `scene.project`. */
  linkProject(documentId: string, path: string): Promise<string>;
  readProject(documentId: string, project: string): Promise<ProjectReading>;
  /** Merges the changes to the presets, prefabs and rules of the scene in `text` into its project file. */
  shareToProject(documentId: string, text: SceneText): Promise<void>;

  /** Lets the document use a chosen map, and returns the value for `link.map`. */
  linkMap(documentId: string, path: string): Promise<string>;
  /** Reads a level, by default the first. From then on, `watch` reports changes to the map's files. */
  readMap(documentId: string, map: string, level?: string): Promise<LinkedMap<Level>>;

  /**
   * Asks the user for a path: in a native dialog on the desktop, or else through `pickInPage`, which
   * should confirm before it returns an existing file to save over. Undefined means cancelled.
   */
  choosePath(
    request: PathRequest,
    pickInPage: (request: PathRequest) => Promise<string | undefined>,
  ): Promise<string | undefined>;
  /** The path of a file dropped on the window, chosen for `open`. Undefined if it cannot be found. */
  chooseDropped(documentId: string, file: DroppedFile): Promise<string | undefined>;
  /** For the in-page picker: the subfolders, and the files that suit the purpose. */
  listFolder(folder: string, purpose: PathRequest['purpose']): Promise<FolderListing>;

  /** Lets the document use a chosen image, and returns the value for `sprite.image`. */
  addImage(documentId: string, path: string): Promise<string>;
  /** The images in the scene's folder and below, as values for `sprite.image`. None before it has a folder. */
  listImages(documentId: string): Promise<string[]>;
  /** Copies a dropped image into `art/` beside the scene, and returns the value for `sprite.image`. */
  importImage(documentId: string, file: Blob & { readonly name: string }): Promise<string>;
  /** Notes which files are behind copied sprites, for `pasteImages` in any window. */
  copyImages(documentId: string, images: readonly string[]): Promise<void>;
  /** Lets the document use the images last copied, and returns its values for them. Others come back as they are. */
  pasteImages(documentId: string, images: readonly string[]): Promise<string[]>;
  /** Those of the document's images that are missing, damaged, or named in the wrong letter case. */
  checkImages(documentId: string, images: readonly string[]): Promise<ArtFault[]>;
  /** The file behind a `sprite.image`. Rejects if it is missing or is not an image. */
  readImage(documentId: string, image: string): Promise<Blob>;

  /** Lets the document use a chosen model or heightmap, and returns the scene's path for it. A broken model rejects. */
  addWorldFile(documentId: string, path: string): Promise<string>;
  /**
   * Copies dropped models, with the materials and textures among `files`, into `models/` beside the scene; if there is
   * no model, heightmaps into `art/`. Returns the scene's paths for the models or heightmaps.
   */
  importWorldFiles(documentId: string, files: readonly (Blob & { readonly name: string })[]): Promise<string[]>;
  /** A heightmap, a model, or a material library that a model names. `readImage` then gives the model's textures. */
  readWorldFile(documentId: string, path: string): Promise<Uint8Array>;

  /** Where this user last exported the document, in any launch. `exportBake` accepts it. */
  lastExportFolder(documentId: string): Promise<string | undefined>;
  /** Bakes `text` into a subfolder of `folder` named after the document, as `--bake` does. */
  exportBake(documentId: string, text: SceneText, folder: string, options?: ExportOptions): Promise<ExportResult>;

  /** Fills the native menu bar; call it again when an item changes. Does nothing in a browser. */
  setMenus(menus: readonly Menu[], onCommand: (command: string) => void): void;
  /** Asks before the window or tab closes on unsaved work. Returns a function that stops asking. */
  guardClose(guard: CloseGuard): () => void;
}
