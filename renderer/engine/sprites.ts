import { applyAffine, invert, type Affine } from '../../shared/geometry/affine';
import { boxAround, boxCorners, overlaps, type Box, type Point } from '../../shared/geometry/box';
import { toRgb } from '../../shared/scene/color';
import { sortByBottom } from '../../shared/scene/layer-view';
import type { Layer, Sprite } from '../../shared/scene/schema';
import { spriteCorners, type ImageSizes } from '../../shared/scene/sprite';
import { frameAt } from '../../shared/scene/tiles';
import type { LayerView } from './frame';
import type { Mix, Quad, QuadQueue } from './quads';
import type { Channel, Response } from './surface-quads';
import type { ImageTextures } from './textures';

/** The light at the foot of a sprite that has these bounds. */
export type FootLight = (sprite: Sprite, box: Box) => Response;

/** In the standing channel, alpha is how far standing sprites cover a pixel. */
const STANDING: Mix = { blend: 'normal', lightStrength: 1 };

/** Zoomed out, a sprite of fewer pixels takes the lightmap, so that a whole level sums no light for each. */
const LEAST_STANDING = 6;

/** A sprite with its image's size taken into account. */
interface Placed {
  readonly sprite: Sprite;
  /** As a quad's, so flips have swapped them. */
  readonly corners: readonly Point[];
  readonly box: Box;
}

interface Placement {
  readonly sizes: ImageSizes;
  /** In the order of the layer's list. */
  readonly placed: readonly Placed[];
}

/** Shared by the passes that draw a layer: its colour, normals, emission and standing light. */
const placements = new WeakMap<Layer['sprites'], Placement>();

/** One layer's sprites, which keep their places from frame to frame. */
export class LayerSprites {
  private readonly textures: ImageTextures;
  private readonly channel: Channel;
  private last: Placement | undefined;

  constructor(textures: ImageTextures, channel: Channel) {
    this.channel = channel;
    this.textures = textures;
  }

  queue(
    queue: QuadQueue,
    layer: Layer,
    sizes: ImageSizes,
    { camera, box: view, time }: LayerView,
    mix: Mix,
    footLight?: FootLight,
  ): void {
    const shade = toRgb(layer.tint);
    const seen = this.place(layer, sizes).filter(({ sprite, box }) => overlaps(box, view) || sprite.repeat);
    for (const { sprite, corners, box } of layer.sortByY ? sortByBottom(seen) : seen) {
      const shown = sprite.frames ? frameAt(sprite.frames, time) : sprite;
      const { picture, source, nearest } = this.textures.art(shown, sprite);
      // The maps are laid out like the sprite's own image, and would not fit a frame from another.
      const map = shown.image === sprite.image ? this.textures.map(sprite, this.channel) : undefined;
      const light = stands(sprite, box, camera.zoom) ? footLight?.(sprite, box) : undefined;
      const quad = { picture, source, nearest, corners, map, light };
      const [red, green, blue] = toRgb(sprite.tint);
      const alpha = sprite.opacity * layer.opacity;
      const tint = [red * shade[0] * alpha, green * shade[1] * alpha, blue * shade[2] * alpha, alpha] as const;
      queue.add(sprite.repeat ? repeated(quad, sprite.repeat, view) : quad, camera, tint, light ? STANDING : mix);
    }
  }

  private place({ sprites }: Layer, sizes: ImageSizes): readonly Placed[] {
    let placement = placements.get(sprites);
    if (placement?.sizes !== sizes) {
      // An edit leaves most sprites where they were in the list, and their places with them.
      const last = this.last?.sizes === sizes ? this.last.placed : [];
      const placed = sprites.map((sprite, i) => (last[i]?.sprite === sprite ? last[i] : placeSprite(sprite, sizes)));
      placements.set(sprites, (placement = { sizes, placed }));
    }
    return (this.last = placement).placed;
  }
}

function stands({ lightAtFoot, repeat }: Sprite, box: Box, zoom: number): boolean {
  return lightAtFoot === true && !repeat && (zoom >= 1 || (box.maxY - box.minY) * zoom >= LEAST_STANDING);
}

function placeSprite(sprite: Sprite, sizes: ImageSizes): Placed {
  const outline = spriteCorners(sprite, sizes.get(sprite.image));
  const swap = (sprite.flipX ? 1 : 0) ^ (sprite.flipY ? 3 : 0);
  return { sprite, corners: outline.map((_, i) => outline[i ^ swap]), box: boxAround(outline) };
}

/** One quad that holds every copy in view. */
function repeated(quad: Quad, axes: NonNullable<Sprite['repeat']>, view: Box): Quad {
  const [[x, y], right, , below] = quad.corners;
  const fromCopies: Affine = [right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y];
  const toCopies = invert(fromCopies);
  const seen = boxAround(boxCorners(view).map((corner) => applyAffine(toCopies, corner)));
  const [minX, maxX] = axes === 'y' ? [0, 1] : [Math.floor(seen.minX), Math.ceil(seen.maxX)];
  const [minY, maxY] = axes === 'x' ? [0, 1] : [Math.floor(seen.minY), Math.ceil(seen.maxY)];
  const corners = boxCorners({ minX, minY, maxX, maxY }).map((corner) => applyAffine(fromCopies, corner));
  return { ...quad, corners, copies: [maxX - minX, maxY - minY] };
}
