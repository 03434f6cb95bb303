import { boxAround, boxNear, grow, type Point } from '../geometry/box';
import { distance, rounded, translate } from '../geometry/polygon';
import { outlineHolds, visibilityOutline } from '../geometry/visibility';
import type { LightField } from '../lighting/field';
import { emitterLight } from '../lighting/probe';
import type { Hull } from '../scene/schema';
import { findNarrows, meetsNearby, type Narrow, SAME_PLACE, TOUCH } from './narrows';
import { type Fix, type Problem, quoted } from './problem';
import { stepAlong } from './segments';
import { isGiven, maskOf, type SolidsAt } from './solids';

/** A ray has got through a gap if it goes on for this many world units. */
const CLEAR = 12;
/** Less light than this does not show. */
const FAINT = 2 / 255;

/** A narrow that a straight ray can pass. */
interface Mouth extends Narrow {
  readonly middle: Point;
  /** Whether one of the scene's lights shines through it. */
  readonly leaks: boolean;
}

/** Gaps between walls: an error where a light shines through, and a warning where one could. */
export function gaps(hulls: readonly Hull[], field: LightField, solidsAt: SolidsAt): Problem[] {
  const mouths = findNarrows(hulls, field)
    .flatMap((narrow) => mouthAt(narrow, field, solidsAt) ?? [])
    .sort((a, b) => a.width - b.width);
  const byPair = new Map<string, Mouth[][]>();
  for (const mouth of mouths) {
    const pair = JSON.stringify([mouth.hull.id, mouth.other.id].sort());
    const known = byPair.get(pair) ?? [];
    byPair.set(pair, known);
    const gap = known.find(([first]) => distance(first.middle, mouth.middle) <= SAME_PLACE);
    if (gap) gap.push(mouth);
    else known.push([mouth]);
  }
  const widestFirst = [...byPair.values()].flat().sort(([a], [b]) => b.width - a.width);
  return widestFirst.map(report);
}

function mouthAt(narrow: Narrow, field: LightField, solidsAt: SolidsAt): Mouth | undefined {
  const { hull, other, corner, foot } = narrow;
  const mask = maskOf(hull) & maskOf(other);
  const middle: Point = [(corner[0] + foot[0]) / 2, (corner[1] + foot[1]) / 2];
  const spot = boxNear(middle);
  const walls = field.occludersIn(grow(spot, CLEAR)).filter((run) => !run.hull.transmission && run.hull.mask & mask);
  const sight = visibilityOutline(...middle, 2 * CLEAR, walls);
  const [acrossX, acrossY] = stepAlong([corner, foot], CLEAR);
  const isOpen = outlineHolds(sight, -acrossY, acrossX) && outlineHolds(sight, acrossY, -acrossX);
  const leaks = field
    .emittersIn(spot)
    .some(
      (emitter) =>
        emitter.castsShadows &&
        (emitter.mask & mask) !== 0 &&
        outlineHolds(sight, ...stepAlong([[emitter.x, emitter.y], middle], CLEAR)) &&
        emitterLight(field, emitter, middle).some((channel) => Math.abs(channel) > FAINT),
    );
  // A map's collision shapes often stand a pixel apart on purpose, which does no harm until a light finds the crack.
  const couldLeak = isOpen && !(isGiven(hull) && isGiven(other));
  if (!(leaks || couldLeak) || solidsAt(middle, mask).length > 0 || meetsNearby(narrow, field)) return undefined;
  return { ...narrow, middle, leaks };
}

function report(mouths: readonly Mouth[]): Problem {
  const [{ hull, other, width, middle, corner, foot }] = mouths;
  const leaks = mouths.some((mouth) => mouth.leaks);
  const place = hull === other ? `in ${quoted(hull)}` : `between ${quoted(hull)} and ${quoted(other)}`;
  return {
    kind: 'gap',
    severity: leaks ? 'error' : 'warning',
    ids: [...new Set([hull.id, other.id])],
    position: rounded(middle),
    box: grow(boxAround([corner, foot]), 6),
    message: `Light ${leaks ? 'leaks' : 'could leak'} through a gap of ${Number(width.toPrecision(2))} px ${place}.`,
    fix: sealing(mouths),
  };
}

/** Adds edges and moves none, since a corner that moved could open another gap. */
function sealing(mouths: readonly Mouth[]): Fix {
  const [narrowest] = mouths;
  const { hull, corner } = narrowest;
  const { id, points, open } = hull;
  if (open && (corner === points[0] || corner === points.at(-1))) {
    const longer = corner === points[0] ? [landing(narrowest), ...points] : [...points, landing(narrowest)];
    return { label: 'Extend the wall', patches: [[id, { points: longer }]] };
  }
  const apart: Mouth[] = [];
  for (const mouth of mouths)
    if (apart.every(({ middle }) => distance(middle, mouth.middle) > CLEAR)) apart.push(mouth);
  const mask = hull.mask === undefined ? {} : { mask: hull.mask };
  return { label: 'Seal the gap', seals: apart.map((mouth) => ({ points: [mouth.corner, landing(mouth)], ...mask })) };
}

/** A point on a slanted edge cannot be written exactly, so a seal goes a hair past it. */
function landing({ corner, foot, footIsCorner }: Narrow): Point {
  return footIsCorner ? foot : rounded(translate(foot, stepAlong([corner, foot], TOUCH / 2)));
}
