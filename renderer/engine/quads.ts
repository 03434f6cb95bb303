import type { BlendingFunctionSeparate, BlendingOptions, DefaultContext, Regl, Texture2D } from 'regl';
import spriteFrag from '../../shaders/sprite.frag?raw';
import spriteGlsl from '../../shaders/sprite.glsl?raw';
import vert from '../../shaders/sprite.vert?raw';
import surfaceFrag from '../../shaders/surface.frag?raw';
import type { Point } from '../../shared/geometry/box';
import type { Layer } from '../../shared/scene/schema';
import type { Camera } from './frame';
import { onDemand, VertexStream } from './gpu';
import { NO_LIGHT, THE_NORMAL, tiltResponses, type Channel, type Response } from './surface-quads';

const LAYOUT = { position: 2, point: 2, bounds: 4, tint: 4, nearest: 1 };
const TILTS_LAYOUT = { ...LAYOUT, across: 3, down: 3 };
/** Two triangles, as indices into a quad's corners. */
const TRIANGLES = [0, 1, 2, 0, 2, 3] as const;

/** Alpha moves towards the layer's light strength, which is the blend constant, as far as the quad covers. */
const COVER = { srcAlpha: 'constant alpha', dstAlpha: 'one minus src alpha' } as const;
/** Images and tints are premultiplied, so filtering draws no dark fringe around transparency. */
const BLENDS: Record<Layer['blend'], BlendingFunctionSeparate> = {
  normal: { srcRGB: 'one', dstRGB: 'one minus src alpha', ...COVER },
  add: { srcRGB: 'one', dstRGB: 'one', ...COVER },
  screen: { srcRGB: 'one', dstRGB: 'one minus src color', ...COVER },
  // It only darkens what is below, which goes on taking light as it did.
  multiply: { srcRGB: 'dst color', dstRGB: 'one minus src alpha', srcAlpha: 'zero', dstAlpha: 'one' },
};

/** How quads mix with what is below them. */
export type Mix = Pick<Layer, 'blend' | 'lightStrength'>;
/** Red, green and blue, premultiplied by the opacity that follows them. */
export type Tint = readonly [number, number, number, number];

export interface Picture {
  readonly texture: Texture2D;
  /** In the pixels that a quad's `source` counts, which a shrunken texture has fewer of. */
  readonly size: Point;
}

export interface Quad {
  readonly picture: Picture;
  /** Where the source's top-left, top-right, bottom-right and bottom-left corners go. */
  readonly corners: readonly Point[];
  readonly source: readonly [x: number, y: number, width: number, height: number];
  readonly nearest: boolean;
  /** Pixels around the source that filtering may read; none by default. */
  readonly apron?: number;
  /** How often the source is repeated across and down. */
  readonly copies?: Point;
  /** The normal or emissive map, whichever the queue's channel reads. It is stretched over the whole picture. */
  readonly map?: Picture | undefined;
  /** The picture is no art, but holds the values of the queue's channel. */
  readonly finished?: boolean;
  /** The light of a standing sprite. */
  readonly light?: Response | undefined;
}

/** Consecutive quads that share their pictures and their mix. */
interface Batch {
  readonly mix: Mix;
  readonly picture: Picture;
  readonly map: Picture | undefined;
  readonly finished: boolean;
  readonly repeats: boolean;
  readonly offset: number;
  count: number;
}

/** Collects textured quads, and draws them in order with as few calls as that allows. */
export class QuadQueue {
  private readonly stream: VertexStream;
  private readonly draw: (batches: Batch[]) => void;
  private batches: Batch[] = [];
  private size: Point = [1, 1];

  /** Set for the channels that read normals. */
  private readonly response: Response | undefined;

