import type { Framebuffer2D, Regl } from 'regl';
import type { Point } from '../../shared/geometry/box';
import type { LightField } from '../../shared/lighting/field';
import { sameItems } from '../../shared/scene/identity';
import { memoised } from '../../shared/scene/memo';
import { mapOf, type MapKind, type MappedArt } from '../../shared/scene/pairing';
import type { Layer } from '../../shared/scene/schema';
import type { Frame } from './frame';
import { createTarget } from './gpu';
import { createLayerPass, layerInputs, layersIn } from './layers';
import type { FootLight } from './sprites';
import { createFootLights } from './sprite-light';
import { FLAT_TEXEL, showsIn, type Channel } from './surface-quads';
import type { ImageTextures } from './textures';

/** What the composite takes besides the background and its light. Each target is the canvas's size, and absent if nothing needs it. */
export interface Surfaces {
  readonly emissive?: Framebuffer2D | undefined;
  /** The light of sprites that take it at their foot, premultiplied by how far they cover the pixel. */
  readonly standing?: Framebuffer2D | undefined;
}

type SurfaceChannel = Exclude<Channel, 'color'>;

interface Drawn {
  readonly target: Framebuffer2D | undefined;
  /** False while some tiles are a draft. */
  readonly finished: boolean;
}

export interface SurfacePasses {
  /** For normal.glsl. */
  normals(frame: Frame, size: Point): Drawn;
  emissive(frame: Frame, size: Point): Drawn;
  /** `field` holds the lights that are drawn live. */
  standing(frame: Frame, size: Point, field: LightField): Drawn;
}

export function createSurfacePasses(regl: Regl, textures: ImageTextures): SurfacePasses {
  const standing = createChannelPass(regl, textures, 'standing');
  const footLights = createFootLights(textures);
  return {
    normals: createChannelPass(regl, textures, 'normals'),
    emissive: createChannelPass(regl, textures, 'emissive'),
    standing: (frame, size, field) => standing(frame, size, footLights(frame, field)),
  };
}

/** The target is kept from frame to frame, and no shader is compiled until a scene needs it. */
function createChannelPass(
  regl: Regl,
  textures: ImageTextures,
  channel: SurfaceChannel,
): (frame: Frame, size: Point, footLight?: FootLight) => Drawn {
  const target = createTarget(regl, channel === 'standing' ? 'half float' : 'uint8', 'nearest');
  const uses = createUseCheck(channel);
  let drawLayers: ReturnType<typeof createLayerPass> | undefined;
  let drawnFrom: readonly unknown[] = [];

  return (frame, size, footLight) => {
    const layers = layersIn(frame.scene, 'background').filter((layer) => showsIn(channel, layer));
    // Layers above the first that has something to add can still hide it.
    const first = layers.findIndex((layer) => uses(layer, frame));
    if (first < 0) return { target: undefined, finished: true };
    const inputs = [footLight, ...layerInputs(frame, size)];
    if (sameItems(drawnFrom, inputs)) return { target, finished: true };

    const draw = (drawLayers ??= createLayerPass(regl, textures, channel));
    let finished = true;
    target.resize(...size);
    target.use(() => {
      regl.clear({ color: channel === 'normals' ? [...FLAT_TEXEL, 1] : [0, 0, 0, 0] });
      finished = draw(frame, size, layers.slice(first), footLight);
    });
    drawnFrom = finished ? inputs : [];
    return { target, finished };
  };
}

/** Whether a layer adds anything to a channel. Its sprites are gone through once for each change. */
function createUseCheck(channel: SurfaceChannel): (layer: Layer, frame: Frame) => boolean {
  const kind: MapKind = channel === 'emissive' ? 'emissiveMap' : 'normalMap';

  const spritesUse = memoised((sprites: Layer['sprites'], images: Frame['images']): boolean => {
    if (channel === 'standing') return sprites.some(({ lightAtFoot }) => lightAtFoot);
    const paired = new Set([...images.keys()].filter((image) => mapOf({ image }, kind, images)));
    return sprites.some((sprite) => sprite[kind] !== undefined || (paired.size > 0 && paired.has(sprite.image)));
  });

  return ({ sprites, tiles }, { scene, images }) => {
    const isUsed = spritesUse(sprites, images);
    if (isUsed || !tiles || channel === 'standing') return isUsed;
    const isMapped = (art: MappedArt): boolean => mapOf(art, kind, images) !== undefined;
    return scene.tilesets.some(
      (tileset) =>
        tiles.tilesets.some((use) => use.tileset === tileset.id) &&
        (isMapped(tileset) || tileset.images.some(isMapped)),
    );
  };
}
