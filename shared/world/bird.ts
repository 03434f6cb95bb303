// A bird: two triangles that share its spine, with a wing cut out of each.
import { mix } from '../geometry/scalar';
import { buildMesh, type Mesh, type MeshPoint, type MeshTexture } from './mesh';

/** Metres. The triangles are larger than the bird that is cut from them. */
const [NOSE, TAIL, SPAN] = [0.42, -0.42, 0.7];
const SIDE = 64;

/** A wing's angle from −1 to 1, at a phase in radians: the first three sines of a triangle wave. */
export function flap(phase: number): number {
  return (Math.sin(phase) - Math.sin(3 * phase) / 9 + Math.sin(5 * phase) / 25) / (1 + 1 / 9 + 1 / 25);
}

/** The grey of half a gull, in metres ahead of its middle and out from its spine; 0 where there is none. */
function plumage(ahead: number, out: number): number {
  if (Math.hypot((ahead - 0.02) / 0.23, out / 0.05) < 1) return 1;
  if (ahead < -0.1 && ahead > -0.29 && out < -0.3 * ahead - 0.015) return 0.9;
  const t = out / 0.56;
  const leading = 0.09 + 0.2 * t - 0.33 * t * t;
  if (t >= 1 || ahead > leading || ahead < leading - 0.18 * Math.sqrt(1 - t * t)) return 0;
  return t > 0.78 ? 0.25 : 0.86 - 0.14 * t;
}

function birdTexture(): MeshTexture {
  const data = new Uint8Array(SIDE * SIDE * 4);
  for (let i = 0; i < SIDE * SIDE; i++) {
    const [u, v] = [((i % SIDE) + 0.5) / SIDE, (Math.floor(i / SIDE) + 0.5) / SIDE];
    const grey = plumage(mix(NOSE, TAIL, v), SPAN * u);
    data.fill((grey || 0.8) * 255, i * 4, i * 4 + 3);
    data[i * 4 + 3] = grey > 0 ? 255 : 0;
  }
  return { width: SIDE, height: SIDE, data };
}

/** It flies towards +x. A point rises by `flex` × the flap, in metres. */
export function birdMesh(): Mesh {
  const point = (x: number, y: number): MeshPoint => ({
    position: [x, y, 0],
    normal: [0, 0, 1],
    uv: [Math.abs(y) / SPAN, (x - NOSE) / (TAIL - NOSE)],
    color: [1, 0.98, 0.95],
    flex: 0.6 * Math.abs(y),
  });
  const points = [point(NOSE, 0), point(TAIL, 0), point(0, SPAN), point(0, -SPAN)];
  return buildMesh(points, [{ indices: [0, 2, 1, 0, 1, 3], texture: birdTexture() }]);
}
