// The lighting model read word for word, by brute force. It shares no code with the product.

const side = (a, b, p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
const spansMeet = (a, b, c, d) => Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b);

function touches(p, q, [a, b]) {
  if (!spansMeet(p[0], q[0], a[0], b[0]) || !spansMeet(p[1], q[1], a[1], b[1])) return false;
  return side(p, q, a) * side(p, q, b) <= 0 && side(a, b, p) * side(a, b, q) <= 0;
}

function edgesOf(scene) {
  const path = (points) => points.slice(1).map((point, i) => [points[i], point]);
  const ring = (points) => path([...points, points[0]]);
  return scene.hulls
    .filter((hull) => hull.enabled)
    .flatMap((hull) => [...(hull.open ? path : ring)(hull.points), ...hull.holes.flatMap(ring)]);
}

/** Returns a function from a texel to its light, or to undefined if a shadow's very edge passes through a tap. */
export function referenceLight(scene) {
  const edges = edgesOf(scene);
  const { blur, texelSize, maxLuminosity } = scene.lighting;
  const clear = (p, q) => !edges.some((edge) => touches(p, q, edge));
  const centre = (i, j) => [scene.origin[0] + (i + 0.5) * texelSize, scene.origin[1] + (j + 0.5) * texelSize];

  function direct(i, j) {
    const point = centre(i, j);
    const sum = [0, 0, 0];
    for (const light of scene.lights.filter(({ enabled }) => enabled)) {
      const t = Math.hypot(point[0] - light.position[0], point[1] - light.position[1]) / light.radius;
      if (t >= 1) continue;
      if (light.castsShadows) {
        const lit = clear(light.position, point);
        const nudges = [
          [1e-5, 2e-5],
          [-1e-5, -2e-5],
          [2e-5, -1e-5],
          [-2e-5, 1e-5],
        ];
        if (nudges.some(([dx, dy]) => clear(light.position, [point[0] + dx, point[1] + dy]) !== lit)) return undefined;
        if (!lit) continue;
      }
      for (let c = 0; c < 3; c++) {
        const channel = parseInt(light.color.slice(1 + 2 * c, 3 + 2 * c), 16) / 255;
        sum[c] += channel * light.power * (1 - 3 * t ** 2 + 2 * t ** 3);
      }
    }
    return sum;
  }

  const blurred = (source, di, dj) => (i, j) => {
    const sum = [0, 0, 0];
    let total = 0;
    const radius = Math.floor(blur / texelSize);
    for (let tap = -radius; tap <= radius; tap++) {
      if (tap !== 0 && !clear(centre(i, j), centre(i + tap * di, j + tap * dj))) continue;
      const value = source(i + tap * di, j + tap * dj);
      if (!value) return undefined;
      const weight = tap === 0 ? 1 : Math.exp(-((tap * texelSize) ** 2) / (2 * (blur / 2) ** 2));
      for (let c = 0; c < 3; c++) sum[c] += weight * value[c];
      total += weight;
    }
    return sum.map((value) => value / total);
  };

  const light = blurred(remember(blurred(remember(direct), 1, 0)), 0, 1);
  return (i, j) => light(i, j)?.map((value) => Math.min(value, maxLuminosity));
}

function remember(compute) {
  const known = new Map();
  return (i, j) => {
    const key = i * 65536 + j;
    if (!known.has(key)) known.set(key, compute(i, j));
    return known.get(key);
  };
}
