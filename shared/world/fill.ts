// A game has no parser. This gives the outdoor part of an export's `scene.json` its defaults.
import { parseCellRows } from '../scene/cell-text';
import { SUN_DEFAULTS, TERRAIN_DEFAULTS } from '../scene/defaults';
import { FILLED } from '../scene/filled';
import type { Scene, Terrain } from '../scene/schema';
import { chunkTree, type TerrainChunk } from '../scene/terrain-chunks';
import type { Plane } from './cell-values';

type SavedChunk = Omit<TerrainChunk, Plane> & Partial<Record<Plane, string[]>>;

function fillTerrain(saved: Terrain): Terrain {
  const { rule, heightmap, ...defaults } = TERRAIN_DEFAULTS;
  const terrain = { ...defaults, ...saved };
  const { edits = [] } = saved as unknown as { edits?: SavedChunk[] };
  const chunks = edits.map(({ heights, paint, cleared, ...chunk }) => ({
    ...chunk,
    ...(heights && { heights: parseCellRows(heights) }),
    ...(paint && { paint: parseCellRows(paint) }),
    ...(cleared && { cleared: parseCellRows(cleared) }),
  }));
  return {
    ...terrain,
    ...(saved.heightmap && { heightmap: { ...heightmap, ...saved.heightmap } }),
    scatter: terrain.scatter.map((own) => ({ ...rule, ...own })),
    edits: chunkTree(chunks),
  };
}

/** Takes a scene whose `sun`, `terrain` and `props` are still as the file has them. */
export function fillWorld(scene: Scene): Scene {
  return {
    ...scene,
    ...(scene.sun && { sun: { ...SUN_DEFAULTS, ...scene.sun } }),
    ...(scene.terrain && { terrain: fillTerrain(scene.terrain) }),
    props: scene.props.map((prop) => ({ ...FILLED.prop, ...prop })),
  };
}
