// One texture for all trees: five sprays of leaves and two barks. It is grey, and a mesh's colours tint it.
import type { MeshTexture } from './mesh';
import { seededRandom } from './noise';
import type { LeafShape } from './species';

const CELLS = ['lobed', 'oval', 'needles', 'star', 'narrow', 'furrowed', 'papery'] as const;
type Cell = (typeof CELLS)[number];

const SIDE = 256;
const [COLUMNS, ROWS] = [4, 2];
/** Bark is sampled this far inside its cell, so that a small mipmap does not mix in the clear cells beside it. */
const BARK_INSET = 0.25;
/** The grey of clear texels, which filtering mixes into the edges of leaves. */
const CLEAR_GREY = 220;

export function atlasUv(cell: Cell, u: number, v: number): [number, number] {
  const index = CELLS.indexOf(cell);
  const inset = cell === 'furrowed' || cell === 'papery' ? BARK_INSET : 0;
  const within = (share: number): number => inset + share * (1 - 2 * inset);
  return [((index % COLUMNS) + within(u)) / COLUMNS, (Math.floor(index / COLUMNS) + within(v)) / ROWS];
}

/** `x` and `y` are texels of the cell, and `grey` runs to 1. */
type Plot = (x: number, y: number, grey: number) => void;

/** Half a leaf's width, as a share of its length, at a share `t` of the way from its stalk to its tip. */
const OUTLINES: Record<LeafShape, (t: number) => number> = {
  lobed: (t) => 0.33 * Math.sin(Math.PI * t ** 1.2) ** 0.7 * (0.72 + 0.28 * Math.abs(Math.sin(t * 11))),
  oval: (t) => 0.36 * Math.sin(Math.PI * t ** 0.7),
  needles: (t) => 0.11 * (1 - t * t),
  star: (t) => 0.25 * Math.sin(Math.PI * t),
  narrow: (t) => 0.12 * Math.sin(Math.PI * t ** 0.8),
};

/** `angle` is in radians, clockwise from up. */
function drawLeaf(
  plot: Plot,
  shape: LeafShape,
  x: number,
  y: number,
  angle: number,
  length: number,
  grey: number,
): void {
  const [dx, dy] = [Math.sin(angle), -Math.cos(angle)];
  const [middleX, middleY, half] = [x + (dx * length) / 2, y + (dy * length) / 2, length * 0.55];
  for (let row = Math.floor(middleY - half); row <= middleY + half; row++) {
    for (let column = Math.floor(middleX - half); column <= middleX + half; column++) {
      const t = ((column - x) * dx + (row - y) * dy) / length;
      const off = ((column - x) * dy - (row - y) * dx) / length;
      if (t <= 0 || t >= 1 || Math.abs(off) > OUTLINES[shape](t)) continue;
      plot(column, row, grey * (0.86 + 0.14 * t) * (off > 0 ? 1 : 0.92));
    }
  }
}

/** Leaves that point away from the middle, drawn from the rim inwards so that they overlap like tiles. */
function drawRosette(plot: Plot, shape: LeafShape, random: () => number): void {
  const [count, length] = shape === 'oval' ? [44, 38] : shape === 'star' ? [21, 38] : [28, 52];
  for (let i = count; i > 0; i--) {
    const [bearing, distance] = [i * 2.4 + random() * 0.5, (SIDE / 2 - 6 - length) * Math.sqrt(i / count)];
    const [x, y] = [SIDE / 2 + Math.sin(bearing) * distance, SIDE / 2 - Math.cos(bearing) * distance];
    const [angle, grey] = [bearing + (random() - 0.5) * 1.3, 0.8 + 0.2 * random()];
    for (const lobe of shape === 'star' ? [-2, 2, -1, 1, 0] : [0]) {
      drawLeaf(plot, shape, x, y, angle + lobe * 0.8, length * (1 - 0.16 * Math.abs(lobe)), grey);
    }
  }
}

/** Shoots that fan out from the bottom of the cell, with leaves down both sides. */
function drawFronds(plot: Plot, shape: LeafShape, random: () => number): void {
  const [step, length, spread] = shape === 'needles' ? [7, 30, 0.75] : [15, 46, 0.4];
  for (const shoot of [-2, 2, -1, 1, 0]) {
    const [bearing, reach] = [shoot * 0.3, 195 - 32 * Math.abs(shoot)];
    for (let distance = reach; distance > 0; distance -= step) {
      const [x, y] = [SIDE / 2 + Math.sin(bearing) * distance, SIDE - 10 - Math.cos(bearing) * distance];
      for (const side of [-1, 1]) {
        const grey = 0.68 + (0.22 * distance) / reach + 0.1 * random();
        drawLeaf(plot, shape, x, y, bearing + side * spread * (0.6 + 0.6 * random()), length, grey);
      }
    }
  }
}

function drawBark(plot: Plot, papery: boolean, random: () => number): void {
  for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) plot(x, y, 0.92 + 0.08 * random());
  for (let mark = 0; mark < (papery ? 70 : 420); mark++) {
    const [x, y, length] = [random() * SIDE, random() * SIDE, 22 + 30 * random()];
    drawLeaf(plot, 'narrow', x, y, papery ? Math.PI / 2 : 0, length, papery ? 0.3 : 0.62 + 0.25 * random());
  }
}

let made: MeshTexture | undefined;

/** Always the same object, so it can key a GPU texture. */
export function treeTexture(): MeshTexture {
  if (made) return made;
  const [width, height] = [SIDE * COLUMNS, SIDE * ROWS];
  const data = new Uint8Array(width * height * 4).fill(CLEAR_GREY);
  for (let i = 3; i < data.length; i += 4) data[i] = 0;
  CELLS.forEach((cell, index) => {
    const corner = Math.floor(index / COLUMNS) * SIDE * width + (index % COLUMNS) * SIDE;
    const plot: Plot = (x, y, grey) => {
      if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) return;
      const at = (corner + y * width + x) * 4;
      data[at] = data[at + 1] = data[at + 2] = grey * 255;
      data[at + 3] = 255;
    };
    const random = seededRandom(index);
    if (cell === 'furrowed' || cell === 'papery') drawBark(plot, cell === 'papery', random);
    else if (cell === 'needles' || cell === 'narrow') drawFronds(plot, cell, random);
    else drawRosette(plot, cell, random);
  });
  return (made = { width, height, data });
}
