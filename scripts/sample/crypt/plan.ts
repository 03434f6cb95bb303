// The crypt's floor plan, in art pixels. The floor, the wall tops and the walls' hull all come from it.
import { FillRule, union } from 'clipper2-ts';
import { corners, onCircle, toWorld, type Box, type Spot } from '../space';

/** The line that the stairs, the rug and the crystal share. */
export const AXIS = 192;
export const YARD_BOTTOM = 44;
export const YARD_RIGHT = 132;
export const ROTUNDA = { x: 532, y: AXIS - 7, radius: 96 } as const;

const ROOMS: readonly Box[] = [
  [-20, -30, YARD_RIGHT, YARD_BOTTOM], // yard
  [46, 40, 94, 62], // grate
  [22, 58, 136, 142], // moonlit cell
  [130, 92, 160, 134], // its door
  [-20, 160, 160, 210], // stairs
  [154, 58, 416, 318], // nave
  [178, 30, 222, 60], // three niches
  [263, 22, 307, 60],
  [348, 30, 392, 60],
  [255, 310, 315, 342], // shrine
  [410, 158, 450, 212], // way to the rotunda
  [22, 228, 136, 336], // ossuary
  [130, 250, 160, 294], // its door
];

/** Distance into the wall; negative on the floor. */
export function wallDepth(x: number, y: number): number {
  const [u, v] = [x + 0.5, y + 0.5];
  return Math.min(
    Math.hypot(u - ROTUNDA.x, v - ROTUNDA.y) - ROTUNDA.radius,
    ...ROOMS.map(([left, top, right, bottom]) => Math.max(left - u, u - right, top - v, v - bottom)),
  );
}

/** The rooms' outline in world units. It lies just under the wall tops, which hide its edge. */
export function wallRings(): Spot[][] {
  const shapes = [
    ...ROOMS.map(([left, top, right, bottom]) => corners([left - 1, top - 1, right + 1, bottom + 1])),
    onCircle([ROTUNDA.x, ROTUNDA.y], ROTUNDA.radius + 1.5, 32),
  ];
  const paths = shapes.map((shape) => shape.map(toWorld).map(([x, y]) => ({ x, y })));
  return union(paths, FillRule.NonZero).map((ring) => ring.map(({ x, y }): Spot => [x, y]));
}
