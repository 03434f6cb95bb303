import type { Scene, Sprite } from '../../../shared/scene/schema';
import { withColorKey } from '../../engine/pixels';

export async function decodeKeyed(file: Blob, colorKey: string | undefined): Promise<ImageBitmap> {
  const plain = await createImageBitmap(file);
  if (!colorKey) return plain;
  const keyed = withColorKey(plain, colorKey);
  plain.close();
  return keyed;
}

type Keyed = Pick<Sprite, 'image' | 'colorKey'>;

/** An edit replaces one layer's sprites, so only those are read again. */
const keyedOf = new WeakMap<readonly Sprite[], readonly Keyed[]>();

function keyedIn(sprites: readonly Sprite[]): readonly Keyed[] {
  const keyed = keyedOf.get(sprites) ?? sprites.filter((sprite) => sprite.colorKey);
  keyedOf.set(sprites, keyed);
  return keyed;
}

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
