import type { Scene } from '../scene/schema';

/**
 * What `gloam --render` asks of its page. The page fetches this, packed, from `job`, and the scene's nth image from
 * `image/n`, and models, their materials and the heightmap from `file?path=`. It posts bands of RGB rows to `rows`,
 * top first, what it had to leave out to `warning`, or the reason why it cannot draw to `failed`.
 */
export interface PictureJob {
  readonly scene: Scene;
  readonly view: 'lit' | 'unlit';
  /** The moment of animation, in seconds. */
  readonly time: number;
  /** The world point at the picture's top-left corner. */
  readonly x: number;
  readonly y: number;
  /** In pixels, which are world units. */
  readonly width: number;
  readonly height: number;
}
