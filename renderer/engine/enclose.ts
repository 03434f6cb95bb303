// Triangles that hold a wedge with room to spare, for occlusion.frag to cut down.
import { NEAR_FIRST, NEAR_SECOND } from './wedges';

/** The triangles in hand: x, y pairs relative to the wedge's apex. */
export const corners = new Float64Array(12);

/** Sets `corners` to hold wedge `i` with `slack` to spare on every side, and returns how many numbers that took. */
export function enclose(wedges: Float64Array, i: number, slack: number): number {
  // Most of a triangle would be wasted on a wedge that starts far from its apex.
  if (wedges[i + NEAR_FIRST] * wedges[i + NEAR_SECOND] > 0.4) {
    encloseStrip(wedges, i, slack);
    return 12;
  }
  encloseTriangle(wedges, i, slack);
  return 6;
}

/** The corners of a rectangle as two triangles: 1 is the far end along its length, and 2 the far end across. */
const RECTANGLE = [0, 1, 2, 2, 1, 3];

/** A rectangle along the wedge's far side. */
function encloseStrip(wedges: Float64Array, i: number, slack: number): void {
  const ux = (wedges[i + 3] - wedges[i]) / wedges[i + 6];
  const uy = (wedges[i + 4] - wedges[i + 1]) / wedges[i + 6];
  const first = wedges[i] * ux + wedges[i + 1] * uy;
  const second = first + wedges[i + 6];
  const from = Math.min(first, first * wedges[i + NEAR_FIRST], second * wedges[i + NEAR_SECOND]) - slack;
  const to = Math.max(second, first * wedges[i + NEAR_FIRST], second * wedges[i + NEAR_SECOND]) + slack;
  const near = wedges[i + 7] * Math.min(wedges[i + NEAR_FIRST], wedges[i + NEAR_SECOND]) - slack;
  const far = wedges[i + 7] + slack;
  for (let corner = 0; corner < 6; corner++) {
    const along = RECTANGLE[corner] & 1 ? to : from;
    const out = RECTANGLE[corner] & 2 ? far : near;
    corners[2 * corner] = along * ux + out * uy;
    corners[2 * corner + 1] = along * uy - out * ux;
  }
}

function encloseTriangle(wedges: Float64Array, i: number, slack: number): void {
  const ax = wedges[i];
  const ay = wedges[i + 1];
  const a = wedges[i + 2];
  const bx = wedges[i + 3];
  const by = wedges[i + 4];
  const b = wedges[i + 5];
  const cross = ax * by - ay * bx;
  const perimeter = a + b + wedges[i + 6];
  const growth = (slack * perimeter) / cross;
  if (growth < 2) {
    // Scaled about the centre of its incircle, which moves all three sides out by the same distance.
    const shiftX = (-growth * (b * ax + a * bx)) / perimeter;
    const shiftY = (-growth * (b * ay + a * by)) / perimeter;
    corners[0] = shiftX;
    corners[1] = shiftY;
    corners[2] = shiftX + ax * (1 + growth);
    corners[3] = shiftY + ay * (1 + growth);
    corners[4] = shiftX + bx * (1 + growth);
    corners[5] = shiftY + by * (1 + growth);
    return;
  }
  // That would make a sliver enormously long, so it gets a spike along its longer ray. No wedge is obtuse at its apex.
  const length = Math.max(a, b);
  const ux = (a > b ? ax : bx) / length;
  const uy = (a > b ? ay : by) / length;
  const halfWidth = 3 * (cross / length + slack);
  corners[0] = -ux * (length + 2 * slack);
  corners[1] = -uy * (length + 2 * slack);
  corners[2] = ux * (length + slack) + uy * halfWidth;
  corners[3] = uy * (length + slack) - ux * halfWidth;
  corners[4] = ux * (length + slack) - uy * halfWidth;
  corners[5] = uy * (length + slack) + ux * halfWidth;
}
