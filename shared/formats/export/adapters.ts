// The `phaser` and `pixi` targets write no file of their own: their adapters draw the bake through the runtime.
import { toRgb } from '../../scene/color';
import type { Exporter } from './exporter';

/** The brightest light that a game's sprites take. It travels in eight bits, which a wider range would show as steps. */
export const MAX_SPRITE_LIGHT = 4;

export const adapter: Exporter = {
  check({ lighting: { ambient, maxLuminosity }, zones }) {
    const colors = [ambient, ...zones.map(({ color }) => color)];
    if (colors.every((color) => Math.max(...toRgb(color)) + maxLuminosity <= MAX_SPRITE_LIGHT)) return [];
    const message = `The scene's maximum luminosity is ${maxLuminosity}, but the game's own sprites take at most ${MAX_SPRITE_LIGHT} times their colour, ambient light included.`;
    return [{ message }];
  },
  write: () => Promise.resolve({ files: [], warnings: [] }),
};
