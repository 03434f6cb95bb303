import { parseScene } from '../../shared/scene/parse';

export function seededRandom(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const sceneOf = (fields) => parseScene(JSON.stringify({ version: 1, ...fields }));

/**
 * A small awkward scene: concave, self-crossing, touching, holed and open hulls. Half of everything sits on a
 * 16-unit grid, which puts lights on tile seams, in line with edges, and now and then on them.
 */
export function randomScene(seed, { size = [112, 80], origin = [0, 0], lighting = {} } = {}) {
  const random = seededRandom(seed);
  const between = (low, high) => low + (high - low) * random();
  const times = (low, high, make) => Array.from({ length: Math.floor(between(low, high + 1)) }, make);
  const place = (point, snapped) => point.map((v, axis) => origin[axis] + (snapped ? Math.round(v / 16) * 16 : v));
  const anywhere = () => size.map((extent) => between(-10, extent + 10));
  const hull = () => {
    const [x, y] = anywhere();
    const snapped = random() < 0.5;
    const ring = (spread) =>
      times(3, 6, () => place([x + between(-spread, spread), y + between(-spread, spread)], snapped));
    const kind = random();
    if (kind < 0.3) {
      return {
        points: [
          [x, y],
          [x + 16, y],
          [x + 16, y + 16],
          [x, y + 16],
        ].map((corner) => place(corner, true)),
      };
    }
    return { points: ring(24), open: kind < 0.5, holes: kind > 0.85 ? [ring(10)] : [], enabled: random() < 0.95 };
  };
  const light = () => ({
    position: place(anywhere(), random() < 0.5),
    radius: between(0.2, 1.1) * size[0],
    color: `#${Math.floor(between(0x100000, 0xffffff)).toString(16)}`,
    power: between(0.3, 1.6),
    castsShadows: random() < 0.9,
    enabled: random() < 0.95,
  });
  return sceneOf({ origin, size, lighting, lights: times(3, 6, light), hulls: times(3, 9, hull) });
}
