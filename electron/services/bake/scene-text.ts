import type { Scene } from '../../../shared/scene/schema';
import { serialiseScene } from '../../../shared/scene/serialise';

/** Only the scene's own lists start a line with this indent: a line break in a string is escaped. */
const HULLS = '\n  "hulls": [';
const AFTER_HULLS = '\n  "layers": [';

/**
 * The bytes of `scene.json`. `earlier` is one that was written for the same hulls, whose lines are then copied:
 * printing their numbers again is a fifth of the time that a large level takes after a small change.
 */
export function sceneBytes(scene: Scene, earlier: Buffer | undefined): Buffer {
  if (!earlier || earlier.includes('\r')) return Buffer.from(serialiseScene(scene));
  const rest = Buffer.from(serialiseScene({ ...scene, hulls: [] }));
  return Buffer.concat([
    rest.subarray(0, rest.indexOf(HULLS)),
    earlier.subarray(earlier.indexOf(HULLS), earlier.lastIndexOf(AFTER_HULLS)),
    rest.subarray(rest.lastIndexOf(AFTER_HULLS)),
  ]);
}
