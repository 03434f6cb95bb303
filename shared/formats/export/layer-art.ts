import type { Layer, Scene, Tileset } from '../../scene/schema';

export const hasArt = ({ tiles, sprites }: Layer): boolean => tiles !== undefined || sprites.length > 0;

export const hasParallax = ({ parallax }: Layer): boolean => parallax.some((factor) => factor !== 1);

/** In the scene's order. */
export function tilesetsOf(layers: readonly Layer[], { tilesets }: Scene): Tileset[] {
  const used = new Set(layers.flatMap(({ tiles }) => tiles?.tilesets.map(({ tileset }) => tileset) ?? []));
  return tilesets.filter(({ id }) => used.has(id));
}
