import { splitByMode } from '../lighting/modes';
import type { Scene } from '../scene/schema';

/** A sentence for each thing that the editor shows and that lightmap pages cannot hold. */
export function liveNotes(scene: Scene): string[] {
  const live = splitByMode(scene).live.filter((light) => light.enabled).length;
  const art = [
    ...scene.layers.flatMap((layer) => layer.sprites),
    ...scene.tilesets,
    ...scene.tilesets.flatMap((tileset) => tileset.images),
  ];
  const { bands, dither } = scene.lighting;
  const notes: string[] = [];
  if (live > 0) notes.push(`${live === 1 ? '1 light is' : `${live} lights are`} live, and left out of the pages.`);
  if (art.some((item) => item.normalMap)) notes.push('Normal maps are live only: baked light falls on them flat.');
  if (bands > 0 || dither) notes.push('Bands and dither are applied when drawing: the pages hold smooth light.');
  const { terrain, sun } = scene;
  if (sun && terrain && terrain.birds > 0) notes.push('Birds are live only: the pages hold none of their shadows.');
  return notes;
}
