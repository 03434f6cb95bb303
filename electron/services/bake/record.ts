// `sources.json`: what an export was made from. It holds no times or absolute paths, so it can be committed.
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ManifestPage } from '../../../shared/bake/manifest';
import type { ExportWarning } from '../../../shared/formats/export/exporter';
import type { ExportSettings } from '../../../shared/scene/schema';
import { readIfAble, relativePath, statOf } from '../files';
import { isNetworkPath } from '../named-paths';
import { BUILD } from './build';
import { digestFile } from './digest';
import { NOT_ART, noteSource, type Sources } from './sources';

export const MANIFEST = 'lightmap.json';
export const SCENE = 'scene.json';
export const RECORD = 'sources.json';

export interface BakeSummary {
  /** Pages in the export; dark ones are left out. */
  readonly pages: number;
  /** Their size on disk. */
  readonly bytes: number;
  /** What the scene shows that the pages do not hold. */
  readonly notes: readonly string[];
  /** What the target cannot show, and what is amiss in the map. */
  readonly warnings: readonly ExportWarning[];
}

/** The inputs of an export that was made from a file, and not from the editor's scene. */
export interface Provenance {
  readonly name: string;
  /** The scene file's digest. */
  readonly scene: string | null;
  /** The digest of every other file that was asked for, by its path from the scene's folder. */
  readonly sources: Readonly<Record<string, string | null>>;
  /** Those that the scene remembers, and those that were used. */
  readonly ownSettings: ExportSettings;
  readonly settings: ExportSettings;
  /** The way from the export to the scene's folder, if the export names files there. */
  readonly sceneFolder?: string | undefined;
}

export interface BakeRecord {
  readonly gloam: string;
  readonly from?: Provenance | undefined;
  readonly summary: BakeSummary;
  /** A hash of the hulls in `scene.json`. */
  readonly hullsKey: string;
  /** The pages of each place, by the hash of what they depend on. */
  readonly places: Readonly<Record<string, readonly ManifestPage[]>>;
  /** The digest of each file that has none in its name. */
  readonly digests: Readonly<Record<string, string>>;
}

/** Undefined for a file that is missing or damaged, which only costs a new bake. */
export function readOwnJson<Content>(path: string): Partial<Content> | undefined {
  try {
    return (JSON.parse(readIfAble(path)?.toString() ?? 'null') as Partial<Content> | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Every file that the manifest in a folder lists. Names that lead out of the folder are not believed. */
export function listedFiles(folder: string): string[] {
  const manifest = readOwnJson<{ pages: (ManifestPage | null)[]; files: string[] }>(join(folder, MANIFEST));
  const pages = Array.isArray(manifest?.pages) ? manifest.pages.map((page) => page?.file) : [];
  return [...pages, ...(Array.isArray(manifest?.files) ? manifest.files : [])].filter(isInside);
}

export function isInside(name: unknown): name is string {
  return typeof name === 'string' && name.split('/').every((part) => !/^\.*$|[\\:\0]/.test(part));
}

/** When the export in a folder was finished. */
export function finishedAt(folder: string): number {
  return statOf(join(folder, MANIFEST))?.mtimeMs ?? -Infinity;
}

/** Whether a page or art matches the hash in its name. To save reading it, one untouched since `since` is believed. */
export function isIntact(path: string, since: number): boolean {
  const stats = statOf(path);
  if (!stats?.isFile() || stats.size === 0) return false;
  return stats.mtimeMs <= since || digestFile(path)?.slice(0, 8) === path.split('.').at(-2);
}

export function digestsOf(sources: Sources, file: string): Pick<Provenance, 'scene' | 'sources'> {
  const others = [...sources].filter(([path]) => path !== resolve(file));
  const entries = others.map(([path, { digest }]) => [relativePath(dirname(file), path), digest] as const);
  return {
    scene: noteSource(sources, file).digest,
    sources: Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}

export interface Level {
  readonly file: string;
  readonly outFolder: string;
  /** In place of the settings that the scene remembers. */
  readonly overrides: Partial<ExportSettings>;
}

/**
 * The summary and sources of a level's export if it is up to date, found without parsing the scene. `seen` is shared
 * between levels, so that their common art is read once.
 */
export function findCurrent(
  { file, outFolder, overrides }: Level,
  seen: Sources,
): { summary: BakeSummary; sources: Sources } | undefined {
  const { gloam, from, summary, digests } = readOwnJson<BakeRecord>(join(outFolder, RECORD)) ?? {};
  if (gloam !== BUILD || !from?.sources || !summary || !digests?.[MANIFEST]) return undefined;
  if (from.name !== basename(outFolder)) return undefined;
  if (!isDeepStrictEqual({ ...from.ownSettings, ...overrides }, from.settings)) return undefined;
  if (from.sceneFolder !== undefined && from.sceneFolder !== relativePath(outFolder, dirname(file))) return undefined;

  const sources: Sources = new Map();
  for (const [name, digest] of [[basename(file), from.scene] as const, ...Object.entries(from.sources)]) {
    if (isNetworkPath(name)) return undefined;
    const path = resolve(dirname(file), name);
    const source = noteSource(seen, path, digest === NOT_ART ? 'art' : undefined);
    if (source.digest !== digest) return undefined;
    sources.set(path, source);
  }
  const since = finishedAt(outFolder);
  const isWhole = (name: string): boolean =>
    name in digests ? digestFile(join(outFolder, name)) === digests[name] : isIntact(join(outFolder, name), since);
  const names = [MANIFEST, ...listedFiles(outFolder).filter((name) => name !== RECORD)];
  return names.every(isWhole) ? { summary, sources } : undefined;
}
