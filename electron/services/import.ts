import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { guessRules } from '../../shared/formats/link/guess';
import { importedScene } from '../../shared/formats/link/import';
import type { SourceMap } from '../../shared/formats/source-map';
import { levelName, SCENE_EXTENSION } from '../../shared/host/paths';
import { serialiseScene } from '../../shared/scene/serialise';
import { relativePath } from './files';
import { readMapIn } from './maps';
import { readScene } from './scenes';
import { replaceFile } from './writing';

export interface ImportedScene {
  readonly path: string;
  /** True if the scene was already there, linked to this level, and was left as it is. */
  readonly kept: boolean;
  /** What was guessed about the rules. */
  readonly guesses: readonly string[];
}

export interface MapImport {
  readonly scenes: readonly ImportedScene[];
  readonly warnings: readonly string[];
}

/** Writes a linked scene for each level of a map. No file is ever replaced: one may hold hand-placed lights. */
export async function importMap(file: string, out: string): Promise<MapImport> {
  const map = relativePath(out, file);
  // From here and not from `out`, so that messages name paths as the user does. The scene keeps none of them.
  const { maps, warnings } = await readMapIn('.', relativePath('.', file));
  if (maps.length === 0) throw new Error('it has no levels');
  const scenes: ImportedScene[] = [];
  for (const source of maps) {
    const name = levelName(source, parse(file).name);
    const { path, kept } = await placeFor(source, resolve(file), out, name);
    if (!kept) await replaceFile(path, serialiseScene(importedScene(map, source)));
    scenes.push({ path, kept, guesses: kept ? [] : guessRules(source).notes });
  }
  return { scenes, warnings };
}

/** The first of `name`, `name-2`... that is free or is this level's scene. */
async function placeFor(
  source: SourceMap,
  file: string,
  out: string,
  name: string,
): Promise<{ path: string; kept: boolean }> {
  for (let attempt = 1; ; attempt++) {
    const path = join(out, (attempt === 1 ? name : `${name}-${attempt}`) + SCENE_EXTENSION);
    if (!existsSync(path)) return { path, kept: false };
    const link = (await readScene(path).catch(() => undefined))?.link;
    if (link && resolve(out, link.map) === file && (link.level ?? '') === source.id) return { path, kept: true };
  }
}
