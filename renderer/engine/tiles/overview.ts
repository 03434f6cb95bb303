// A layer seen from so far that each cell is one colour. It is kept in sections, with a texel for each cell.
import type { Regl } from 'regl';
import { boxAt, boxCorners, type Box, type Point } from '../../../shared/geometry/box';
import { CHUNK, ID_MASK, type Chunk, type Chunks } from '../../../shared/scene/cells';
import { cellCentre } from '../../../shared/scene/grid';
import type { TileGrid } from '../../../shared/scene/schema';
import type { Quad } from '../quads';
import { chunksIn } from './chunks';
import type { TilePalette } from './palette';

/** Cells along a section: a power of two, for mipmaps. */
const SECTION = 256;

interface Section {
  readonly quad: Quad;
  /** Red, green, blue and alpha bytes, premultiplied. */
  readonly texels: Uint32Array;
  /** The layer's chunks when the section was last checked, and those of them that it shows. */
  all?: Chunks;
  shown: ReadonlySet<Chunk>;
}

/** Where the corners of cells lie. For a staggered grid that is true on average, to a quarter of a cell. */
function latticeOf(grid: TileGrid): { at: (x: number, y: number) => Point; cellArea: number } {
  const [first, across, down] = [cellCentre(grid, 0, 0), cellCentre(grid, 2, 0), cellCentre(grid, 0, 2)];
  const [ux, uy, vx, vy] = [across, down].flatMap(([x, y]) => [(x - first[0]) / 2, (y - first[1]) / 2]);
  const second = cellCentre(grid, 1, 1);
  const [middleX, middleY] = [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
  return {
    at: (x, y) => [middleX + (x - 1) * ux + (y - 1) * vx, middleY + (x - 1) * uy + (y - 1) * vy],
    cellArea: Math.abs(ux * vy - uy * vx),
  };
}

export class TileOverview {
  readonly lattice: ReturnType<typeof latticeOf>;
  private readonly regl: Regl;
  private readonly palette: TilePalette;
  private readonly sections = new Map<string, Section>();
  /** Texels by tile id. */
  private readonly colors = new Map<number, number>([[0, 0]]);

  constructor(regl: Regl, palette: TilePalette) {
    this.regl = regl;
    this.palette = palette;
    this.lattice = latticeOf(palette.grid);
  }

  quadsIn(chunks: Chunks, range: Box): Quad[] {
    const quads = new Set<Quad>();
    let [lastX, lastY] = [NaN, NaN];
    for (const chunk of chunksIn(chunks, range)) {
      const [x, y] = [chunk.x & -SECTION, chunk.y & -SECTION];
      if (x === lastX && y === lastY) continue;
      [lastX, lastY] = [x, y];
      const section = this.sectionAt(x, y);
      if (section.all !== chunks) this.update(section, chunks, x, y);
      quads.add(section.quad);
    }
    return [...quads];
  }

  destroy(): void {
    for (const { quad } of this.sections.values()) quad.picture.texture.destroy();
  }

  private sectionAt(x: number, y: number): Section {
    const key = `${x},${y}`;
    let section = this.sections.get(key);
    if (!section) {
      const quad: Quad = {
        picture: { texture: this.regl.texture(), size: [SECTION, SECTION] },
        corners: boxCorners(boxAt([x, y], [SECTION, SECTION])).map((corner) => this.lattice.at(...corner)),
        source: [0, 0, SECTION, SECTION],
        nearest: false,
        finished: true,
      };
      this.sections.set(key, (section = { quad, texels: new Uint32Array(SECTION ** 2), shown: new Set() }));
    }
    return section;
  }

  private update(section: Section, chunks: Chunks, x: number, y: number): void {
    const { texels, shown, quad } = section;
    const now = new Set(chunksIn(chunks, boxAt([x, y], [SECTION - 1, SECTION - 1])));
    const gone = [...shown].filter((chunk) => !now.has(chunk));
    const added = [...now].filter((chunk) => !shown.has(chunk));
    section.all = chunks;
    section.shown = now;
    if (gone.length + added.length === 0) return;
    const rowStart = (chunk: Chunk, row: number): number => (chunk.y - y + row) * SECTION + chunk.x - x;
    for (const chunk of gone) {
      for (let row = 0; row < CHUNK; row++) texels.fill(0, rowStart(chunk, row), rowStart(chunk, row) + CHUNK);
    }
    for (const chunk of added) {
      for (let row = 0; row < CHUNK; row++) this.colorRow(texels, rowStart(chunk, row), chunk.cells, row * CHUNK);
    }
    const data = new Uint8Array(texels.buffer);
    quad.picture.texture({ width: SECTION, height: SECTION, data, min: 'linear mipmap linear', mag: 'linear' });
  }

  private colorRow(texels: Uint32Array, to: number, cells: Uint32Array, from: number): void {
    let lastId = 0;
    let texel = 0;
    for (let i = 0; i < CHUNK; i++) {
      const id = cells[from + i] & ID_MASK;
      if (id !== lastId) texel = this.colors.get(id) ?? this.learn(id);
      lastId = id;
      texels[to + i] = texel;
    }
  }

  private learn(id: number): number {
    const bytes = Uint8ClampedArray.from(this.palette.color(id, this.lattice.cellArea), (channel) => 255 * channel);
    const [texel] = new Int32Array(bytes.buffer);
    this.colors.set(id, texel);
    return texel;
  }
}
