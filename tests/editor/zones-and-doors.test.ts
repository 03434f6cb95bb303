import { describe, expect, test } from 'vitest';
import { doorBadge } from '../../renderer/editor/doors';
import { handles } from '../../renderer/editor/handles';
import { drive } from './driver';

// prettier-ignore
const CELLAR = [[100, 100], [400, 100], [380, 260], [100, 220]];
// prettier-ignore
const FILE = {
  version: 1,
  size: [1000, 600],
  zones: [{ id: 'cellar', points: CELLAR, feather: 20 }],
  hulls: [{ id: 'gate', points: [[600, 100], [610, 100], [610, 180], [600, 180]], solid: true, door: 'closed' }],
};

describe('the zone tool', () => {
  test('drags out a rectangle, and makes nothing of a flat drag', () => {
    const { press, drag, state, selected } = drive(FILE);
    press('a');
    drag([700, 500], [520, 400]);
    const made = state().scene.zones[1];
    // prettier-ignore
    expect(made.points).toEqual([[520, 400], [700, 400], [700, 500], [520, 500]]);
    expect(selected()).toEqual([made.id]);
    expect(state().past.map(({ label }) => label)).toEqual(['Add zone']);
    drag([100, 550], [300, 550]);
    expect(state().scene.zones).toHaveLength(2);
  });

  test('takes clicked corners once there are three', () => {
    const { press, click, state } = drive(FILE);
    press('a');
    click([500, 400]);
    click([700, 420]);
    press('Enter');
    expect(state().scene.zones).toHaveLength(1);
    click([560, 530]);
    press('Enter');
    expect(state().scene.zones[1].points.flat()).toEqual([500, 400, 700, 420, 560, 530]);
  });
});

describe('a zone', () => {
  test('is moved by its border, while a drag from inside it selects by box', () => {
    const { drag, state, selected } = drive(FILE);
    drag([300, 150], [650, 200]);
    expect(state().past).toEqual([]);
    drag([200, 101], [210, 131]);
    expect(selected()).toEqual(['cellar']);
    expect(state().scene.zones[0].points).toEqual(CELLAR.map(([x, y]) => [x + 10, y + 30]));
  });

  test('has its vertices moved, inserted and deleted, down to three', () => {
    const { editor, drag, click, press, state } = drive(FILE);
    const points = () => state().scene.zones[0].points.flat();
    editor.select(['cellar']);
    drag([380, 260], [390, 300]);
    drag([250, 100], [250, 60]);
    expect(points()).toEqual([100, 100, 250, 60, 400, 100, 390, 300, 100, 220]);
    click([400, 100]);
    for (let times = 0; times < 3; times++) press('Delete');
    expect(points()).toEqual([100, 100, 390, 300, 100, 220]);
    expect(state().refusal.message).toContain('at least 3');
  });

  test.each([[CELLAR], [CELLAR.toReversed()]])('is feathered inwards by a handle, in either winding', (points) => {
    const { editor, drag, state } = drive({ ...FILE, zones: [{ id: 'cellar', points, feather: 20 }] });
    editor.select(['cellar']);
    const [x, y] = handles(state()).find(({ target }) => target.part === 'feather').at;
    expect(y).toBeCloseTo(130);
    drag([x, y], [x + 40, y + 25]);
    expect(state().scene.zones[0].feather).toBe(45);
  });
});

test('a door swings by its badge or by Shift+D, while a click on the door only selects it', () => {
  const { editor, click, press, get, selected } = drive(FILE);
  const badge = doorBadge(get('gate'), 1);
  click(badge);
  expect([get('gate').door, selected()]).toEqual(['open', []]);
  click([605, 120]);
  expect([get('gate').door, selected()]).toEqual(['open', ['gate']]);
  press('D', { shiftKey: true });
  expect(get('gate').door).toBe('closed');
  click(badge);
  expect(get('gate').door).toBe('open');
  editor.undo();
  editor.set({ showOverlay: false });
  click(badge);
  expect(get('gate').door).toBe('closed');
});

test('a wall snaps to the corners of solid tiles', () => {
  const tiles = {
    solid: true,
    grid: { cellSize: [80, 60] },
    tilesets: [{ tileset: 'stone', firstId: 1 }],
    chunks: [{ x: 0, y: 0, cells: ['', '', '0*2 1'] }],
  };
  const tilesets = [{ id: 'stone', image: 'box.png', tileSize: [80, 60], count: 1 }];
  const { press, drag, state } = drive({ version: 1, size: [1000, 600], tilesets, layers: [{ tiles }] });
  press('w');
  drag([244, 183], [500, 300]);
  expect(state().scene.hulls[0].points[0]).toEqual([240, 180]);
});
