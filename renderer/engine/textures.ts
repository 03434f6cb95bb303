import type { Regl } from 'regl';
import { mapOf, type MappedArt } from '../../shared/scene/pairing';
import type { Frame } from './frame';
import { textureData } from './gpu';
import { meanColor, readPixels, resized, withColorKey } from './pixels';
import type { Picture, Quad, Tint } from './quads';
import { MAP_OF_CHANNEL, type Channel } from './surface-quads';

/** A magenta and grey chequerboard of this many squares a side stands in for a missing image. */
const PLACEHOLDER_SIDE = 4;
const PLACEHOLDER_MEAN: Tint = [0.64, 0.27, 0.6, 1];

/** The pixels of an image that a quad shows. */
export type Art = Pick<Quad, 'picture' | 'source' | 'nearest'>;

/** What a sprite or tile asks to show. */
export interface ArtRequest {
  readonly image: string;
  readonly source?: Quad['source'] | undefined;
}

export interface ArtStyle {
  readonly colorKey?: string | undefined;
  readonly filter: 'nearest' | 'linear';
}

/** One image with one colour key. Each form is made when it is first needed. */
interface Forms {
  picture?: Picture;
  pixels?: ImageData;
}

/** Images on the GPU: uploaded when first drawn, freed when the frame's images no longer hold them. */
export class ImageTextures {
  readonly placeholder: Art;
  /** Stands in for an image that is on its way. */
  private readonly nothing: Art;
  private readonly regl: Regl;
  private readonly known = new Map<ImageBitmap, Map<string | undefined, Forms>>();
  private images: Frame['images'] = new Map();
  private loading: Frame['loading'];

  constructor(regl: Regl) {
    this.regl = regl;
    const side = PLACEHOLDER_SIDE;
    const data = Array.from({ length: side ** 2 }, (_, i) =>
      (i + Math.floor(i / side)) % 2 === 0 ? [255, 64, 224, 255] : [72, 72, 80, 255],
    ).flat();
    const texture = regl.texture({ width: side, height: side, data });
    this.placeholder = { picture: { texture, size: [side, side] }, source: [0, 0, side, side], nearest: true };
    const clear = regl.texture({ width: 1, height: 1, data: [0, 0, 0, 0] });
    this.nothing = { picture: { texture: clear, size: [1, 1] }, source: [0, 0, 1, 1], nearest: true };
  }

  follow({ images, loading }: Frame): void {
    this.loading = loading;
    if (images === this.images) return;
    this.images = images;
    const kept = new Set(images.values());
    for (const [image, byKey] of this.known) {
      if (kept.has(image)) continue;
      for (const { picture } of byKey.values()) picture?.texture.destroy();
      this.known.delete(image);
    }
  }

  art({ image: path, source }: ArtRequest, { colorKey, filter }: ArtStyle): Art {
    const image = this.images.get(path);
    if (!image) return this.loading?.has(path) ? this.nothing : this.placeholder;
    const picture = (this.formsOf(image, colorKey).picture ??= this.upload(image, colorKey));
    return { picture, source: source ?? [0, 0, image.width, image.height], nearest: filter === 'nearest' };
  }

  /** The path of the map that a channel reads for some art, if it has loaded. */
  mapPath(art: MappedArt, channel: Channel): string | undefined {
    const kind = MAP_OF_CHANNEL[channel];
    const path = kind && mapOf(art, kind, this.images);
    return path !== undefined && this.images.has(path) ? path : undefined;
  }

  map(art: MappedArt, channel: Channel): Picture | undefined {
    const image = this.mapPath(art, channel);
    return image === undefined ? undefined : this.art({ image }, { filter: 'linear' }).picture;
  }

  meanColor(request: ArtRequest | undefined, colorKey: string | undefined): Tint {
    const image = request && this.images.get(request.image);
    if (!image) return request && this.loading?.has(request.image) ? [0, 0, 0, 0] : PLACEHOLDER_MEAN;
    const pixels = (this.formsOf(image, colorKey).pixels ??= readPixels(image, colorKey));
    return meanColor(pixels, request.source ?? [0, 0, image.width, image.height]);
  }

  private formsOf(image: ImageBitmap, colorKey: string | undefined): Forms {
    let byKey = this.known.get(image);
    if (!byKey) this.known.set(image, (byKey = new Map<string | undefined, Forms>()));
    let forms = byKey.get(colorKey);
    if (!forms) byKey.set(colorKey, (forms = {}));
    return forms;
  }

  /** The key is applied before filtering, which would otherwise leave a fringe of its colour. */
  private upload(image: ImageBitmap, colorKey: string | undefined): Picture {
    const limit = this.regl.limits.maxTextureSize;
    const keyed = colorKey === undefined ? image : withColorKey(image, colorKey);
    const source = Math.max(image.width, image.height) > limit ? shrink(keyed, limit) : keyed;
    const data = textureData(source);
    const texture = this.regl.texture({ data, min: 'linear', mag: 'linear', premultiplyAlpha: true });
    return { texture, size: [image.width, image.height] };
  }
}

/** An image that the GPU cannot hold is drawn at its full size, with less detail. */
function shrink(image: ImageBitmap, limit: number): ImageBitmap {
  return resized(image, Math.min(image.width, limit), Math.min(image.height, limit));
}
