// What lies behind the street, and the weather.
import { wrap } from '../../../shared/geometry/scalar';
import { hash, ink, mix, noise, saturate, shade, type Art } from '../pixels';
import { HEIGHT, WIDTH } from '../space';
import { BASE } from './plan';
import { Sheet } from './sheet';

export const sky: Art = {
  width: WIDTH,
  height: BASE,
  at(x, y) {
    const fromMoon = Math.hypot(x - 452, y - 40);
    const cloud = noise(x / 5, y, 11, 50) * 0.7 + noise(x / 3, y, 4, 51) * 0.3;
    let color = mix(mix(ink('#0a0a26'), ink('#33195a'), y / 110), ink('#b03c80'), (y - 90) / 190);
    color = mix(color, ink('#7c80d0'), saturate(1 - fromMoon / 84) ** 2 * 0.7);
    if (hash(x, y, 52) < 0.004 && y < 90) color = mix(color, ink('#ffffff'), hash(x, y, 53));
    if (fromMoon < 19) color = shade(ink('#e8e8ff'), noise(x, y, 6, 54) > 0.6 ? 0.86 : 1);
    return mix(color, ink('#4a3478'), Math.floor(saturate((cloud - 0.55) * 4) * 3) / 4.5);
  },
};

function towers(): Art {
  const sheet = new Sheet(WIDTH, BASE);
  for (const [row, wall, tallest] of [
    [0, '#2e1c58', 56],
    [1, '#1a143c', 96],
  ] as const) {
    for (let left = -10 * row; left < WIDTH;) {
      const width = 18 + Math.floor(hash(left, row, 55) * 22);
      const top = tallest + Math.floor(hash(left, row, 56) * 70);
      sheet.fill([left + 6, top - 12, left + 7, top], wall);
      sheet.fill([left + 6, top - 13, left + 7, top - 12], '#ff5070');
      sheet.fill([left, top, left + width, BASE], (x, y) => {
        const isLit = x % 3 === 1 && y % 5 > 2 && hash(left + x, Math.floor(y / 5), 57) < 0.3;
        const color = isLit ? mix(ink(wall), ink(left % 3 ? '#ffc890' : '#70e0ff'), 0.35 + row * 0.3) : ink(wall);
        return mix(color, ink('#8c3478'), (top + y - 130) / 220);
      });
      left += width + 3;
    }
  }
  return sheet.art();
}

export const skyline = towers();

/** It is lit, so drops show where a lamp catches them. */
export const rain: Art = {
  width: WIDTH,
  height: HEIGHT,
  at(x, y) {
    const lane = wrap(x + Math.floor(y / 4), WIDTH);
    const fall = y + hash(lane, 0, 58) * 90;
    const isDrop = hash(lane, Math.floor(fall / 10), 59) < 0.022;
    return isDrop ? ink('#e0ecff', 0.08 + 0.035 * wrap(fall, 10)) : undefined;
  },
};

/** A cookie: a lamp's long reflection, broken up by the ripples of a wet road. */
export const ripples: Art = {
  width: 64,
  height: 64,
  at(x, y) {
    const across = (x - 31.5 + (hash(0, y, 60) - 0.5) * 14) / 22;
    const streak = 0.25 + 0.75 * saturate(noise(x / 7, y, 1.2, 61) * 2 - 0.4);
    return shade(ink('#ffffff'), saturate(1 - across ** 2) ** 2 * streak * saturate(y / 3) * saturate((64 - y) / 56));
  },
};
