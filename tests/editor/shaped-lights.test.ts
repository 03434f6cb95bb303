import { describe, expect, test } from 'vitest';
import { handles } from '../../renderer/editor/handles';
import { lightsReaching, percentOf } from '../../renderer/editor/probe';
import { drive } from './driver';

function selected(light) {
  const user = drive({
    version: 1,
    size: [1000, 600],
    lights: [{ id: 'a', position: [400, 300], radius: 200, ...light }],
  });
  user.editor.select(['a']);
  const handle = (part, side) =>
    handles(user.state()).find(({ target }) => target.part === part && (side === undefined || target.side === side))
      ?.at;
  return { ...user, handle, light: () => user.get('a') };
}

describe('a spot', () => {
  test('is aimed by its arrow, in steps of 15° with Shift, and keeps its radius', () => {
    const { drag, handle, light, state } = selected({ cone: 60 });
    drag(handle('aim'), [400 - 30, 300 + 40]);
    expect(light()).toMatchObject({ direction: 127, radius: 200, cone: 60, position: [400, 300] });
    drag(handle('aim'), [500, 190], true);
    expect(light().direction).toBe(-45);
    expect(state().past.map(({ label }) => label)).toEqual(['Aim light', 'Aim light']);
  });

  test.each([-1, 1])('opens from side %i of its cone, even across the turn from 180° to -180°', (side) => {
    const { drag, handle, light } = selected({ cone: 60, direction: 180 });
    drag(handle('cone', side), [250, 300 - side * 150]);
    expect(light()).toMatchObject({ cone: 90, direction: 180 });
  });

  test('has a rim that runs from the edge of the cone to its axis', () => {
    const { drag, handle, light } = selected({ cone: 180, direction: 90 });
    drag(handle('rim'), [280, 420]);
    expect(light().rim).toBe(0.5);
    drag(handle('rim'), [450, 450]);
    expect(light().rim).toBe(1);
  });

  test('has its radius handle on its axis, and a point light has nothing to aim', () => {
    const { drag, light } = selected({ cone: 40, direction: 90 });
    drag([400, 500], [400, 550]);
    expect(light().radius).toBe(250);
    expect(selected({}).handle('aim')).toBeUndefined();
  });
});

test('the source radius follows its handle, and leaves the file at 0', () => {
  const { drag, handle, light } = selected({});
  const [x, y] = handle('source');
  drag([x, y], [x - 12, y + 12]);
  expect(light().sourceRadius).toBe(17);
  drag(handle('source'), [450, 250]);
  expect(light()).not.toHaveProperty('sourceRadius');
});

test.each([-1, 1])('dragging end %i of a line leaves the other in place', (side) => {
  const { drag, handle, light } = selected({ length: 100, direction: 90 });
  const other = handle('end', -side);
  expect(other[0]).toBeCloseTo(400 + side * 50);
  drag(handle('end', side), [other[0] - side * 120, 390]);
  expect(light().length).toBe(150);
  for (const axis of [0, 1]) {
    expect(handle('end', -side)[axis]).toBeCloseTo(other[axis], 2);
    expect(handle('end', side)[axis]).toBeCloseTo([other[0] - side * 120, 390][axis], 2);
  }
});

test('the probe follows time and groups, and signs a negative light', () => {
  const { editor, state } = drive({
    version: 1,
    size: [1000, 600],
    groups: [{ name: 'off', enabled: false }],
    lights: [
      { id: 'beat', position: [90, 40], animation: { pulse: { amount: 0.75, period: 2 } } },
      { id: 'hole', position: [90, 40], power: 0.5, negative: true },
      { id: 'dead', position: [90, 40], group: 'off' },
    ],
  });
  const listed = () =>
    lightsReaching(state(), [91, 40]).map(({ light, strength }) => `${light.id} ${percentOf(strength)}`);
  expect(listed()).toEqual(['beat 100%', 'hole −50%']);
  editor.set({ time: 1 });
  expect(listed()).toEqual(['hole −50%', 'beat 25%']);
});