  constructor(regl: Regl, channel: Channel) {
    this.response = { color: undefined, emissive: undefined, normals: THE_NORMAL, standing: NO_LIGHT }[channel];
    this.stream = new VertexStream(regl, this.response ? TILTS_LAYOUT : LAYOUT);
    const defines = `#define ${channel.toUpperCase()}\n${this.response ? '#define TILTS\n' : ''}`;
    this.draw = onDemand(regl, {
      vert: defines + vert,
      frag: defines + spriteGlsl + (channel === 'color' ? spriteFrag : surfaceFrag),
      attributes: this.stream.attributes,
      uniforms: {
        image: (_: DefaultContext, { picture }: Batch) => picture.texture,
        imageSize: (_: DefaultContext, { picture }: Batch) => picture.size,
        brightens: (_: DefaultContext, { mix }: Batch) => mix.blend === 'add' || mix.blend === 'screen',
        repeats: (_: DefaultContext, { repeats }: Batch) => repeats,
        map: (_: DefaultContext, { map, picture }: Batch) => (map ?? picture).texture,
        mapped: (_: DefaultContext, { map }: Batch) => map !== undefined,
        finished: (_: DefaultContext, { finished }: Batch) => finished,
        size: () => this.size,
      },
      offset: regl.prop<Batch, 'offset'>('offset'),
      count: regl.prop<Batch, 'count'>('count'),
      depth: { enable: false },
      // regl takes these as functions, though its types leave that out.
      blend: {
        enable: true,
        func: (_: DefaultContext, { mix }: Batch) => BLENDS[mix.blend],
        color: (_: DefaultContext, { mix }: Batch) => [0, 0, 0, mix.lightStrength],
      } as unknown as BlendingOptions,
    });
  }

  /** Queues a quad, moved by `dx` and `dy`. Positions become relative to the camera while still doubles. */
  add(quad: Quad, camera: Camera, tint: Tint, mix: Mix, dx = 0, dy = 0): void {
    const { stream } = this;
    const { picture, corners, source, nearest, apron = 0, copies, map, finished = false } = quad;
    const repeats = copies !== undefined;
    let batch = this.batches.at(-1);
    if (
      batch?.picture !== picture ||
      batch.mix !== mix ||
      batch.repeats !== repeats ||
      batch.map !== map ||
      batch.finished !== finished
    ) {
      batch = { mix, picture, map, finished, repeats, offset: stream.vertices, count: 0 };
      this.batches.push(batch);
    }
    batch.count += TRIANGLES.length;

    const [left, top, width, height] = source;
    const right = left + width * (copies?.[0] ?? 1);
    const bottom = top + height * (copies?.[1] ?? 1);
    const insetX = Math.min(width, 1) / 2 - apron;
    const insetY = Math.min(height, 1) / 2 - apron;
    const response = this.response && (quad.light ?? this.response);
    const tilts = response && tiltResponses(response, corners);
    const color = response ? response.z : tint;
    const data = stream.reserve(TRIANGLES.length);
    let at = stream.length;
    for (let i = 0; i < TRIANGLES.length; i++) {
      const corner = TRIANGLES[i];
      data[at++] = (corners[corner][0] + dx - camera.x) * camera.zoom;
      data[at++] = (corners[corner][1] + dy - camera.y) * camera.zoom;
      data[at++] = corner === 1 || corner === 2 ? right : left;
      data[at++] = corner >= 2 ? bottom : top;
      data[at++] = left + insetX;
      data[at++] = top + insetY;
      data[at++] = left + width - insetX;
      data[at++] = top + height - insetY;
      data[at++] = color[0];
      data[at++] = color[1];
      data[at++] = color[2];
      data[at++] = tint[3];
      data[at++] = nearest ? 1 : 0;
      if (tilts) for (const value of tilts) data[at++] = value;
    }
    stream.length = at;
  }

  /** Draws what is queued over the current target, which is `size` pixels. */
  flush(size: Point): void {
    if (this.batches.length === 0) return;
    this.size = size;
    this.stream.upload();
    this.draw(this.batches);
    this.batches = [];
  }
}
