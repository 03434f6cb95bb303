// What a quad needs in order to be drawn into a target other than the picture's.
import type { Point } from '../../shared/geometry/box';
import type { Rgb } from '../../shared/scene/color';
import type { MapKind } from '../../shared/scene/pairing';
import type { Layer } from '../../shared/scene/schema';

/** What is drawn: the art's colour, or one of the targets of surfaces.ts. */
export type Channel = 'color' | 'normals' | 'emissive' | 'standing';

export const MAP_OF_CHANNEL: Readonly<Record<Channel, MapKind | undefined>> = {
  color: undefined,
  normals: 'normalMap',
  emissive: 'emissiveMap',
  standing: 'normalMap',
};

/** A pixel with the normal n, in the world's axes, gets `x × n.x + y × n.y + z × n.z`. */
export interface Response {
  readonly x: Rgb;
  readonly y: Rgb;
  readonly z: Rgb;
}

/** Flat ground in the normals target. */
export const FLAT_TEXEL: Rgb = [128 / 255, 128 / 255, 1];

export const THE_NORMAL: Response = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };
export const NO_LIGHT: Response = { x: [0, 0, 0], y: [0, 0, 0], z: [0, 0, 0] };

/** Six numbers: the response to a tilt towards the image's right, then its bottom. They follow flips and turns. */
export function tiltResponses({ x, y }: Response, [corner, right, , below]: readonly Point[]): number[] {
  return [right, below].flatMap(([toX, toY]) => {
    const [dx, dy] = [toX - corner[0], toY - corner[1]];
    const length = Math.hypot(dx, dy) || 1;
    return x.map((value, i) => (value * dx + y[i] * dy) / length);
  });
}

/** A layer that only brightens or darkens what is below leaves its shape, its glow and its light as they are. */
export function showsIn(channel: Channel, { blend }: Layer): boolean {
  return blend === 'normal' || (channel === 'emissive' && blend !== 'multiply');
}
