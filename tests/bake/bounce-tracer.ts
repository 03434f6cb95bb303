// Bounce read word for word, as a path tracer that tests every edge for every ray. It shares no code with the product.
import { seededRandom } from '../support/random-scene';

const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

/** Returns a function from a point to the mean radiance there, for round lights with hard shadows. */
export function pathTracer(scene, rays = 1024) {
  const random = seededRandom(1);
  const edges = scene.hulls
    .filter(({ enabled }) => enabled)
    .flatMap((source) => {
      const through = rgb(source.transmission ?? '#000000');
      const hull = {
        through,
        opaque: through.every((channel) => channel === 0),
        color: rgb(source.color ?? '#808080').map((channel, c) => channel * (1 - through[c])),
        emission: rgb(source.emission ?? '#000000').map((channel) => channel * (source.emissionPower ?? 1)),
      };
      return [source.points, ...source.holes].flatMap((ring, index) => {
        const path = source.open && index === 0 ? ring : [...ring, ring[0]];
        return path.slice(1).map(([x, y], i) => ({ x, y, dx: path[i][0] - x, dy: path[i][1] - y, hull }));
      });
    });
  const onEdge = ([px, py]) =>
    edges.some(({ x, y, dx, dy }) => {
      const [ox, oy] = [px - x, py - y];
      return ox * dy === oy * dx && ox * (ox - dx) + oy * (oy - dy) <= 0;
    });
  const shines = ({ enabled, castsShadows, position }) => enabled && !(castsShadows && onEdge(position));
  const lights = scene.lights.filter(shines).map((light) => ({ ...light, rgb: rgb(light.color) }));

  function hits(x, y, dx, dy, limit) {
    const found = [];
    for (const edge of edges) {
      const cross = dx * edge.dy - dy * edge.dx;
      const t = ((edge.x - x) * edge.dy - (edge.y - y) * edge.dx) / cross;
      if (!(t > 0 && t < limit + 1e-9)) continue;
      const u = ((edge.x - x) * dy - (edge.y - y) * dx) / cross;
      if (u < 0 || u > 1) continue;
      // Of walls that coincide, the later one is in front.
      found.push({ t, edge, order: t - 1e-10 * found.length });
      if (edge.hull.opaque) limit = t;
    }
    return found.filter(({ t }) => t < limit + 1e-9).sort((a, b) => a.order - b.order);
  }

  function direct(x, y, nx, ny) {
    const sum = [0, 0, 0];
    for (const { position, radius, power, rgb, castsShadows } of lights) {
      const distance = Math.hypot(position[0] - x, position[1] - y);
      const dx = (position[0] - x) / distance;
      const dy = (position[1] - y) / distance;
      const t = distance / radius;
      if (t >= 1 || dx * nx + dy * ny <= 0) continue;
      const crossed = castsShadows ? [...new Set(hits(x, y, dx, dy, distance).map(({ edge }) => edge.hull))] : [];
      const strength = power * (1 - 3 * t ** 2 + 2 * t ** 3) * (dx * nx + dy * ny);
      for (let c = 0; c < 3; c++) sum[c] += crossed.reduce((left, hull) => left * hull.through[c], rgb[c] * strength);
    }
    return sum;
  }

  function radiance(x, y, dx, dy, bounces) {
    const sum = [0, 0, 0];
    const crossed = [];
    for (const { t, edge } of hits(x, y, dx, dy, Infinity)) {
      const scale = Math.sign(dx * edge.dy - dy * edge.dx) / Math.hypot(edge.dx, edge.dy);
      const nx = -edge.dy * scale;
      const ny = edge.dx * scale;
      const px = x + t * dx + 1e-6 * nx;
      const py = y + t * dy + 1e-6 * ny;
      const received = bounces > 0 ? direct(px, py, nx, ny) : [0, 0, 0];
      if (bounces > 0) {
        // Half of all directions lie in front, and one of them stands for all.
        const angle = Math.PI * (random() - 0.5);
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        const next = radiance(px, py, cos * nx - sin * ny, cos * ny + sin * nx, bounces - 1);
        for (let c = 0; c < 3; c++) received[c] += (next[c] * cos) / 2;
      }
      const { hull } = edge;
      for (let c = 0; c < 3; c++) {
        sum[c] += crossed.reduce(
          (left, { through }) => left * through[c],
          hull.emission[c] + hull.color[c] * received[c],
        );
      }
      if (!crossed.includes(hull)) crossed.push(hull);
    }
    return sum;
  }

  return (x, y) => {
    const sum = [0, 0, 0];
    if (onEdge([x, y])) return sum;
    for (let ray = 0; ray < rays; ray++) {
      const angle = (2 * Math.PI * (ray + random())) / rays;
      const seen = radiance(x, y, Math.cos(angle), Math.sin(angle), scene.lighting.bounces);
      for (let c = 0; c < 3; c++) sum[c] += seen[c] / rays;
    }
    return sum;
  };
}
