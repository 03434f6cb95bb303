import { type Box, hullBox } from '../geometry/box';
import { TrackedIndex } from '../geometry/tracked-index';
import type { Scene } from '../scene/schema';
import { cast } from './cast';
import { castsAlike, type Emitter, lightBounds, lowerLight } from './emitter';
import { lineRegions } from './line';
import { softRegions } from './penumbra';
import { lowerHull, type Occluder } from './primitives';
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
  private readonly emitters = new TrackedIndex(lowerLight, lightBounds);
  private readonly occluders = new TrackedIndex(lowerHull, hullBox);
  private readonly kept = new Map<Emitter, Regions>();
  private synced = false;

  sync({ lights, hulls }: Pick<Scene, 'lights' | 'hulls'>): Changes {
    const walls = this.occluders.sync(hulls, this.synced ? MAX_WALL_CHANGES : 0);
    const light = this.emitters.sync(lights, this.synced && walls ? Infinity : 0);
    if (!this.synced || !walls || !light) {
      this.synced = true;
      this.kept.clear();
      return { everything: true, light: [], walls: [] };
    }
    this.keepRecoloured(light);
    const shaded = new Set<Emitter>();
    for (const wall of walls) for (const emitter of this.emitters.search(wall)) shaded.add(emitter);
    for (const emitter of shaded) {
      light.push(emitter);
      this.forget(emitter);
    }
    return { everything: false, light, walls };
  }

  emittersIn(box: Box): Emitter[] {
    return this.emitters.search(box);
  }

  occludersIn(box: Box): Occluder[] {
    return this.occluders.search(box);
  }

  regions(emitter: Emitter): Regions {
    let regions = this.kept.get(emitter);
    if (!regions) {
      const near = emitter.castsShadows ? this.occluders.search(emitter).filter((run) => shades(run, emitter)) : [];
      regions = regionsOf(emitter, near.sort(byBounds));
      this.kept.set(emitter, regions);
    }
    return regions;
  }

  /** Frees a light's regions. They are made again if they are asked for. */
  forget(emitter: Emitter): void {
    this.kept.delete(emitter);
  }

  /** x1, y1, x2, y2 of every opaque edge that touches the box, and of some near it. */
  edgesIn(box: Box): Float64Array {
    const runs = this.occluders.search(box).filter(({ hull }) => !hull.transmission);
    const edges = new Float64Array(runs.reduce((sum, run) => sum + run.edges.length, 0));
    let length = 0;
    for (const run of runs) {
      edges.set(run.edges, length);
      length += run.edges.length;
    }
    return edges;
  }

  /** `changed` lists the emitters that left, then those that joined. One that only changed colour inherits its regions. */
  private keepRecoloured(changed: readonly Emitter[]): void {
    const left = new Map<string, Emitter>();
    for (const emitter of changed) {
      const before = left.get(emitter.id);
      const regions = before && castsAlike(before, emitter) && this.kept.get(before);
      if (regions) this.kept.set(emitter, regions);
      else if (this.kept.has(emitter)) left.set(emitter.id, emitter);
    }
    for (const emitter of left.values()) this.forget(emitter);
  }
}

/** The index's order depends on far-off hulls, which must not change the rounding in a page that a bake reuses. */
function byBounds(a: Box, b: Box): number {
  return a.minX - b.minX || a.minY - b.minY || a.maxX - b.maxX || a.maxY - b.maxY;
}

function regionsOf(emitter: Emitter, near: readonly Occluder[]): Regions {
  const { x, y, radius, profile } = emitter;
  if (profile?.halfLength) return lineRegions(emitter, profile, near);
  return emitter.sourceRadius > 0 && near.length > 0 ? softRegions(emitter, near) : cast(x, y, radius, near);
}

function shades(run: Occluder, { x, y, radius, sourceRadius, mask, profile }: Emitter): boolean {
  const dx = Math.max(run.minX - x, 0, x - run.maxX);
  const dy = Math.max(run.minY - y, 0, y - run.maxY);
  const reach = Math.max(radius, sourceRadius) + (profile?.halfLength ?? 0);
  return (run.hull.mask & mask) !== 0 && dx * dx + dy * dy < reach * reach;
}
