import * as z from 'zod';
import { EditError } from '../../scene/error';
import { isObject } from '../../scene/json';
import { neighboursOf, type PlacedLevel } from '../neighbours';
import { MapError, type MapFiles, type MapReading, type SourceMap } from '../source-map';
import { createContext } from './context';
import { readLevel } from './level';
import { pathFrom } from '../paths';
import { checked, levelSchema, projectSchema, readJson, type Level } from './project';

/** Major version × 1000 + minor. */
const VERSIONS = { oldest: 9, newest: 1005 };

/** Checked before the rest, whose shape depends on it. */
function versionWarnings(json: unknown, path: string): string[] {
  const version = isObject(json) ? json.jsonVersion : undefined;
  if (typeof version !== 'string') throw new MapError(`${path} is not an LDtk project: it has no "jsonVersion"`);
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const rank = major * 1000 + minor;
  if (rank < VERSIONS.oldest) throw new MapError(`${path} is from LDtk ${version}; save it with LDtk 0.9 or later`);
  return rank <= VERSIONS.newest ? [] : [`${path} is from LDtk ${version}; what is new since 1.5 is not read.`];
}

async function withLayers(level: Level, projectPath: string, files: MapFiles): Promise<Level> {
  if (level.layerInstances) return level;
  if (!level.externalRelPath)
    throw new MapError(`${projectPath}: level "${level.identifier}" has no layers and names no file`);
  const path = pathFrom(projectPath, level.externalRelPath);
  return checked(levelSchema, await readJson(path, files), path);
}

/** What the scene's own rules refuse, such as a tile past the limits, is a fault of the level. */
function asMapError(error: unknown, where: string): unknown {
  if (error instanceof z.ZodError) return new MapError(`${where}: ${z.prettifyError(error)}`);
  return error instanceof MapError || error instanceof EditError ? new MapError(`${where}: ${error.message}`) : error;
}

/** Reads every level of an LDtk project, of versions 0.9 to 1.5. */
export async function readLdtk(path: string, files: MapFiles): Promise<MapReading> {
  const json = await readJson(path, files);
  const warnings = new Set(versionWarnings(json, path));
  const project = checked(projectSchema, json, path);
  const context = createContext(path, project.defs, files, (warning) => warnings.add(warning));
  const worlds = project.worlds.length > 0 ? project.worlds : [{ ...project, identifier: '' }];

  const maps: SourceMap[] = [];
  for (const { identifier, worldLayout, levels } of worlds) {
    const placed: (PlacedLevel & { depth: number })[] = [];
    for (const listed of levels) {
      const needsWorld = worlds.length > 1 && !listed.identifier.startsWith(identifier);
      const name = needsWorld ? `${identifier}_${listed.identifier}` : listed.identifier;
      const level = await readLevel(await withLayers(listed, path, files), name, context).catch((error: unknown) => {
        throw asMapError(error, `${path}, level "${name}"`);
      });
      placed.push({ level, position: [listed.worldX, listed.worldY], depth: listed.worldDepth });
    }
    // A linear layout is a sequence of levels, with no positions.
    const spatial = !worldLayout?.startsWith('Linear');
    for (const one of placed) {
      const near = placed.filter(({ depth }) => spatial && depth === one.depth);
      maps.push({ ...one.level, neighbours: neighboursOf(one, near) });
    }
  }
  if (maps.length === 0) throw new MapError(`${path} has no levels`);
  return { maps, warnings: [...warnings] };
}
