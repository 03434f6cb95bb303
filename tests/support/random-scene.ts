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

/** A `randomScene` with glass, lit walls, doors and masks, and with spots, lines, other falloffs and negative lights. */
export function randomFeatureScene(seed, options) {
  const { origin, size, lighting, lights, hulls } = randomScene(seed, options);
  const random = seededRandom(seed + 5000);
  const oneOf = (...choices) => choices[Math.floor(random() * choices.length)];
  const sometimes = (chance, fields) => (random() < chance ? fields : {});
  const material = () =>
    oneOf(
      {},
      { transmission: oneOf('#ff8020', '#40c0ff', '#00ff80') },
      { solid: true, inside: 'lit' },
      { solid: true, inside: 'fade' },
      { solid: true, inside: 'fade', depth: oneOf(16, 5) },
    );
  return sceneOf({
    origin,
    size,
    lighting,
    hulls: hulls.map((hull) => ({
      ...hull,
      ...material(),
      ...sometimes(0.2, { mask: oneOf(2, 3) }),
      ...sometimes(0.1, { door: oneOf('open', 'closed') }),
    })),
    lights: lights.map((light) => ({
      ...light,
      mode: 'baked',
      direction: oneOf(0, 90, 360 * random()),
      ...sometimes(0.3, { cone: 20 + 300 * random(), rim: oneOf(0.1, 0.25, 1) }),
      ...sometimes(0.15, { length: 3 + 12 * random() }),
      ...sometimes(0.4, { falloff: oneOf('linear', 'quadratic', 'inverseSquare', 'flat') }),
      ...sometimes(0.15, { negative: true }),
      ...sometimes(0.3, { mask: oneOf(1, 2) }),
    })),
  });
}

/** A rectangular hull. */
export const box = (x, y, width, height, fields = {}) => ({
  points: [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ],
  ...fields,
});
