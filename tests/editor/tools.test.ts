import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../renderer/editor/commands';
import { isUnsaved } from '../../renderer/editor/state';
import { TOOLS } from '../../renderer/editor/tools/registry';
import { isBrushTool } from '../../renderer/editor/tools/terrain';
import { isTileTool } from '../../renderer/editor/tools/tiles';
import { findEntities } from '../../shared/scene/entities';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { setTerrain } from '../../shared/scene/world-edits';
import { drive } from './driver';

function equipped(tool) {
  const user = drive();
  if (isBrushTool(tool.id)) user.editor.load(setTerrain(user.state().scene, { waterLevel: -100, scatter: [] }));
  if (tool.id === 'prop') user.editor.set({ propStamp: { model: 'hut.obj' } });
  return user;
}

// One gesture that means something to every tool, from the torch.
function begin(user, tool) {
  user.press(tool.key.at(-1).toLowerCase(), { shiftKey: tool.key.startsWith('Shift+') });
  user.send('down', [200, 150]);
  user.send('move', [230, 190]);
  user.send('move', [260, 215]);
}

function complete(user) {
  user.send('up', [260, 215]);
  if (!user.editor.isBusy()) return;
  user.click([260, 215]);
  user.press('Enter');
}

describe.each(Object.values(TOOLS))('every tool: $id', (tool) => {
  it('cancels without a trace', () => {
    const user = equipped(tool);
    const { scene } = user.state();
    begin(user, tool);
    expect(user.editor.isBusy()).toBe(true);
    user.press('Escape');
    user.send('up', [260, 215]);
    expect(user.state().scene).toBe(scene);
    expect(user.state()).toMatchObject({ past: [], gestureStart: null, tool: tool.id });
    expect(user.editor.isBusy()).toBe(false);
  });

  // These two only read the scene.
  it.skipIf(['probe', 'tilePicker'].includes(tool.id))('commits one step that undo and redo replay', () => {
    const user = equipped(tool);
    const before = user.state().scene;
    begin(user, tool);
    complete(user);
    const after = user.state().scene;
    expect(after).not.toEqual(before);
    expect(user.state().past).toHaveLength(1);
    expect(user.selected()).toHaveLength(isTileTool(tool.id) || isBrushTool(tool.id) ? 0 : 1);
    expect(parseScene(serialiseScene(after))).toEqual(after);
    user.press('z', { ctrlKey: true });
    expect(user.state().scene).toBe(before);
    expect(isUnsaved(user.state())).toBe(false);
    user.press('Z', { metaKey: true, shiftKey: true });
    expect(user.state().scene).toBe(after);
  });
});

describe('select', () => {
  it('moves in whole pixels from where the drag began, and touches nothing else', () => {
    const user = drive();
    const before = user.state().scene;
    user.drag([203.2, 148], [250.5, 171]);
    expect(user.get('torch').position).toEqual([247, 173]);
    expect(user.get('lamp')).toBe(before.lights[1]);
    expect(user.state().scene.hulls).toBe(before.hulls);
    expect(user.state().scene.layers).toBe(before.layers);
  });

  it('makes no step of a shaky click, or of a drag that comes back', () => {
    const user = drive();
    user.send('down', [200, 150]);
    user.send('move', [202, 151]);
    user.send('up', [202, 151]);
    user.drag([200, 150], [200, 150]);
    expect(user.selected()).toEqual(['torch']);
    expect(user.state().past).toEqual([]);
  });

  it('adds and removes with Shift, and holds a drag to one axis', () => {
    const user = drive();
    for (const point of [
      [200, 150],
      [700, 420],
      [420, 210],
      [700, 420],
    ])
      user.click(point, true);
    expect(user.selected()).toEqual(['crate', 'torch']);
    user.drag([200, 150], [260, 160], true);
    expect(user.get('torch').position).toEqual([260, 150]);
    expect(user.get('crate').holes[0][0]).toEqual([510, 200]);
  });

  it('draws a marquee over the floor of a room, moving neither', () => {
    const user = drive();
    user.drag([520, 280], [150, 100]);
    expect(user.selected()).toEqual(['box', 'crate', 'torch']);
    expect(user.state()).toMatchObject({ past: [], sketch: null });
    user.drag([650, 400], [750, 450], true);
    expect(user.selected()).toEqual(['box', 'crate', 'lamp', 'torch']);
  });

  it('takes a room by its wall, and a floor once it is selected', () => {
    const user = drive();
    user.click([600, 33]);
    expect(user.selected()).toEqual(['room']);
    user.click([600, 100]);
    user.drag([600, 100], [610, 120]);
    expect(user.get('tiles').position).toEqual([10, 20]);
  });

  it('reaches a sprite under a hull with a second click', () => {
    const user = drive();
    user.click([420, 210]);
    user.click([420, 210]);
    user.drag([420, 210], [430, 250]);
    expect(user.get('box').position).toEqual([410, 220]);
    expect(user.get('crate').points[0]).toEqual([400, 180]);
  });

  it('picks a rotated sprite by its turned outline', () => {
    const user = drive();
    user.click([140, 395]);
    expect(user.selected()).toEqual(['rug']);
    user.click([104, 430]);
    expect(user.selected()).toEqual(['tiles']);
  });

  it('drags vertices, of holes too, and the radius handle', () => {
    const user = drive();
    user.click([420, 210]);
    user.drag([481, 239], [501, 269]);
    user.drag([450, 200], [440, 195]);
    expect(user.get('crate').points).toEqual([
      [400, 180],
      [480, 180],
      [500, 270],
      [400, 240],
    ]);
    expect(user.get('crate').holes[0][0]).toEqual([440, 195]);
    user.click([200, 150]);
    user.drag([320, 150], [230, 190]);
    expect(user.get('torch')).toMatchObject({ position: [200, 150], radius: 50 });
  });

  it('keeps a screen-space sprite under the pointer at any zoom', () => {
    const user = drive();
    user.editor.set({ camera: { x: 3000, y: 100, zoom: 2 } });
    user.drag([3450, 140], [3440, 145]);
    expect(user.get('heart').position).toEqual([860, 70]);
  });

  it('changes no state while the pointer moves over the same thing', () => {
    const user = drive();
    user.send('move', [200, 150]);
    const state = user.state();
    expect(state.hover).toEqual({ part: 'body', id: 'torch' });
    user.send('move', [202, 151]);
    expect(user.state()).toBe(state);
  });
});

