// Tiled before 1.9 shows only whole images, and tints no single object, so any other look gets a picture of its own.
import { toRgb } from '../../../scene/color';
import type { Sprite } from '../../../scene/schema';
import type { ExportFile, ExportInput, Pixels } from '../exporter';
import type { ImageFields } from './model';

export type Look = Pick<Sprite, 'image' | 'source' | 'colorKey'> & Partial<Pick<Sprite, 'tint' | 'opacity'>>;

export interface Looks {
  readonly files: readonly ExportFile[];
  imageOf(look: Look): Promise<ImageFields>;
  /** One pixel of a colour. */
  swatch(color: string): ImageFields;
}

function cutOut(
  art: Pixels,
  look: Required<Pick<Look, 'tint' | 'opacity'>> & Look,
  size: ImageFields,
): Uint8Array<ArrayBuffer> {
  const { imagewidth: width, imageheight: height } = size;
  const [left, top] = (look.source ?? [0, 0]).map(Math.round);
  const factors = [...toRgb(look.tint), look.opacity];
  const key = look.colorKey && toRgb(look.colorKey).map((value) => Math.round(255 * value));
  const rgba = new Uint8Array(4 * width * height);
  for (let y = 0; y < Math.min(height, art.height - top); y++) {
    for (let x = 0; x < Math.min(width, art.width - left); x++) {
      const from = 4 * ((top + y) * art.width + left + x);
      if (key && key.every((value, c) => value === art.rgba[from + c])) continue;
      for (let c = 0; c < 4; c++) rgba[4 * (y * width + x) + c] = art.rgba[from + c] * factors[c] + 0.5;
    }
  }
  return rgba;
}

export function createLooks(input: ExportInput): Looks {
  const files: ExportFile[] = [];
  const known = new Map<string, ImageFields>();
  // Looks that share an atlas mostly follow one another.
  let decoded: { image: string; art: Promise<Pixels> } | undefined;

  function add(
    width: number,
    height: number,
    rows: (size: ImageFields) => Promise<Uint8Array<ArrayBuffer>>,
  ): ImageFields {
    const fields = { image: `tiles/${files.length}.png`, imagewidth: width, imageheight: height };
    async function* bands(): AsyncGenerator<Uint8Array<ArrayBuffer>> {
      yield await rows(fields);
    }
    files.push({ path: fields.image, content: { width, height, channels: 4, bits: 8, bands } });
    return fields;
  }

  async function made({ image, source, colorKey, tint = '#ffffff', opacity = 1 }: Look): Promise<ImageFields> {
    const [imagewidth, imageheight] = await input.imageSize(image);
    const isWhole = !source || source.join() === [0, 0, imagewidth, imageheight].join();
    if (isWhole && !colorKey && tint === '#ffffff' && opacity === 1) return { image, imagewidth, imageheight };
    return add(Math.ceil(source?.[2] ?? imagewidth), Math.ceil(source?.[3] ?? imageheight), async (size) => {
      if (decoded?.image !== image) decoded = { image, art: input.pixels(image) };
      return cutOut(await decoded.art, { image, source, colorKey, tint, opacity }, size);
    });
  }

  return {
    files,
    async imageOf(look) {
      const key = JSON.stringify([look.image, look.source, look.colorKey, look.tint, look.opacity]);
      const fields = known.get(key) ?? (await made(look));
      known.set(key, fields);
      return fields;
    },
    swatch: (color) => add(1, 1, async () => Uint8Array.from([...toRgb(color), 1], (value) => 255 * value + 0.5)),
  };
}
