import type { Buffer, Elements, Regl } from 'regl';
import type { Page } from '../../shared/world/page';
import { sheetCells, sheetLattice, sheetPoints } from './sheet';

export interface Sheet {
  readonly lattice: Buffer;
  readonly triangles: Elements;
  readonly relief: Buffer;
  readonly weights: Buffer;
}

/** Pages on the GPU: uploaded when first drawn, and freed when the book frees them. */
export class SheetBuffers {
  private readonly lattices = new Map<number, Pick<Sheet, 'lattice' | 'triangles'>>();
  private readonly held = new Map<Page, Sheet>();

  constructor(private readonly regl: Regl) {}

  of(page: Page): Sheet {
    const sheet = this.held.get(page) ?? this.upload(page);
    this.held.set(page, sheet);
    return sheet;
  }

  free(page: Page): void {
    const sheet = this.held.get(page);
    sheet?.relief.destroy();
    sheet?.weights.destroy();
    this.held.delete(page);
  }

  private upload(page: Page): Sheet {
    const { regl } = this;
    const cells = sheetCells(page);
    let shared = this.lattices.get(cells);
    if (!shared) {
      const { points, corners } = sheetLattice(cells);
      shared = { lattice: regl.buffer(points), triangles: regl.elements({ data: corners, primitive: 'triangles' }) };
      this.lattices.set(cells, shared);
    }
    const { relief, weights } = sheetPoints(page);
    return { ...shared, relief: regl.buffer(relief), weights: regl.buffer(weights) };
  }
}
