import { boxAround, grow, type Point } from '../geometry/box';
import { rounded } from '../geometry/polygon';
import { type Exposure, exposureAt, exposureGrid } from '../lighting/exposure';
import type { LightField } from '../lighting/field';
import type { Light, Scene } from '../scene/schema';
import { type Fix, type Problem, quoted } from './problem';

/** In square world units. A smaller patch is the hot core of a flame. */
const MIN_AREA = 32 * 32;
/** Light this strong whitens most art, however high `maxLuminosity` is. */
const WHITE_OUT = 4;
/** A fix brings the peak down to this share of the limit. */
const HEADROOM = 0.95;

interface Sample extends Exposure {
  readonly at: Point;
  readonly level: number;
}

/** Areas where the light is over its limit, and so shows no shape. */
export function blownOutAreas(
  scene: Pick<Scene, 'origin' | 'size' | 'groups' | 'lighting' | 'lights'>,
  field: LightField,
): Problem[] {
  const limit = Math.min(scene.lighting.maxLuminosity, WHITE_OUT);
  const { step, columns, bounds, centreOf } = exposureGrid(scene, field);
  const lights = new Map(scene.lights.map((light) => [light.id, light]));

  /** The cells over the limit that are joined to one. A cell's bound is cleared once it has been looked at. */
  function flood(start: number): Sample[] {
    const area: Sample[] = [];
    const waiting = [start];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (!(bounds[cell] > limit)) continue;
      bounds[cell] = 0;
      const at = centreOf(cell);
      const exposure = exposureAt(at, field, scene.groups);
      const level = Math.max(...exposure.total);
      if (level <= limit) continue;
      area.push({ ...exposure, at, level });
      waiting.push(cell - columns, cell + columns);
      if (cell % columns > 0) waiting.push(cell - 1);
      if (cell % columns < columns - 1) waiting.push(cell + 1);
    }
    return area;
  }

  const problems: Problem[] = [];
  for (let cell = 0; cell < bounds.length; cell++) {
    if (bounds[cell] <= limit) continue;
    const area = flood(cell);
    if (area.length * step * step < MIN_AREA) continue;
    const peak = area.reduce((best, sample) => (sample.level > best.level ? sample : best));
    const ids = [...new Set([peak, ...area].flatMap(({ shares }) => shares.map(({ id }) => id)))];
    const culprits = ids.flatMap((id) => lights.get(id) ?? []);
    const box = grow(boxAround(area.map(({ at }) => at)), step / 2);
    const extent = `${Math.round(box.maxX - box.minX)} × ${Math.round(box.maxY - box.minY)} px`;
    problems.push({
      kind: 'blown-out',
      severity: 'warning',
      ids,
      position: rounded(peak.at),
      box,
      message: `About ${extent} around ${quoted(culprits[0])} is blown out: the light reaches ${peak.level.toFixed(1)}, over ${limit}.`,
      fix: dimming(area, culprits, HEADROOM * limit, peak.level),
    });
  }
  return problems;
}

/** Dims the brightest light alone if that is enough and leaves it a part to play, or else all of them alike. */
function dimming(area: readonly Sample[], lights: readonly Light[], target: number, peak: number): Fix {
  const [brightest] = lights;
  let alone = 1;
  for (const { total, shares } of area) {
    const own = shares.find(({ id }) => id === brightest.id)?.rgb ?? [0, 0, 0];
    total.forEach((sum, channel) => {
      if (sum > target) alone = Math.min(alone, 1 - (sum - target) / own[channel]);
    });
  }
  const together = target / peak;
  const [dimmed, factor] = alone > together / 2 ? [[brightest], alone] : [lights, together];
  return {
    label: dimmed.length === 1 ? 'Dim the light' : `Dim ${dimmed.length} lights`,
    patches: dimmed.map(({ id, power }) => [id, { power: Number((power * factor).toPrecision(3)) }]),
  };
}
