// What a game with terrain, props or a live sun imports as `gloam/world`, beside `gloam/runtime`.
import { fillWorld } from '../../shared/world/fill';
import type { WorldPlugin } from '../engine/world';
import { loadWorld } from './assets';
import { createFlatPasses } from './flat';
import { createWorldMeter } from './meter';
import { EXTENSIONS } from './program';

export type { Prop, Sun, Terrain } from '../../shared/scene/schema';
export { createPerspective } from './perspective';
export type { EyeFrame, Perspective } from './perspective';
export type { Eye } from './view';

/** Give it to both `loadLevel` and `createRenderer`, as the option `world`. */
export const world: WorldPlugin = {
  extensions: EXTENSIONS,
  createPasses: createFlatPasses,
  createMeter: createWorldMeter,
  fill: fillWorld,
  load: loadWorld,
};