describe('drawing', () => {
  const added = (user) => user.get(user.selected()[0]);

  it('drags out the radius of a light, and stops at the limit', () => {
    const user = drive();
    user.press('l');
    user.send('down', [50, 60]);
    user.send('move', [80, 100]);
    user.send('up', [500_000, 60]);
    expect(added(user)).toMatchObject({ position: [50, 60], radius: 50 });
    expect(user.state().refusal.message).toMatch(/radius.*at most/);
  });

  it('draws a rectangle from any corner, but none without area', () => {
    const user = drive();
    user.press('r');
    user.click([90, 80]);
    user.drag([90, 80], [200, 80]);
    expect(user.state().past).toEqual([]);
    user.drag([90, 80], [50, 110]);
    expect(added(user)).toMatchObject({
      solid: true,
      points: [
        [50, 80],
        [90, 80],
        [90, 110],
        [50, 110],
      ],
    });
  });

  it('closes a pen path on its first point, and steps back with Backspace', () => {
    const user = drive();
    user.click([200, 150]);
    user.press('p');
    for (const point of [
      [50, 60],
      [120, 70],
      [300, 300],
    ])
      user.click(point);
    user.press('Backspace');
    user.click([80, 130]);
    user.click([53, 62]);
    expect(added(user)).toMatchObject({
      open: false,
      points: [
        [50, 60],
        [120, 70],
        [80, 130],
      ],
    });
    expect(user.get('torch')).toBeDefined();
  });

  it('ends an open wall on a double click, but never with one point', () => {
    const user = drive();
    user.press('p');
    user.click([50, 60]);
    user.click([50, 60]);
    user.press('Enter');
    expect(user.state().past).toEqual([]);
    user.click([120, 70]);
    user.click([120, 70]);
    expect(added(user)).toMatchObject({
      open: true,
      solid: false,
      points: [
        [50, 60],
        [120, 70],
      ],
    });
  });

  it('centres a sprite on the pointer, on top of the active layer', () => {
    const user = drive();
    user.press('s');
    user.click([300, 300]);
    expect(user.state().scene.layers[1].sprites.at(-1)).toMatchObject({ image: 'box.png', position: [260, 270] });
  });

  it('makes a layer for the first sprite, in the same step', () => {
    const user = drive({ version: 1, size: [100, 50] });
    user.press('s');
    user.drag([10, 10], [60, 40]);
    expect(user.state().scene.layers).toMatchObject([{ sprites: [{ position: [20, 10] }] }]);
    expect(user.state().past).toHaveLength(1);
  });
});

it('leaves a scene that reopens, and undoes to the start, after any input', () => {
  const near = fc.constantFrom(
    [200, 150],
    [320, 150],
    [400, 180],
    [420, 210],
    [490, 250],
    [440, 150],
    [440, 240],
    [600, 100],
    [900, 80],
    [2e9, -1e9],
  );
  const pointer = fc.record({
    type: fc.constantFrom('down', 'move', 'up'),
    point: near,
    shift: fc.boolean(),
    alt: fc.boolean(),
    ctrl: fc.boolean(),
    clicks: fc.constantFrom(1, 2),
  });
  const action = fc.oneof({ arbitrary: pointer, weight: 3 }, { arbitrary: fc.constantFrom(...COMMANDS), weight: 1 });
  let edited = 0;
  fc.assert(
    fc.property(fc.array(action, { minLength: 60, maxLength: 120 }), (actions) => {
      const { editor, state } = drive();
      for (const next of actions) {
        if ('type' in next) editor.send(next);
        else if (next.enabled(editor)) next.run(editor);
      }
      editor.interrupt();
      const { scene, selection, past } = state();
      expect(parseScene(serialiseScene(scene))).toEqual(scene);
      expect(findEntities(scene, selection)).toHaveLength(selection.size);
      if (past.length > 0) edited++;
      past.forEach(() => editor.undo());
      expect(isUnsaved(state())).toBe(false);
    }),
    { seed: 7, numRuns: 200 },
  );
  expect(edited).toBeGreaterThan(100);
});
