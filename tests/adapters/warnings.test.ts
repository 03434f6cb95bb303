import { expect, test } from 'vitest';
import { TARGETS } from '../../shared/formats/export/registry';
import { createScene } from '../../shared/scene/create';
import { parseScene } from '../../shared/scene/parse';

test.each(['phaser', 'pixi'])("%s warns of light too bright for a game's sprites", async (target) => {
  const { check } = await TARGETS[target].load();
  const warnings = (lighting) => check(createScene({ lighting }), { target });
  expect(warnings({ ambient: '#ffffff' })).toEqual([]);
  expect(warnings({ ambient: '#0000c0', maxLuminosity: 3.5 })).toEqual([{ message: expect.stringContaining('3.5') }]);
});

test.each(['phaser', 'pixi'])('%s warns of outdoor things that it cannot show by itself', async (target) => {
  const { check } = await TARGETS[target].load();
  const said = (fields) =>
    check(parseScene(JSON.stringify({ version: 1, size: [9, 9], ...fields })), { target }).map(
      ({ message }) => message,
    );
  expect(said({ sun: { time: 9 } })).toEqual([]);
  expect(said({ terrain: { seed: 1 } })).toEqual([
    expect.stringMatching(/gloam\/world.*the terrain\./),
    expect.stringContaining('not sorted'),
  ]);
  expect(said({ sun: { dayLength: 60, times: [{ name: 'dusk', time: 18 }] } })).toEqual([
    expect.stringContaining('a moving sun'),
    expect.stringContaining('further times'),
  ]);
});
