import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { makeScene } from '../../scripts/bench/presets';
import { fasterThanGodot, formatTable, underMegabytes, underMs, withinTimes } from '../../scripts/bench/table';
import { parseScene } from '../../shared/scene/parse';

describe('benchmark presets', () => {
  test('are valid scenes that depend on the seed', () => {
    const { lights, hulls } = parseScene(makeScene('dungeon', 1));
    expect([lights.length, hulls.length]).toEqual([64, 180]);
    expect(makeScene('dungeon', 2)).not.toBe(makeScene('dungeon', 1));
  });

  test('vary the dungeon by one feature each', () => {
    const sceneOf = (name) => parseScene(makeScene(name, 1));
    expect(sceneOf('dungeon-soft').lights.every((light) => light.sourceRadius === 8)).toBe(true);
    expect(sceneOf('dungeon-normals').layers[0].sprites[0].normalMap).toBe('floor_n.png');
    expect(sceneOf('dungeon-bounce').lighting.bounces).toBe(1);
    expect(sceneOf('dungeon-bounce').hulls).toEqual(sceneOf('dungeon').hulls);
  });

  test('never change, so that figures stay comparable', () => {
    const digest = createHash('md5')
      .update(`${makeScene('room', 3)}\n`)
      .digest('hex');
    expect(digest).toBe('d7d1c792f9c2caf586a5b4e01ffa0508');
  });
});

test('the table says which targets are missed', () => {
  const rows = [
    fasterThanGodot('fast', 50, 200, 4),
    fasterThanGodot('slow', 51, 200, 4),
    withinTimes('near', 9, 'deflate', 6, 1.5),
    withinTimes('far', 9.1, 'deflate', 6, 1.5),
    underMegabytes('small', 599, 600),
    underMegabytes('large', 600, 600),
    underMs('brief', 99, 100),
    underMs('long', 100, 100),
  ];
  const verdicts = formatTable(rows)
    .split('\n')
    .slice(2)
    .map((line) => line.split('|').at(-2)?.trim());
  expect(verdicts).toEqual(['yes', 'NO', 'yes', 'NO', 'yes', 'NO', 'yes', 'NO']);
});
