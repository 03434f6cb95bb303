import { describe, expect, it } from 'vitest';
import { copySelection, cutSelection, pasteText } from '../../renderer/editor/clipboard';
import { COMMANDS } from '../../renderer/editor/commands';
import { historyLabels } from '../../renderer/editor/history';
import { hitsAt } from '../../renderer/editor/picking';
import { selectedVertex } from '../../renderer/editor/state';
import { createMarker } from '../../shared/scene/create';
import { addMarkers, removeEntities, updateLayer } from '../../shared/scene/edits';
import { drive } from './driver';

function selecting(...ids) {
  const user = drive();
  user.editor.select(ids);
  const run = (id) => COMMANDS.find((command) => command.id === `arrange.${id}`).run(user.editor);
  const gesture = (from, to, modifiers) => {
    user.editor.send({ type: 'down', point: from, ...modifiers });
    for (const type of ['move', 'up']) user.editor.send({ type, point: to, ...modifiers });
  };
  const hits = (point) => hitsAt(user.state(), point).map(({ id }) => id);
  return { ...user, run, gesture, hits };
}

describe('picking', () => {
  it('reaches beneath with Alt, one thing a click', () => {
    const user = selecting();
    const picked = [1, 2, 3].map(() => (user.gesture([420, 210], [420, 210], { alt: true }), user.selected()[0]));
    expect(picked).toEqual(['box', 'tiles', 'crate']);
  });

  it('skips a locked layer, and finds a parallax sprite where it is drawn', () => {
    const user = selecting();
    user.editor.edit((scene) => updateLayer(scene, 'floor', { locked: true }));
    user.editor.edit((scene) => updateLayer(scene, 'props', { parallax: [0.5, 1] }));
    expect(user.hits([420, 210])).toEqual(['crate']);
    expect(user.hits([670, 210])).toEqual(['box']);
    user.press('a', { ctrlKey: true });
    expect(user.selected()).not.toContain('tiles');
  });

  it('follows sprites that move or shift in their list', () => {
    const user = selecting();
    user.drag([140, 430], [240, 430]);
    user.editor.edit((scene) => removeEntities(scene, new Set(['box'])));
    expect([user.hits([140, 430]), user.hits([240, 430])]).toEqual([['tiles'], ['rug', 'tiles']]);
    user.editor.jumpTo(0);
    expect([user.hits([140, 430]), user.hits([240, 430])]).toEqual([['rug', 'tiles'], ['tiles']]);
  });
});

describe('handles', () => {
  it('scales a mix from the opposite corner', () => {
    const user = selecting('torch', 'crate', 'box');
    user.drag([490, 250], [770, 295]);
    expect(user.get('torch').position).toEqual([200, 150]);
    expect(user.get('crate').points[2]).toEqual([760, 285]);
    expect(user.get('box')).toMatchObject({ position: [600, 195], scale: [2, 1.5] });
  });

  it('scales a turned sprite along its own axes', () => {
    const user = selecting('rug');
    user.drag([140, 480], [140, 520]);
    expect(user.get('rug')).toMatchObject({ position: [80, 420], scale: [1.5, 1], rotation: 90 });
  });

  it('rotates about the centre, in steps with Shift', () => {
    const user = selecting('crate', 'box');
    user.drag([440, 150], [540, 214], true);
    expect(user.get('box').rotation).toBe(90);
    expect(user.get('crate').points[0]).toEqual([470, 170]);
  });

  it('drags the power of a light', () => {
    const user = selecting('torch');
    user.drag([200, 106], [203, 70]);
    expect(user.get('torch')).toMatchObject({ power: 2.5, position: [200, 150] });
  });

  it('inserts, nudges and deletes vertices, but keeps a triangle', () => {
    const user = selecting('crate');
    user.drag([440, 240], [445, 270]);
    user.press('ArrowDown');
    expect(selectedVertex(user.state())).toMatchObject({ ring: 0, index: 3, at: [445, 271] });
    user.gesture([420, 181], [420, 181], { clicks: 2 });
    expect(user.get('crate').points[1]).toEqual([420, 180]);
    for (let n = 0; n < 4; n++) user.press('Delete');
    expect(user.get('crate').points).toHaveLength(3);
    expect(user.state().refusal.message).toMatch(/at least 3/);
  });
});

