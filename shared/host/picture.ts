import type { Scene } from '../scene/schema';

/**
 * What `gloam --render` asks of its page. The page fetches this, packed, from `job`, and the scene's nth image from
 * `image/n`. It posts bands of RGB rows to `rows`, top first, or the reason why it cannot to `failed`.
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
