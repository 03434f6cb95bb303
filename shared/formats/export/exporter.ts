// What an exporter is given and gives. Paths are relative to the export's folder, with forward slashes.
import type { ManifestPage } from '../../bake/manifest';
import type { Point } from '../../geometry/box';
import type { ExportSettings, Layer, Scene } from '../../scene/schema';

/** 8-bit rows from the top, with straight alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array | Uint8ClampedArray;
}

/** In texels from the scene's origin, without padding. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What the background is multiplied by: ambient, zones, and baked light with each group in its saved state. */
export interface TotalLight {
  /** They cover the scene's region, row by row. */
  readonly places: readonly Place[];
  /** How many places are worth asking for at once. */
  readonly lanes: number;
  /** Unrounded RGB, with one more texel on every side. It is worked out anew at each call. */
  at(place: Place): Promise<Float32Array>;
}

/** The map that the scene was linked to before it was made self-contained. */
export interface LinkedMap {
  readonly path: string;
  readonly level: string | undefined;
  read(path: string): Promise<Uint8Array>;
  /** The layers of a map of one level, before any edit in Gloam. */
  layers(path: string): Promise<readonly Layer[]>;
}

/** A finished bake. Its `scene.json`, art, pages and `lightmap.json` are part of every export. */
export interface ExportInput {
  /** As in `scene.json`: self-contained, with its images in `art/`. */
  readonly scene: Scene;
  /** The level's name: that of its folder. Any text. */
  readonly name: string;
  readonly settings: ExportSettings;
  readonly pages: readonly ManifestPage[];
  readonly map: LinkedMap | undefined;
  /** Of a page, padding included, or of art. */
  imageSize(path: string): Promise<Point>;
  /** A page's RGB bytes, padding included. */
  texels(page: ManifestPage): Promise<Uint8Array>;
  /** Decodes art. Nothing is kept between calls. */
  pixels(path: string): Promise<Pixels>;
  totalLight(): Promise<TotalLight>;
}

/** A PNG that is encoded as its rows are made, so that it never has to fit in memory. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly channels: 3 | 4;
  readonly bits: 8 | 16;
  /** Bands of whole rows, from the top. 16-bit samples have their high byte first. Called once. */
  bands(): AsyncIterable<Uint8Array<ArrayBuffer>>;
}

export interface ExportFile {
  readonly path: string;
  /** A list is one text in parts, which together may be longer than a string can be. */
  readonly content: string | readonly string[] | Uint8Array | Picture;
}

/** Something that the editor shows and the target does not. */
export interface ExportWarning {
  /** A sentence that names the entity. */
  readonly message: string;
  /** The entity's id, unless the warning is about the whole scene. */
  readonly id?: string | undefined;
}

export interface Exporter {
  /** The scene to bake in place of the given one, for a target that has other lights in its pages. */
  prepare?(scene: Scene, settings: ExportSettings): Scene;
  /** What can be told without baking. The Export dialog asks too, so the scene may still have its link and own paths. */
  check(scene: Scene, settings: ExportSettings): ExportWarning[];
  /** The target's own files, each listed before any that names it, and the warnings that `check` could not give. */
  write(input: ExportInput): Promise<{ files: ExportFile[]; warnings: ExportWarning[] }>;
}
