import type { Box } from '../geometry/box';
import { TrackedIndex } from '../geometry/tracked-index';
import { visibilityOutline } from '../geometry/visibility';
import type { Scene } from '../scene/schema';
import { type Emitter, lowerLight } from './emitter';
import { lowerHull } from './primitives';
import type { Regions } from './regions';

export type { Emitter };

/** What differs between two scenes, as boxes in world units. */
export interface Changes {
  /** Too much changed to list; the boxes are then empty. */
  readonly everything: boolean;
  /** Where light may differ, before the blur. */
  readonly light: Box[];
  /** Where edges came or went. */
  readonly walls: Box[];
}

/** Past this many changed runs of edges, finding the lights that each one touches costs more than it saves. */
const MAX_WALL_CHANGES = 2000;

/** A scene's lights and walls, indexed, with each light's visibility kept until it or a wall near it changes. */
export class LightField {
  private readonly emitters = new TrackedIndex(lowerLight);
  private readonly occluders = new TrackedIndex(lowerHull);
  private readonly outlines = new Map<Emitter, Float64Array>();
  private synced = false;

  sync({ lights, hulls }: Pick<Scene, 'lights' | 'hulls'>): Changes {
    const walls = this.occluders.sync(hulls);
    const light = this.emitters.sync(lights);
    if (!this.synced || walls.length > MAX_WALL_CHANGES) {
      this.synced = true;
      this.outlines.clear();
      return { everything: true, light: [], walls: [] };
    }
    const shaded = new Set<Emitter>();
    for (const wall of walls) for (const emitter of this.emitters.search(wall)) shaded.add(emitter);
    for (const emitter of shaded) light.push(emitter);
    for (const emitter of light) this.forget(emitter);
    return { everything: false, light, walls };
  }

  emittersIn(box: Box): Emitter[] {
    return this.emitters.search(box);
  }

  /** The polygon that a light reaches, relative to the light: see `visibilityOutline`. */
  outline(emitter: Emitter): Float64Array {
    let outline = this.outlines.get(emitter);
    if (!outline) {
      const near = emitter.castsShadows ? this.occluders.search(emitter).filter((run) => reaches(emitter, run)) : [];
      outline = visibilityOutline(emitter.x, emitter.y, emitter.radius, near);
      this.outlines.set(emitter, outline);
    }
    return outline;
  }

  regions(emitter: Emitter): Regions {
    return { outline: this.outline(emitter), extras: [] };
  }

  /** Frees a light's outline. It is made again if it is asked for. */
  forget(emitter: Emitter): void {
    this.outlines.delete(emitter);
  }

  /** x1, y1, x2, y2 of every edge that touches the box, and of some near it. */
  edgesIn(box: Box): Float64Array {
    const runs = this.occluders.search(box);
    const edges = new Float64Array(runs.reduce((sum, run) => sum + run.edges.length, 0));
    let length = 0;
    for (const run of runs) {
      edges.set(run.edges, length);
      length += run.edges.length;
    }
    return edges;
  }
}

function reaches({ x, y, radius }: Emitter, box: Box): boolean {
  const dx = Math.max(box.minX - x, 0, x - box.maxX);
  const dy = Math.max(box.minY - y, 0, y - box.maxY);
  return dx * dx + dy * dy < radius * radius;
}