it.each([
  ['a vertex', {}, [403, 177], false, [400, 180]],
  ['an edge', {}, [431.3, 243], false, [431, 240]],
  ['nothing with Ctrl', {}, [403, 177], true, [403, 177]],
  ['the grid', { grid: true }, [301, 102], false, [304, 96]],
  ['the grid with Ctrl when all is off', { vertex: false, edge: false }, [301, 102], true, [304, 96]],
])('snaps a move to %s', (_name, kinds, to, ctrl, expected) => {
  const user = selecting();
  user.editor.set({ snapping: { ...user.state().snapping, ...kinds } });
  user.editor.edit((scene) => addMarkers(scene, [createMarker({ position: [250, 90] })]));
  user.gesture([250, 90], to, { ctrl });
  expect(user.state().scene.markers[0].position).toEqual(expected);
  expect(user.state().snapMark).toBeNull();
});

it('does not pull a light onto a wall', () => {
  const user = selecting();
  user.drag([200, 150], [397, 177]);
  expect(user.get('torch').position).toEqual([397, 177]);
});

describe('arranging', () => {
  it('aligns, distributes and flips', () => {
    const user = selecting('torch', 'lamp', 'box');
    user.run('alignBottom');
    user.run('distributeX');
    expect(user.get('box').position).toEqual([410, 360]);
    user.run('flipX');
    expect(user.get('torch').position).toEqual([700, 420]);
    expect(user.get('box').flipX).toBe(true);
  });

  it('restacks sprites', () => {
    const user = selecting('box');
    user.press(']');
    expect(user.state().scene.layers[1].sprites.map(({ id }) => id)).toEqual(['rug', 'box']);
  });

  it('copies a sprite and its attached light with Alt-drag, in one step', () => {
    const user = selecting('rug', 'torch');
    user.run('attach');
    user.gesture([140, 430], [240, 470], { alt: true });
    const { lights, layers } = user.state().scene;
    const copy = layers[1].sprites.at(-1);
    expect([user.get('rug').position, copy.position]).toEqual([
      [100, 400],
      [200, 440],
    ]);
    expect(lights.filter((light) => light.attachedTo === copy.id)).toMatchObject([{ position: [300, 190] }]);
    expect(historyLabels(user.state())).toEqual(['Attach to sprite', 'Duplicate']);
    user.run('detach');
    expect(user.state().scene.lights.filter((light) => light.attachedTo)).toMatchObject([{ id: 'torch' }]);
  });
});

it('cuts, and pastes into another scene at the pointer', () => {
  const [from, to] = [selecting('crate', 'box'), drive({ version: 1, size: [100, 50] })];
  const text = cutSelection(from.editor);
  expect([from.get('crate'), copySelection(from.editor)]).toEqual([undefined, null]);
  to.editor.set({ pointer: [50, 35] });
  expect(pasteText(to.editor, 'a shopping list')).toBe(false);
  expect(pasteText(to.editor, text)).toBe(true);
  expect(to.state().scene.hulls[0].points[0]).toEqual([10, 5]);
  expect(to.selected()).toHaveLength(2);
});

it('marks points and regions, names each step, and jumps through the history', () => {
  const user = selecting();
  user.press('m');
  user.click([300, 100]);
  user.drag([700, 300], [600, 120]);
  const { scene } = user.state();
  const [point, region] = ['spawn', 'trigger'].map((type) => scene.markers.find((marker) => marker.type === type));
  expect([point.size, region.position, region.size]).toEqual([undefined, [600, 120], [100, 180]]);
  expect([user.hits([303, 98])[0], user.hits([698, 200])[0]]).toEqual([point.id, region.id]);
  user.press('Delete');
  user.editor.jumpTo(0);
  expect(user.state().scene.markers).toEqual([]);
  expect(historyLabels(user.state())).toEqual(['Add marker', 'Add marker', 'Delete marker']);
  user.editor.jumpTo(2);
  expect(user.state().scene).toBe(scene);
});
