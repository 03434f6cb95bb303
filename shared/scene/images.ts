import type { Scene } from './schema';

/** Every image that the scene names, hidden layers included: once each, in order of first use. */
export function imagePaths(scene: Scene): string[] {
  const paths = new Set<string>();
  for (const layer of scene.layers) for (const sprite of layer.sprites) paths.add(sprite.image);
  return [...paths];
}

/** Renames images, calling `rename` once for each. Sprites whose path stays keep their identity. */
export function mapImagePaths(scene: Scene, rename: (path: string) => string): Scene {
  const renamed = new Map(imagePaths(scene).map((path) => [path, rename(path)]));
  const layers = scene.layers.map((layer) => ({
    ...layer,
    sprites: layer.sprites.map((sprite) => {
      const image = renamed.get(sprite.image) ?? sprite.image;
      return image === sprite.image ? sprite : { ...sprite, image };
    }),
  }));
  return { ...scene, layers };
}
