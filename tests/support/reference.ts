// The lighting model read word for word, by brute force. It shares no code with the product.

const side = (a, b, p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
const spansMeet = (a, b, c, d) => Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b);
const rgb = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255);
const mix = (a, b, t) => a.map((value, i) => value + (b[i] - value) * t);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const smooth = (t) => (t <= 0 ? 0 : t >= 1 ? 1 : 3 * t ** 2 - 2 * t ** 3);
const path = (points) => points.slice(1).map((point, i) => [points[i], point]);
const ring = (points) => path([...points, points[0]]);
const DARK = [0, 0, 0];

function touches(p, q, [a, b]) {
  if (!spansMeet(p[0], q[0], a[0], b[0]) || !spansMeet(p[1], q[1], a[1], b[1])) return false;
  return side(p, q, a) * side(p, q, b) <= 0 && side(a, b, p) * side(a, b, q) <= 0;
}

/** How far along p to q, from 0 to 1, an edge that it touches is met. */
function meeting(p, q, [a, b]) {
  const off = (point) => (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
  return off(p) === off(q) ? 0 : off(p) / (off(p) - off(q));
}

function isInside(edges, [x, y]) {
  const passes = ([a, b]) => a[1] > y !== b[1] > y && side(a, b, [x, y]) === Math.sign(b[1] - a[1]);
  return edges.filter(passes).length % 2 === 1;
}

function nearestOn(a, b, p) {
  const along = ((p[0] - a[0]) * (b[0] - a[0]) + (p[1] - a[1]) * (b[1] - a[1])) / (apart(a, b) ** 2 || 1);
  return mix(a, b, Math.min(1, Math.max(0, along)));
}

/** The hulls that block or tint, each with its edges, its `glass` colour and the `depth` that light gets into it. */
function referenceHulls(scene) {
  return scene.hulls
    .filter((hull) => hull.enabled && hull.door !== 'open')
    .map((hull) => {
      const glass = (hull.transmission ?? '#000000') === '#000000' ? undefined : rgb(hull.transmission);
      const depths = { dark: 0, lit: Infinity, fade: hull.depth ?? 16 };
      return {
        edges: [...(hull.open ? path : ring)(hull.points), ...hull.holes.flatMap(ring)],
        mask: hull.mask ?? 1,
        glass,
        depth: hull.solid && !hull.open && !glass ? depths[hull.inside ?? 'dark'] : 0,
      };
    });
}

/** The share of each channel that gets from one glowing point to another point. */
function referenceRay(hulls, from, to) {
  const met = [];
  for (const hull of hulls) {
    for (const edge of hull.edges) if (touches(from, to, edge)) met.push({ hull, t: meeting(from, to, edge) });
  }
  const opaque = met.filter(({ hull }) => !hull.glass).sort((a, b) => a.t - b.t);
  const first = opaque[0]?.t ?? Infinity;
  const panes = new Set(met.filter(({ hull, t }) => hull.glass && t < first - 1e-12).map(({ hull }) => hull));
  const tint = [...panes].reduce((left, { glass }) => left.map((value, c) => value * glass[c]), [1, 1, 1]);
  if (opaque.length === 0) return tint;

  const { depth } = opaque[0].hull;
  if (depth === 0 || first === 0 || opaque.some(({ hull }) => hull.depth !== depth)) return DARK;
  const inMatter = (point) => hulls.some((hull) => hull.depth > 0 && isInside(hull.edges, point));
  if (inMatter(from) || !inMatter(to)) return DARK;
  const length = apart(from, to);
  const isGap = ([a, b]) => (b.t - a.t) * length > 0.01 && !inMatter(mix(from, to, (a.t + b.t) / 2));
  if (path(opaque).some(isGap)) return DARK;
  return tint.map((value) => value * Math.max(0, 1 - ((1 - first) * length) / depth) ** 2);
}

const FALLOFFS = {
  cubic: (t) => 1 - 3 * t ** 2 + 2 * t ** 3,
  linear: (t) => 1 - t,
  quadratic: (t) => (1 - t) ** 2,
  inverseSquare: (t) => (1 - t ** 2) / (1 + (5 * t) ** 2),
  flat: () => 1,
};

const NUDGES = [
  [1e-5, 2e-5],
  [-1e-5, -2e-5],
  [2e-5, -1e-5],
  [-2e-5, 1e-5],
];

/** One light at a point, or undefined on the very edge of a shadow or of its shape. */
function lightAt(light, hulls, point, { cookies, lineParts = 32 }) {
  const { position, radius, cone = 360, rim = 0.25, length = 0 } = light;
  const angle = ((light.direction ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) => (Math.abs(value) < 1e-12 ? 0 : value));
  const ends = [-0.5, 0.5].map((end) => [position[0] - sin * end * length, position[1] + cos * end * length]);
  const nearest = nearestOn(...ends, point);
  const distance = apart(nearest, point);
  if (distance >= radius) return DARK;

  const facing = distance === 0 ? 1 : ((point[0] - nearest[0]) * cos + (point[1] - nearest[1]) * sin) / distance;
  const [outer, inner] = [1, 1 - rim].map((share) => Math.cos((share * cone * Math.PI) / 360));
  if (cone < 360 && rim === 0 && Math.abs(facing - outer) < 1e-9) return undefined;
  const spot = cone === 360 ? 1 : smooth((facing - outer) / (inner - outer));
  const strength =
    (light.negative ? -1 : 1) * light.power * FALLOFFS[light.falloff ?? 'cubic'](distance / radius) * spot;
  if (strength === 0) return DARK;

  const [dx, dy] = [point[0] - position[0], point[1] - position[1]];
  const [u, v] = [(dx * cos + dy * sin) / (2 * radius), (dy * cos - dx * sin) / (2 * radius + length)];
  const cookie = light.cookie ? cookies[light.cookie](u + 0.5, v + 0.5) : [1, 1, 1];

  const shading = light.castsShadows ? hulls.filter(({ mask }) => mask & (light.mask ?? 255)) : [];
  const parts = length > 0 ? lineParts : 1;
  const passed = [0, 0, 0];
  for (let part = 0; part < parts; part++) {
    const source = mix(...ends, (part + 0.5) / parts);
    const share = referenceRay(shading, source, point);
    const differs = ([x, y]) =>
      referenceRay(shading, source, [point[0] + x, point[1] + y]).some((value, c) => Math.abs(value - share[c]) > 1e-3);
    if (NUDGES.some(differs)) return undefined;
    for (let c = 0; c < 3; c++) passed[c] += share[c] / parts;
  }
  return rgb(light.color).map((channel, c) => channel * strength * cookie[c] * passed[c]);
}

/**
 * Returns a function from a point to the unclamped sum of the scene's lights there, or to undefined on a shadow's very
 * edge. Sources have no radius, and groups are all on. `cookies` maps a path to a function from (u, v) to RGB.
 */
export function referenceDirect(scene, options = {}) {
  const hulls = referenceHulls(scene);
  const lights = scene.lights.filter(({ enabled }) => enabled);
  return (point) => {
    const sum = [0, 0, 0];
    for (const light of lights) {
      const own = lightAt(light, hulls, point, options);
      if (!own) return undefined;
      for (let c = 0; c < 3; c++) sum[c] += own[c];
    }
    return sum;
  };
}

export function referenceAmbient(scene, point) {
  let ambient = rgb(scene.lighting.ambient);
  for (const { points, color, feather, enabled } of scene.zones) {
    if (!enabled || !isInside(ring(points), point)) continue;
    const distance = Math.min(...ring(points).map(([a, b]) => apart(nearestOn(a, b, point), point)));
    ambient = mix(ambient, rgb(color), feather === 0 ? 1 : smooth(distance / feather));
  }
  return ambient;
}

/** Returns a function from a texel to its light, or to undefined if a shadow's very edge passes through a tap. */
export function referenceLight(scene, options = {}) {
  const edges = referenceHulls(scene).flatMap((hull) => (hull.glass ? [] : hull.edges));
  const { blur, texelSize, maxLuminosity } = scene.lighting;
  const clear = (p, q) => !edges.some((edge) => touches(p, q, edge));
  const centre = (i, j) => [scene.origin[0] + (i + 0.5) * texelSize, scene.origin[1] + (j + 0.5) * texelSize];
  const atPoint = referenceDirect(scene, options);
  const direct = (i, j) => atPoint(centre(i, j));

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
  return (i, j) => light(i, j)?.map((value) => Math.min(Math.max(value, 0), maxLuminosity));
}

function remember(compute) {
  const known = new Map();
  return (i, j) => {
    const key = i * 65536 + j;
    if (!known.has(key)) known.set(key, compute(i, j));
    return known.get(key);
  };
}
