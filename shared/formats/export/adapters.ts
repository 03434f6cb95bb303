// The `phaser` and `pixi` targets write no file of their own: their adapters draw the bake through the runtime.
import { toRgb } from '../../scene/color';
import type { Scene } from '../../scene/schema';
import type { Exporter, ExportWarning } from './exporter';

/** The brightest light that a game's sprites take. It travels in eight bits, which a wider range would show as steps. */
export const MAX_SPRITE_LIGHT = 4;

function rangeWarnings({ lighting: { ambient, maxLuminosity }, zones }: Scene): ExportWarning[] {
  const colors = [ambient, ...zones.map(({ color }) => color)];
  if (colors.every((color) => Math.max(...toRgb(color)) + maxLuminosity <= MAX_SPRITE_LIGHT)) return [];
  const message = `The scene's maximum luminosity is ${maxLuminosity}, but the game's own sprites take at most ${MAX_SPRITE_LIGHT} times their colour, ambient light included.`;
  return [{ message }];
}

function outdoorWarnings({ terrain, props, sun }: Scene): ExportWarning[] {
  const things = [
    terrain && 'the terrain',
    props.length > 0 && 'props',
    sun?.dayLength !== undefined && 'a moving sun',
  ];
  const needing = things.filter(Boolean).join(', ');
  const messages = [
    needing && `Give loadLevel the option "world", from gloam/world, or the game will not show: ${needing}.`,
    (terrain ?? props.length > 0) &&
      "The game's own sprites are not sorted among trees and props: those never hide a sprite that is behind them.",
    sun?.times?.length && "Only the scene's own hour is shown: its further times are pages in lightmap.json.",
  ];
  return messages.flatMap((message) => (message ? { message } : []));
}

export const adapter: Exporter = {
  check: (scene) => [...rangeWarnings(scene), ...outdoorWarnings(scene)],
  write: () => Promise.resolve({ files: [], warnings: [] }),
};
