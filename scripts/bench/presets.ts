// Seeded benchmark scenes. Hulls are star-shaped polygons (often concave) and thin walls; they may overlap, and a
// light may fall inside one. The order in which random numbers are drawn defines the scenes, so keep it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FLOOR, writeFloor } from './floor';

type Pair = readonly [number, number];

interface Preset {
  readonly size: Pair;
  readonly lights: number;
  readonly radius: Pair;
  readonly hulls: number;
  readonly hullSize: Pair;
  readonly sourceRadius?: number;
  readonly bounces?: number;
  /** Lays one normal-mapped sprite under the whole scene. */
  readonly hasNormals?: boolean;
}

const DUNGEON = { size: [1280, 720], lights: 64, radius: [120, 260], hulls: 180, hullSize: [6, 22] } as const;

const PRESETS = {
  room: { size: [1280, 720], lights: 8, radius: [200, 420], hulls: 20, hullSize: [16, 60] },
  dungeon: DUNGEON,
  'dungeon-soft': { ...DUNGEON, sourceRadius: 8 },
  'dungeon-normals': { ...DUNGEON, hasNormals: true },
  'dungeon-bounce': { ...DUNGEON, bounces: 1 },
  'dungeon-bounce-4x': { ...DUNGEON, bounces: 1, size: [2560, 1440], lights: 256, hulls: 720 },
  swarm: { size: [1280, 720], lights: 1000, radius: [40, 100], hulls: 180, hullSize: [6, 22] },
  city: { size: [16384, 16384], lights: 10000, radius: [120, 320], hulls: 50000, hullSize: [8, 28] },
} as const satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS).join(', ');

export const isPreset = (name: string): name is PresetName => Object.hasOwn(PRESETS, name);

/** The text of a preset's scene file. */
export function makeScene(name: PresetName, seed: number): string {
  const preset: Preset = PRESETS[name];
  let state = (seed * 7919 + 104729) % 2147483647;
  const random = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const between = ([low, high]: Pair): number => low + (high - low) * random();
  const round = (value: number): number => Math.round(value * 100) / 100;
  const anywhere = (): Pair => [round(between([0, preset.size[0]])), round(between([0, preset.size[1]]))];
  const channel = (): string => Math.floor(between([70, 256])).toString(16);

  function outline(): Pair[] {
    const [x, y] = anywhere();
    const size = between(preset.hullSize);
    const turn = between([0, 2 * Math.PI]);
    const corners = 3 + Math.floor(between([0, 5]));
    const isWall = random() < 0.25;
    const polar = isWall
      ? [0.1, Math.PI - 0.1, Math.PI + 0.1, -0.1].map((angle): Pair => [angle, 2 * size])
      : Array.from({ length: corners }, (_, i): Pair => [(2 * Math.PI * i) / corners, size * between([0.45, 1])]);
    const points = polar.map(([angle, reach]): Pair => [
      round(x + reach * Math.cos(angle + turn)),
      round(y + reach * Math.sin(angle + turn)),
    ]);
    return random() < 0.5 ? points : points.reverse();
  }

  return JSON.stringify({
    version: 1,
    size: preset.size,
    lighting: { ambient: '#1a1a24', blur: 3, bounces: preset.bounces },
    lights: Array.from({ length: preset.lights }, (_, i) => ({
      id: `light-${i}`,
      position: anywhere(),
      radius: round(between(preset.radius)),
      color: `#${channel()}${channel()}${channel()}`,
      power: round(between([0.3, 0.9])),
      sourceRadius: preset.sourceRadius,
    })),
    hulls: Array.from({ length: preset.hulls }, (_, i) => ({ id: `hull-${i}`, points: outline() })),
    layers: preset.hasNormals && [{ id: 'floor', plane: 'background', sprites: [FLOOR] }],
  });
}

/** Writes `folder/NAME.gloam.json`, with any art that it needs, and returns its path. */
export function writePreset(folder: string, name: PresetName, seed: number): string {
  const file = join(folder, `${name}.gloam.json`);
  const preset: Preset = PRESETS[name];
  if (preset.hasNormals) writeFloor(folder, preset.size);
  writeFileSync(file, makeScene(name, seed));
  return file;
}
