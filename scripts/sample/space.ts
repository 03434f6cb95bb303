// The samples are laid out in art pixels.
export type Spot = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** World units in one art pixel. */
export const PIXEL = 2;
export const WIDTH = 640;
export const HEIGHT = 360;
export const MIDDLE: Spot = [WIDTH / 2, HEIGHT / 2];

export const onCircle = ([x, y]: Spot, radius: number, count: number, turn = 0): Spot[] =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i + turn)) / count;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

export const corners = ([left, top, right, bottom]: Box): Spot[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const toWorld = ([x, y]: Spot): Spot => [Math.round(x * PIXEL), Math.round(y * PIXEL)];
