// Soft shadows without sampling.
//
// What a point sees is bounded by walls, and by rays that graze a corner. By Green's theorem, the area of a source that
// it sees is the whole area if it sees the centre, corrected for each piece of that boundary by the area that the piece
// hides from the centre. Nothing glows behind a wall, so only the grazing rays count, and each depends on its corner
// and direction alone. A soft light is therefore its hard shadow plus signed wedges that spread from the corners.
import { boxAround, type Point } from '../geometry/box';
import { visibilityOutline } from '../geometry/visibility';
import { grazesOf } from '../geometry/wedge';
import { type Corner, WedgeEdges } from '../geometry/wedge-edges';
import { allAround, eyeAt } from './cast';
import type { Emitter } from './emitter';
import { sourceOf, spreadAt } from './penumbra-source';
import { addWedges } from './penumbra-wedges';
import type { Occluder } from './primitives';
import type { Region, Regions } from './regions';
import { letsLightIn, sweep } from './sweep';

/**
 * Every edge is turned round the light by this many radians. Regions step where they meet, and on a grid those rays
 * run exactly through texel centres, where rounding would count one step and not the other.
 */
const TURN = 1e-11;
/** In world units. A shorter edge is a repeated point. */
const SHORTEST = 1e-6;

/** All that a disc, a line or a thick line reaches. The part of it that its centre cannot see gives no light. */
export function softRegions(emitter: Emitter, occluders: readonly Occluder[]): Regions {
  const reach = emitter.radius + (emitter.profile?.halfLength ?? 0);
  const edges = singleEdges(emitter, occluders);
  const source = sourceOf(emitter, edges);
  const centre = eyeAt([emitter.x, emitter.y], [0, 0], source.share, occluders);
  if (!centre) return { outline: new Float64Array(0), extras: [] };

  const outlined = source.share === 1;
  const outline = outlined ? visibilityOutline(0, 0, reach, edges) : new Float64Array(0);
  const extras: Region[] =
    outlined && !occluders.some(({ hull }) => letsLightIn(hull))
      ? []
      : sweep({ ...centre, position: [0, 0], outlined }, allAround(reach), edges);

  const light = { source, reach, buried: centre.buried, edges: new WedgeEdges(edges, source.radius) };
  for (const corner of light.edges.corners(Math.max(reach, source.radius))) {
    if (isFlanked(corner, source.radius)) continue;
    const [low, high] = spreadAt(source, corner.x, corner.y);
    for (const graze of grazesOf(corner, low, high)) addWedges(extras, light, corner, graze);
  }
  return { outline, extras };
}

/** Whether every ray from a disc finds a wall on both sides of a corner. Most corners are dismissed so. */
function isFlanked({ x, y, spokes }: Corner<Occluder>, radius: number): boolean {
  let sides = 0;
  for (const spoke of spokes) {
    const across = x * spoke.y - y * spoke.x;
    const missesDisc = across * across > radius * radius * (spoke.x * spoke.x + spoke.y * spoke.y);
    if (missesDisc && !spoke.edge.hull.transmission) sides |= across > 0 ? 1 : 2;
  }
  return sides === 3;
}

/** Runs of one edge, relative to the light. */
function singleEdges({ x, y }: Emitter, occluders: readonly Occluder[]): Occluder[] {
  const place = (worldX: number, worldY: number): Point => [
    worldX - x - TURN * (worldY - y),
    worldY - y + TURN * (worldX - x),
  ];
  const singles: Occluder[] = [];
  for (const { edges, hull } of occluders) {
    for (let i = 0; i < edges.length; i += 4) {
      const a = place(edges[i], edges[i + 1]);
      const b = place(edges[i + 2], edges[i + 3]);
      const { minX, minY, maxX, maxY } = boxAround([a, b]);
      if (maxX - minX + maxY - minY > SHORTEST) {
        singles.push({ minX, minY, maxX, maxY, edges: [a[0], a[1], b[0], b[1]], hull });
      }
    }
  }
  return singles;
}
