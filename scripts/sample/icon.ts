import { centred, ink, mix, saturate, type Ink } from './pixels';

const LAMP = [-52, -52] as const;
const STONES = [
  [52, 34, 46],
  [-92, 84, 27],
  [88, -104, 23],
] as const;

/** Coverage of a pixel whose centre is `distance` outside an edge. */
const cover = (distance: number): number => saturate(0.5 - distance);

/** A lamp and three round stones with their shadows, on a rounded square. */
export const icon = centred(512, 512, (x, y) => {
  const [u, v] = [x - LAMP[0], y - LAMP[1]];
  const distance = Math.hypot(u, v);
  const night = ink('#17162b');
  const glow = mix(ink('#c9482a'), ink('#ffd27a'), 1.2 - distance / 190);
  let color: Ink = mix(night, glow, saturate(1.16 - distance / 350) ** 1.3);
  for (const [stoneX, stoneY, radius] of STONES) {
    const [toX, toY] = [stoneX - LAMP[0], stoneY - LAMP[1]];
    const range = Math.hypot(toX, toY);
    const offAxis = Math.abs(Math.atan2(u * toY - v * toX, u * toX + v * toY));
    const isBehind = distance ** 2 > range ** 2 - radius ** 2;
    if (isBehind) color = mix(color, night, 0.92 * cover((offAxis - Math.asin(radius / range)) * distance));
    const stone = mix(ink('#2c2a4a'), ink('#8b6a78'), (range - distance) / radius);
    color = mix(color, stone, cover(Math.hypot(x - stoneX, y - stoneY) - radius));
  }
  color = mix(color, ink('#fffbe8'), Math.max(cover(distance - 34), saturate(1 - distance / 84) * 0.8));
  const border = Math.hypot(Math.max(Math.abs(x) - 132, 0), Math.max(Math.abs(y) - 132, 0)) - 100;
  return [color[0], color[1], color[2], cover(border)];
});
