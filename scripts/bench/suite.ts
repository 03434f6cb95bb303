// Every speed target, and the measurements that it is judged by.
import { dirname, join } from 'node:path';
import { buildCommand, timeBake, timeCommand, timeDeflate, type CommandTime } from './bake';
import { BATCH_LEVELS, timeBatch, timeMovedLamps } from './batch';
import { timeGodot, type GodotFrames } from './godot';
import { timeEditor, timeLive, type LiveJob } from './live';
import { median, medianPair, type Pair } from './median';
import type { PresetName } from './presets';
import { sunRows } from './sun';
import {
  ABOUT,
  fasterThanGodot,
  FRAME_AT_60_HZ,
  shareOfFrame,
  underMegabytes,
  underMs,
  withinTimes,
  type Row,
} from './table';
import type { EditorTimes } from './trial';
import { worldRows } from './world';

export type Part = 'live' | 'bake' | 'editor' | 'maps' | 'world';
type FileOf = (name: PresetName) => string;
/** Writes a Tiled map with this many cells a side. */
type MapOf = (side: number) => string;

const SMALL_BAKES = 5;
/** For the measures that one slow moment would decide. */
const ROUNDS = 3;
/** Cells a side: a map that the view never leaves, a large one, and one with ten times its cells. */
const MAP_SIDES = [128, 1024, 3238];

/** Godot takes many seconds for a frame of `swarm`. */
const GODOT_FRAMES = {
  room: { warmUp: 2, timed: 9 },
  dungeon: { warmUp: 2, timed: 5 },
  swarm: { warmUp: 1, timed: 1 },
} as const satisfies Record<string, GodotFrames>;

const repeat = <Result>(length: number, measure: () => Result): Result[] => Array.from({ length }, measure);

function godotFrame(fileOf: FileOf, name: keyof typeof GODOT_FRAMES): number {
  console.error(`Timing Godot on ${name}`);
  return timeGodot(fileOf(name), GODOT_FRAMES[name]);
}

function liveRows(fileOf: FileOf): Row[] {
  buildCommand();
  const jobs: LiveJob[] = [
    { file: fileOf('room'), motion: 'all' },
    { folder: timeBake(fileOf('swarm')).folder },
    { file: fileOf('dungeon'), motion: 'all' },
    { file: fileOf('swarm'), motion: 'all' },
    { file: fileOf('dungeon-soft'), motion: 'all' },
    { file: fileOf('dungeon-normals'), motion: 'all' },
    { file: fileOf('dungeon'), motion: 'one' },
    { file: fileOf('city'), motion: 'one' },
  ];
  const rounds = repeat(ROUNDS, () => {
    console.error('Timing the live renderer');
    const [room, game, dungeon, swarm, soft, normals, oneInDungeon, oneInCity] = timeLive(jobs);
    console.error(`WebGL drew on ${room.driver}`);
    const godot = { dungeon: godotFrame(fileOf, 'dungeon'), room: godotFrame(fileOf, 'room') };
    return { room, game, dungeon, swarm, soft, normals, oneInDungeon, oneInCity, godot };
  });
  const godotSwarm = godotFrame(fileOf, 'swarm');

  type PairOf = (round: (typeof rounds)[number]) => Pair;
  const faster = (name: string, times: number, of: PairOf): Row =>
    fasterThanGodot(name, ...medianPair(rounds.map(of)), times);
  function within(name: string, peer: string, times: number, of: PairOf): Row {
    const [time, peerTime] = medianPair(rounds.map(of));
    return withinTimes(name, time, peer, peerTime, times);
  }
  return [
    faster('Live frame, room', 4, ({ room, godot }) => [room.frameMs, godot.room]),
    faster('Live frame, dungeon', 20, ({ dungeon, godot }) => [dungeon.frameMs, godot.dungeon]),
    faster('Live frame, swarm', 100, ({ swarm }) => [swarm.frameMs, godotSwarm]),
    faster('Live frame, dungeon, soft', 8, ({ soft, godot }) => [soft.frameMs, godot.dungeon]),
    faster('Live frame, dungeon, normal maps', 8, ({ normals, godot }) => [normals.frameMs, godot.dungeon]),
    within('Runtime frame, baked swarm, four live lights', 'live room', 1, ({ game, room }) => [
      game.frameMs,
      room.frameMs,
    ]),
    within('Script time, dungeon', '60 Hz frame', 0.25, ({ dungeon }) => [dungeon.scriptMs, FRAME_AT_60_HZ]),
    within('Script time, swarm', '60 Hz frame', 0.75, ({ swarm }) => [swarm.scriptMs, FRAME_AT_60_HZ]),
    within('One light in city, frame', 'dungeon', ABOUT, (round) => [
      round.oneInCity.frameMs,
      round.oneInDungeon.frameMs,
    ]),
    within('One light in city, script', 'dungeon', ABOUT, (round) => [
      round.oneInCity.scriptMs,
      round.oneInDungeon.scriptMs,
    ]),
  ];
}

