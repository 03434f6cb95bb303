import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../renderer/editor/commands';
import { historyLabels } from '../../renderer/editor/history';
import { clockText, parseHour } from '../../renderer/ui/world/hours';
import { stampFor } from '../../renderer/ui/world/stamps';
import { LIMITS } from '../../shared/scene/limits';
import { createLand } from '../../shared/world/land';
import { buildMesh } from '../../shared/world/mesh';
import { placementsIn } from '../../shared/world/placements';
import { drive } from './driver';

const TERRAIN = { seed: 3, pixelsPerMetre: 10, tilt: 0.5, waterLevel: -100, scatter: [] };
const AROUND = { minX: 0, minY: 0, maxX: 100, maxY: 60 };

function outdoors(tool, brush = {}, more = {}) {
  const user = drive({ version: 1, size: [1000, 600], terrain: TERRAIN, ...more });
  user.editor.set({ brush: { ...user.state().brush, ...brush } });
  user.editor.setTool(tool);
  function drag(from, to, shift = false) {
    user.send('down', from, shift);
    user.send('move', to, shift);
    user.send('up', to, shift);
  }
  return { ...user, drag, land: () => createLand(user.state().scene.terrain) };
}

describe('brushes', () => {
  it('raises along the whole of a quick stroke, and nowhere else; Shift lowers', () => {
    const user = outdoors('sculpt');
    const before = user.land();
    const rise = (x, y) => user.land().heightAt(x, y) - before.heightAt(x, y);
    user.drag([100, 200], [700, 200]);
    for (let x = 12; x < 68; x += 3.5) expect(rise(x, 20)).toBeCloseTo(1, 1);
    expect(rise(40, 24.5)).toBe(0);
    user.drag([400, 400], [500, 400], true);
    expect(rise(45, 40)).toBeLessThan(-0.75);
    expect(historyLabels(user.state())).toEqual(['Raise ground', 'Lower ground']);
  });

  it('does the same however often the pointer reports, and goes on while held still', () => {
    const heightAfter = (moves) => {
      const user = outdoors('sculpt');
      user.send('down', [100, 200]);
      for (const x of moves) user.send('move', [x, 200]);
      user.send('up', [165, 200]);
      return user.land().heightAt(15, 20);
    };
    expect(heightAfter([103, 117, 118, 140, 165])).toBeCloseTo(heightAfter([165]), 3);
    expect(heightAfter([165, 165, 165])).toBeGreaterThan(heightAfter([165]) + 0.1);
  });

  it('flattens to the height at the press, which a heightmap may give', () => {
    const heightmap = { file: 'ramp.png', spacing: 100, low: 0, high: 50 };
    const user = outdoors('sculpt', { sculpting: 'flatten', strength: 1 }, { terrain: { ...TERRAIN, heightmap } });
    const ramp = { width: 2, height: 2, samples: Uint16Array.of(0, 65535, 0, 65535) };
    user.editor.set({ heightmap: ramp });
    user.drag([200, 300], [500, 300]);
    expect(createLand(user.state().scene.terrain, ramp).heightAt(48, 30)).toBeCloseTo(10, 1);
  });

  it('paints a material, and takes it off with Shift', () => {
    const user = outdoors('groundPaint', { material: 'sand', strength: 1 });
    const before = user.land().weightsAt(30, 20);
    user.click([300, 200]);
    expect(user.land().weightsAt(30, 20)[3]).toBeCloseTo(1);
    user.click([300, 200], true);
    expect(user.land().weightsAt(30, 20)).toEqual(before);
  });

  it('plants one tree where it is told, many along a stroke, and erases with Shift', () => {
    const user = outdoors('trees', { planting: 'one', species: 'pine' });
    const trees = () => placementsIn(user.land(), AROUND);
    user.drag([125, 480], [300, 480]);
    expect(trees()).toMatchObject([{ species: 'pine', position: [12.5, 48] }]);
    user.editor.set({ brush: { ...user.state().brush, planting: 'many' } });
    user.drag([300, 200], [700, 200]);
    expect(trees().length).toBeGreaterThan(8);
    user.drag([250, 200], [750, 200], true);
    expect(trees()).toMatchObject([{ position: [12.5, 48] }]);
  });

  it('refuses a stroke that would change more ground than a file can hold', () => {
    const user = outdoors('sculpt');
    const { scene } = user.state();
    const heights = new Uint32Array(1024).fill(2);
    // Laid out directly, since adding this many one at a time is slow.
    const bucket = (x, y) =>
      Array.from({ length: LIMITS.terrainChunks / 4096 }, (_, n) => ({ x: x + 64 * n, y, heights }));
    const edits = Array.from({ length: 64 }, (_, x) => Array.from({ length: 64 }, (_, y) => bucket(x, y)));
    user.editor.load({ ...scene, terrain: { ...scene.terrain, edits } });
    user.editor.setTool('sculpt');
    user.click([300, -200]);
    expect(user.state()).toMatchObject({ past: [], refusal: { message: expect.stringContaining('At most 32768') } });
    user.click([300, 200]);
    expect(user.state().past).toHaveLength(1);
  });

  it('says why it does nothing without terrain, which one command adds with a sun', () => {
    const user = drive();
    user.press('h');
    user.click([300, 200]);
    expect(user.state()).toMatchObject({ past: [], refusal: { message: expect.stringContaining('no terrain') } });
    COMMANDS.find(({ id }) => id === 'world.addTerrain').run(user.editor);
    expect(user.state().scene).toMatchObject({ terrain: { seed: 7 }, sun: { time: 10 } });
    expect(historyLabels(user.state())).toEqual(['Add terrain']);
  });
});

describe('props', () => {
  // A wedge that points along +x, `size` long and twice as high.
  const wedge = (size, foot = 0) =>
    buildMesh(
      [
        [size, 0, foot],
        [0, -size / 4, foot],
        [0, size / 4, foot],
        [0, 0, foot + 2 * size],
      ].map((position) => ({ position, color: [1, 1, 1] })),
      [{ indices: [0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3] }],
    );

  it('turns to face the drag, and is picked where it is drawn, leaning up the screen', () => {
    const user = outdoors('prop');
    user.editor.set({ propStamp: { model: 'wedge.obj' }, models: new Map([['wedge.obj', wedge(8)]]) });
    user.drag([400, 300], [400, 200]);
    const [{ id }] = user.state().scene.props;
    expect(user.state().scene.props[0]).toMatchObject({ position: [400, 300], rotation: 180 });
    user.editor.setTool('select');
    const picks = (point) => {
      user.editor.select([]);
      user.click(point);
      return user.selected().length === 1;
    };
    expect(
      [
        [340, 300],
        [460, 300],
        [396, 230],
        [396, 370],
      ].map(picks),
    ).toEqual([true, false, true, false]);
    user.drag([300, 200], [450, 350]);
    expect(user.selected()).toEqual([id]);
  });

  it('keeps a model in metres as it is, and fits and stands one that is not', () => {
    const { scene } = outdoors('prop').state();
    expect(stampFor(scene, 'a.obj', wedge(3, -0.4))).toMatchObject({ scale: 1, lift: 0 });
    expect(stampFor(scene, 'b.obj', wedge(200, -200))).toMatchObject({ scale: 0.01, lift: 2 });
  });
});

it('reads and writes hours as a clock does', () => {
  expect(['18:30', ' 6.25', '24:00', '24:01', '7:60', '', 'dusk'].map(parseHour)).toEqual([
    18.5,
    6.25,
    24,
    ...Array(4),
  ]);
  expect([0, 6.25, 17.999].map(clockText)).toEqual(['00:00', '06:15', '18:00']);
});
