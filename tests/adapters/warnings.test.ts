import { expect, test } from 'vitest';
import { TARGETS } from '../../shared/formats/export/registry';
import { createScene } from '../../shared/scene/create';

test.each(['phaser', 'pixi'])("%s warns only of light too bright for a game's sprites", async (target) => {
  const { check } = await TARGETS[target].load();
  const warnings = (lighting) => check(createScene({ lighting }), { target });
  expect(warnings({ ambient: '#ffffff' })).toEqual([]);
  expect(warnings({ ambient: '#0000c0', maxLuminosity: 3.5 })).toEqual([{ message: expect.stringContaining('3.5') }]);
});
