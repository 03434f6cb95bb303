import type { Command } from '../command';
import type { EditorState } from '../state';
import { flippedStamp, turnedStamp, type TileStamp } from './tile-stamp';
import { tileTarget } from './tile-target';
import { isTileTool } from './tiles';

function command(
  name: string,
  label: string,
  key: string,
  change: (stamp: TileStamp) => TileStamp,
  suits: (state: EditorState) => boolean = () => true,
): Command {
  return {
    id: `edit.tiles.${name}`,
    label,
    keys: [key],
    enabled(editor) {
      const state = editor.getState();
      return isTileTool(state.tool) && state.tileStamp !== null && !editor.isBusy() && suits(state);
    },
    run(editor) {
      const { tileStamp, pointer } = editor.getState();
      editor.set({ tileStamp: tileStamp && change(tileStamp) });
      // Brings the preview up to date.
      if (pointer) editor.send({ type: 'move', point: pointer, shift: false });
    },
  };
}

/** These change what the brush holds, with Tiled's keys. */
export const TILE_COMMANDS: readonly Command[] = [
  command('flipX', 'Flip brush horizontally', 'X', (stamp) => flippedStamp(stamp, 'x')),
  command('flipY', 'Flip brush vertically', 'Y', (stamp) => flippedStamp(stamp, 'y')),
  // A hexagon has no quarter turn.
  command(
    'turn',
    'Rotate brush 90° right',
    'Z',
    turnedStamp,
    (state) => tileTarget(state).tiles.grid.type !== 'hexagonal',
  ),
];
