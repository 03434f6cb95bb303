import { PROJECT_SUFFIX } from '../scene/project';

export const SCENE_EXTENSION = '.gloam.json';
export const IMAGE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.webp'] as const;
export const MAP_EXTENSIONS = ['.tmx', '.tmj', '.world', '.ldtk', '.json'] as const;
export const MODEL_EXTENSIONS = ['.obj'] as const;
export const HEIGHTMAP_EXTENSIONS = ['.png', '.raw', '.r16', '.r8'] as const;

export const PATH_PURPOSES = ['open', 'save', 'image', 'export', 'project', 'map', 'model', 'heightmap'] as const;

/** `save` names a file, `export` picks a folder, and the others pick a file. */
export type PathPurpose = (typeof PATH_PURPOSES)[number];

export interface PathRequest {
  readonly purpose: PathPurpose;
  /** Where to start. */
  readonly folder: string;
  /** The suggested name. For `save`, `.gloam.json` is added to a chosen name that lacks it. */
  readonly name?: string;
  /** Why the user is being asked, for the in-page picker. */
  readonly hint?: string;
}

/** All that a browser tells of a dropped file's place. */
export interface DroppedFile {
  readonly name: string;
  readonly size: number;
  /** In milliseconds since 1970. */
  readonly lastModified: number;
}

export interface FolderEntry {
  readonly name: string;
  readonly path: string;
  readonly kind: 'folder' | 'file';
}

export interface FolderListing {
  /** Absolute. A name may be joined to it with `/` on any system. */
  readonly path: string;
  /** Absent at the root. */
  readonly parent?: string;
  readonly home: string;
  /** Folders first, each group sorted by name. Hidden entries are left out. */
  readonly entries: readonly FolderEntry[];
}

/** `crypt.gloam.json` and `crypt.json` are both called `crypt`. */
export function sceneName(fileName: string): string {
  return fileName.replace(/(?<=[^.].*?)(\.gloam)?\.json$/i, '');
}

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => path.toLowerCase().endsWith(extension));
}

/** Whether a file may be a Tiled or LDtk map. One that ends in plain `.json` may be a scene instead. */
export function hasMapName(path: string): boolean {
  return hasExtension(path, MAP_EXTENSIONS) && !hasExtension(path, [SCENE_EXTENSION, PROJECT_SUFFIX]);
}

/** The path that a scene is saved to when the user types `path`. */
export function withSceneExtension(path: string): string {
  return path.replace(/(\.gloam)?(\.json)?$/i, SCENE_EXTENSION);
}

/** The project file meant when the user types `path`. */
export function withProjectExtension(path: string): string {
  return path.replace(/(\.gloam-project)?(\.json)?$/i, PROJECT_SUFFIX);
}

/** Without what some system forbids in a file's name, or would hide it for. May be empty. */
export function safeName(name: string): string {
  return name
    .replace(/[/\\]/g, '-')
    .replace(/[\p{Cc}:*?"<>|]/gu, '')
    .replace(/^\.+/, '');
}

/** What to call the scene of one level of a map. A lone Tiled map has no id, and goes by `mapName`. */
export function levelName(level: { readonly id: string; readonly name: string }, mapName: string): string {
  return (level.id && safeName(level.name)) || mapName;
}

export const isModelPath = (path: string): boolean => hasExtension(path, MODEL_EXTENSIONS);
