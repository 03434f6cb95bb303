import type { Regl } from 'regl';
import { createBirdPass } from './bird-pass';
import { createGrassPass } from './grass-pass';
import { createPropPass } from './prop-pass';
import type { StandingPass } from './standing';
import { createTreePass } from './tree-pass';

/** All that stands on the ground or flies over it. */
export function createStandingPasses(regl: Regl): StandingPass[] {
  return [createPropPass(regl), createTreePass(regl), createBirdPass(regl), createGrassPass(regl)];
}
