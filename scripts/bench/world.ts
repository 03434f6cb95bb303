// The speed targets of the outdoor world.
import { parseScene } from '../../shared/scene/parse';
import type { Terrain } from '../../shared/scene/schema';
import { sculpt } from '../../shared/world/brushes';
import { CHUNK_METRES } from '../../shared/world/ground';
import { createLand } from '../../shared/world/land';
import { measureWorld } from './live';
import { median } from './median';
import { ABOUT, figure, shareOfFrame, underMegabytes, withinTimes, type Row } from './table';

/** How much memory may grow from the 10th kilometre to the 100th, and be flat. Some land has more trees. */
const FLAT = 1.15;
/** Edited chunks a side, in a small world and a large one. */
const [FEW, MANY] = [8, 128];
const [STROKES, DABS] = [15, 40];
/** The share of a picture that may differ, as the edges of leaves and blades do. */
const SAME = 0.01;

const raised = (terrain: Terrain, x: number, y: number, radius: number): Terrain =>
  sculpt(createLand(terrain), { centre: [x, y], radius, strength: 0.2 }, { mode: 'raise' });

/** The median time of one stroke, in a world whose edits cover a square of this many chunks a side. */
function timeStroke(side: number): number {
  let terrain = parseScene('{ "version": 1, "size": [1, 1], "terrain": { "seed": 7 } }').terrain as Terrain;
  for (let i = 0; i < side ** 2; i++) {
    terrain = raised(terrain, ((i % side) + 0.5) * CHUNK_METRES, (Math.floor(i / side) + 0.5) * CHUNK_METRES, 1);
  }
  const times = Array.from({ length: STROKES }, () => {
    const start = performance.now();
    for (let dab = 0, stroked = terrain; dab < DABS; dab++) stroked = raised(stroked, 20 + 2 * dab, 30 + dab, 8);
    return performance.now() - start;
  });
  return median(times);
}

const counted = (measure: string, gloam: string, target: string, met: boolean): Row => ({
  measure,
  gloam,
  peer: '',
  result: '',
  target,
  met,
});

function flatRow(name: string, early: number, late: number): Row {
  return {
    ...counted(`World, 100 km, ${name} memory`, `${figure(late)} MB`, `≤ ${FLAT}×`, late <= FLAT * early),
    peer: `at 10 km, ${figure(early)} MB`,
    result: `${figure(late / early)}× as much`,
  };
}

export function worldRows(): Row[] {
  console.error('Timing the outdoor world');
  const { after10Km, after100Km, streaming, crowd, crowdScript, farDrift } = measureWorld();
  const { trees, blades, birds, drawCalls } = crowd;
  const [small, large] = [FEW, MANY].map(timeStroke);
  return [
    flatRow('CPU', after10Km.cpu, after100Km.cpu),
    flatRow('GPU', after10Km.gpu, after100Km.gpu),
    underMegabytes('World, 100 km, all memory', after100Km.cpu + after100Km.gpu, 500),
    shareOfFrame('World, streaming, 99th percentile of script', streaming, 0.25),
    counted(
      'Wood, trees / blades / birds',
      [trees, blades, birds].map(figure).join(' / '),
      '≥ 2,000 / 200,000 / 500',
      trees >= 2000 && blades >= 200_000 && birds >= 500,
    ),
    shareOfFrame('Wood, script', crowdScript, 0.5),
    counted('Wood, draw calls', figure(drawCalls), '< 100', drawCalls < 100),
    withinTimes(`Brush stroke, ${figure(MANY ** 2)} edited chunks`, large, `${FEW ** 2} chunks`, small, ABOUT),
    counted(
      'World at 1,000 km, pixels that a pan changes',
      `${figure(100 * farDrift)}%`,
      `< ${100 * SAME}%`,
      farDrift < SAME,
    ),
  ];
}
