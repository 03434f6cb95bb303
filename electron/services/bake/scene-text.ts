import type { Scene } from '../../../shared/scene/schema';
import { sceneChunks, serialiseScene } from '../../../shared/scene/serialise';

/** Only the scene's own lists start a line with this indent: a line break in a string is escaped. */
const HULLS = '\n  "hulls": [';
const AFTER_HULLS = '\n  "layers": [';

/** Characters. Workers wait while a piece is made, and a large level at once would leave them idle. */
const PIECE = 2 ** 16;

/**
 * The bytes of `scene.json`. `earlier` is one that was written for the same hulls, whose lines are then copied:
 * printing their numbers again is a fifth of the time that a large level takes after a small change.
 */
export function sceneBytes(scene: Scene, earlier: Buffer | undefined): Iterable<Buffer> {
  if (!earlier || earlier.includes('\r')) return inPieces(scene);
  const rest = Buffer.from(serialiseScene({ ...scene, hulls: [] }));
  return [
    rest.subarray(0, rest.indexOf(HULLS)),
    earlier.subarray(earlier.indexOf(HULLS), earlier.lastIndexOf(AFTER_HULLS)),
    rest.subarray(rest.lastIndexOf(AFTER_HULLS)),
  ];
}

function* inPieces(scene: Scene): Iterable<Buffer> {
  let text = '';
  for (const chunk of sceneChunks(scene)) {
    text += chunk;
    if (text.length < PIECE) continue;
    yield Buffer.from(text);
    text = '';
  }
  yield Buffer.from(text);
}