async function bakeRows(fileOf: FileOf): Promise<Row[]> {
  console.error('Timing bakes');
  buildCommand();
  const small = (name: PresetName): number => median(repeat(SMALL_BAKES, () => timeBake(fileOf(name)).ms));
  const [dungeon, godotDungeon] = medianPair(
    repeat(ROUNDS, (): Pair => [small('dungeon'), godotFrame(fileOf, 'dungeon')]),
  );
  const [bounce, fourfold] = [small('dungeon-bounce'), small('dungeon-bounce-4x')];
  const batch = timeBatch(dirname(fileOf('dungeon')));
  const cities: (CommandTime & { deflate: number; movedLamp: number })[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const bake = timeBake(fileOf('city'));
    const deflate = await timeDeflate(bake.folder);
    cities.push({ ...bake, deflate, movedLamp: median(timeMovedLamps(fileOf('city'), bake.folder, SMALL_BAKES)) });
  }
  const [city, deflate] = medianPair(cities.map(({ ms, deflate }) => [ms, deflate]));
  const [movedLamp, fullBake] = medianPair(cities.map(({ movedLamp, ms }) => [movedLamp, ms]));
  return [
    withinTimes('Bake, city', city, 'deflate alone', deflate, 1.5),
    underMegabytes('Bake, city, peak memory', Math.max(...cities.map(({ peakMegabytes }) => peakMegabytes)), 600),
    fasterThanGodot('Bake, dungeon', dungeon, godotDungeon, 4),
    fasterThanGodot('Bake, dungeon, one bounce', bounce, godotDungeon, 1),
    withinTimes('Bake, one bounce, 4× the area', fourfold, 'dungeon', bounce, 4),
    withinTimes(`Bake, ${BATCH_LEVELS} dungeons`, batch.first, 'Godot 3 frame', godotDungeon, 12),
    withinTimes(`Bake, ${BATCH_LEVELS} dungeons, unchanged`, batch.unchanged, 'first run', batch.first, 0.1),
    withinTimes('Bake, city, one lamp moved', movedLamp, 'full bake', fullBake, 0.1),
  ];
}

function editorRows(fileOf: FileOf): Row[] {
  console.error('Timing the editor');
  const runs = repeat(ROUNDS, () => timeEditor(fileOf('city')));
  const middle = (of: (run: EditorTimes) => number): number => median(runs.map(of));
  const idleDraws = Math.max(...runs.map((run) => run.idleDraws));
  const script = (name: string, key: 'pick' | 'dragStep' | 'inspectorEdit' | 'undo'): Row => {
    const time = { running: middle((run) => run[key].running), elapsed: middle((run) => run[key].elapsed) };
    return shareOfFrame(`Editor, ${name}, script`, time, 0.5);
  };
  const freeze = (name: string, key: 'selectAll' | 'save' | 'autosave'): Row =>
    underMs(
      `Editor, ${name}, longest freeze`,
      middle((run) => run[key]),
      100,
    );
  return [
    underMs(
      'Editor, opening city',
      middle((run) => run.open),
      2000,
    ),
    script('pick', 'pick'),
    script('drag step', 'dragStep'),
    script('inspector edit', 'inspectorEdit'),
    script('undo', 'undo'),
    freeze('select all', 'selectAll'),
    freeze('save', 'save'),
    freeze('autosave', 'autosave'),
    underMs(
      'Editor, panning all of city, frame',
      middle((run) => run.zoomedOutFrame),
      100,
    ),
    {
      measure: 'Editor, idle',
      gloam: `${idleDraws} draws`,
      peer: '',
      result: '',
      target: '0',
      met: idleDraws === 0,
    },
  ];
}

function mapRows(mapOf: MapOf): Row[] {
  console.error('Timing maps');
  buildCommand();
  const [small, large, tenfold] = MAP_SIDES.map((side) => timeCommand('--import', mapOf(side)));
  const [panSmall, panLarge, paintSmall, paintLarge] = timeLive(
    (['pan', 'paint'] as const).flatMap((motion) =>
      [small, large].map(({ folder }) => ({ file: join(folder, 'cave.gloam.json'), motion })),
    ),
  );
  return [
    underMs('Import, 1024² map', large.ms, 3000),
    underMegabytes('Import, 1024² map, peak memory', large.peakMegabytes, 600),
    withinTimes('Import, ten times the cells', tenfold.ms, '1024² map', large.ms, 10),
    withinTimes('Pan, 1024² map, frame', panLarge.frameMs, '128² map', panSmall.frameMs, ABOUT),
    withinTimes('Paint, 1024² map, frame', paintLarge.frameMs, '128² map', paintSmall.frameMs, ABOUT),
  ];
}

export async function runSuite(fileOf: FileOf, mapOf: MapOf, only: Part | undefined, fine: boolean): Promise<Row[]> {
  const parts: Record<Part, () => Row[] | Promise<Row[]>> = {
    live: () => liveRows(fileOf),
    bake: () => bakeRows(fileOf),
    editor: () => editorRows(fileOf),
    maps: () => mapRows(mapOf),
    world: () => [...worldRows(), ...sunRows(fine)],
  };
  const rows: Row[] = [];
  for (const part of only ? [parts[only]] : Object.values(parts)) rows.push(...(await part()));
  return rows;
}
