import { memoised } from './memo';
import type { Scene, Sprite } from './schema';

/** An edit replaces one layer's sprites, so only those are read again. */
const keyedIn = memoised((sprites: readonly Sprite[]) => sprites.filter((sprite) => sprite.colorKey));

/** The colour key of each image that is drawn with one. Where uses differ, a tileset's counts. */
export function colorKeys({
  layers,
  prefabs,
  tilesets,
}: Pick<Scene, 'layers' | 'prefabs' | 'tilesets'>): Map<string, string> {
  const uses = [
    ...layers.flatMap(({ sprites }) => keyedIn(sprites)),
    ...prefabs.map(({ sprite }) => sprite),
    ...tilesets.flatMap(({ colorKey, ...tileset }) =>
      colorKey ? [tileset, ...tileset.images].map(({ image }) => ({ image, colorKey })) : [],
    ),
  ];
  const keys = new Map<string, string>();
  for (const { image, colorKey } of uses) if (image && colorKey) keys.set(image, colorKey);
  return keys;
}
