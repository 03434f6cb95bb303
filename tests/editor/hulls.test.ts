import { describe, expect, it } from 'vitest';
import { offsetHulls, simplifyHulls } from '../../renderer/editor/hull-commands';
import { lightsReaching } from '../../renderer/editor/probe';
import { attachTracedHulls } from '../../renderer/editor/trace';
import { gridStep } from '../../renderer/viewport/aids';
import { boxAround } from '../../shared/geometry/box';
import { createLight } from '../../shared/scene/create';
import { addLights, moveEntities } from '../../shared/scene/edits';
import { drive } from './driver';

// prettier-ignore
const ring = (x, y, width, height) => [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
const level = (fields) => drive({ version: 1, size: [1000, 600], ...fields });
const added = (user) => user.get(user.selected()[0]);
const sides = ({ points }) => Object.values(boxAround(points));

describe('drawing tools', () => {
  it.each(['r', 'e', 'w'])('%s snaps to the grid and to a vertex', (key) => {
    const user = drive();
    user.editor.set({ snapping: { grid: true, vertex: true, edge: false } });
    user.press(key);
    user.drag([99, 61], [397, 183]);
    expect(sides(added(user))).toEqual([96, 64, 400, 180]);
  });

  it('snaps the pen, except with Ctrl', () => {
    const user = drive();
    user.press('p');
    user.click([397, 183]);
    user.editor.send({ type: 'down', point: [483, 183], shift: false, ctrl: true });
    user.press('Enter');
    expect(added(user).points.flat()).toEqual([400, 180, 483, 183]);
  });

  it('draws a circle from its centre with Shift and Alt', () => {
    const user = drive();
    user.press('e');
    user.send('down', [700, 200]);
    user.editor.send({ type: 'up', point: [740, 210], shift: true, alt: true });
    for (const [x, y] of added(user).points) expect(Math.hypot(x - 700, y - 200)).toBeCloseTo(40, 2);
  });

  it('drags an open wall, and closes clicked ones into a room', () => {
    const user = drive();
    user.press('w');
    user.drag([600, 100], [700, 112], true);
    expect(added(user).open).toBe(true);
    expect(added(user).points.flat()).toEqual([600, 100, 700, 100]);
    for (const point of [...ring(600, 200, 90, 50), [602, 201]]) user.click(point);
    expect(added(user)).toMatchObject({ open: false, solid: false, points: ring(600, 200, 90, 50) });
  });

  it('brings a built-in preset into the scene, and keeps the light off a wall', () => {
    const user = drive();
    user.editor.set({ lightPreset: 'candle' });
    user.press('l');
    user.click([600, 33]);
    expect(added(user)).toMatchObject({ preset: 'candle', position: [600, 33] });
    expect(user.state().scene.presets).toMatchObject([{ id: 'candle' }]);
  });

  it('places the chosen preset, linked, with a dragged radius', () => {
    const user = level({ presets: [{ id: 'ember', name: 'Ember', color: '#ff4400', radius: 90, power: 2 }] });
    user.editor.set({ lightPreset: 'ember' });
    user.press('l');
    user.click([50, 60]);
    expect(added(user)).toMatchObject({ name: 'Ember 1', preset: 'ember', color: '#ff4400', radius: 90, power: 2 });
    user.drag([300, 300], [330, 340]);
    expect(added(user)).toMatchObject({ preset: 'ember', radius: 50 });
  });
});

describe('hull commands', () => {
  const start = (...ids) => {
    const user = level({
      hulls: [
        { id: 'door', points: ring(40, -10, 20, 50) },
        { id: 'slab', name: 'Slab', points: ring(0, 0, 90, 20), solid: true },
        { id: 'chip', points: ring(5, 5, 4, 4) },
        { id: 'wall', points: [...ring(0, 100, 50, 0).slice(0, 2), [80, 101]], open: true },
      ],
    });
    user.editor.select(ids);
    return user;
  };

  it('unites into the first selected, as one step', () => {
    const user = start('slab', 'door');
    const before = user.state().scene;
    user.press('U', { shiftKey: true });
    expect(user.selected()).toEqual(['slab']);
    expect(user.get('slab').points).toHaveLength(12);
    expect(user.get('door')).toBeUndefined();
    user.editor.undo();
    expect(user.state().scene).toBe(before);
  });

  it('cuts a doorway, and selects both pieces', () => {
    const user = start('slab', 'door');
    user.press('X', { shiftKey: true });
    const pieces = user.selected().map(user.get);
    expect(pieces.map((piece) => sides(piece).join()).sort()).toEqual(['0,0,40,20', '60,0,90,20']);
    expect(pieces.every(({ solid }) => solid)).toBe(true);
  });

  it.each([
    [['chip', 'slab'], (user) => user.press('X', { shiftKey: true }), /Nothing would be left of "chip"/],
    [['slab', 'wall'], (user) => user.press('U', { shiftKey: true }), /"wall" is an open wall/],
    [['slab', 'chip'], (user) => offsetHulls(user.editor, -3), /Nothing would be left of "chip"/],
    [['slab'], (user) => offsetHulls(user.editor, NaN), /amount/],
  ])('refuses, losing nothing: %j', (ids, act, message) => {
    const user = start(...ids);
    const { scene } = user.state();
    act(user);
    expect(user.state().refusal.message).toMatch(message);
    expect(user.state().scene).toBe(scene);
  });

  it('simplifies a wall once, then outsets it into a solid', () => {
    const user = start('wall');
    simplifyHulls(user.editor, 2);
    simplifyHulls(user.editor, 2);
    expect(user.get('wall').points.flat()).toEqual([0, 100, 80, 101]);
    expect(user.state().past).toHaveLength(1);
    offsetHulls(user.editor, 4);
    expect(user.get('wall')).toMatchObject({ open: false, solid: true, points: { length: 4 } });
  });
});

describe('tracing', () => {
  // Of 4 by 2 pixels, the top-left one is opaque.
  const silhouette = { mask: { width: 4, height: 2, alpha: [255, 0, 0, 0, 0, 0, 0, 0] }, imageSize: [40, 20] };
  const traced = (fields, shown = silhouette) => {
    const user = level({ layers: [{ sprites: [{ id: 's', image: 'a.png', position: [100, 200], ...fields }] }] });
    attachTracedHulls(user.editor, new Map([['s', shown]]));
    return user;
  };

  it.each([
    [{}, [100, 200, 110, 210]],
    [{ flipX: true }, [130, 200, 140, 210]],
    [{ flipY: true, scale: [2, 3] }, [100, 230, 120, 260]],
    [{ rotation: 90 }, [120, 190, 130, 200]],
    [{ rotation: 90, flipX: true }, [120, 220, 130, 230]],
    [{ source: [8, 8, 4, 2] }, [100, 200, 101, 201]],
  ])('follows %j', (fields, expected) => {
    expect(traced(fields).state().scene.hulls.map(sides)).toEqual([expected]);
  });

  it('replaces the earlier hull, and moves with the sprite', () => {
    const user = traced({});
    attachTracedHulls(user.editor, new Map([['s', silhouette]]));
    user.editor.edit((scene) => moveEntities(scene, new Set(['s']), [5, 7]));
    expect(user.state().scene.hulls.map(sides)).toEqual([[105, 207, 115, 217]]);
  });

  it('leaves the sprite lit, and shades what is behind it', () => {
    const user = traced({});
    user.editor.edit((scene) => addLights(scene, [createLight({ position: [80, 205] })]));
    expect(
      [
        [105, 205],
        [130, 205],
      ].map((point) => lightsReaching(user.state(), point).length),
    ).toEqual([1, 0]);
  });

  it('refuses a clear sprite', () => {
    const user = traced({}, { ...silhouette, mask: { width: 1, height: 1, alpha: [20] } });
    expect(user.state().refusal.message).toMatch(/"a" has no pixels/);
  });
});

describe('the probe', () => {
  const lit = (far) =>
    level({
      lights: [
        { id: 'half', position: [far + 50, 0], radius: 100, color: '#ff0000', power: 3 },
        { id: 'near', position: [far, 0], power: 2 },
        { id: 'blocked', position: [far, 60] },
        { id: 'ghost', position: [far, 60], radius: 120, castsShadows: false },
        { id: 'off', position: [far, 5], enabled: false },
        { id: 'short', position: [far - 30, -30], radius: 40 },
      ],
      hulls: [{ points: ring(far - 20, 30, 30, 5) }],
    });

  it.each([0, 1e8])('lists what reaches a point, the strongest first, at %d', (far) => {
    const found = lightsReaching(lit(far).state(), [far, 0]);
    expect(found.map(({ light, rgb }) => [light.id, ...rgb])).toEqual([
      ['near', 2, 2, 2],
      ['half', 1.5, 0, 0],
      ['ghost', 0.5, 0.5, 0.5],
    ]);
  });

  it('selects them, and edits nothing', () => {
    const user = lit(0);
    user.press('q');
    user.click([0, 0]);
    expect(user.selected()).toEqual(['near']);
    user.click([0, 0], true);
    expect(user.selected()).toEqual(['ghost', 'half', 'near']);
    expect(user.state().past).toEqual([]);
  });
});

it('thins the grid when zoomed out, keeping to its lines', () => {
  expect([4, 1, 0.5, 1 / 512].map((zoom) => gridStep(10, zoom))).toEqual([10, 20, 40, 10240]);
});

it('subtracts from the largest hull of a marquee, whatever the order in the file', () => {
  // prettier-ignore
  const hulls = [
    { id: 'notch', points: [[180, 90], [230, 90], [230, 130], [180, 130]] },
    { id: 'slab', points: [[100, 100], [200, 100], [200, 180], [100, 180]] },
  ];
  const user = drive({ version: 1, size: [1000, 600], hulls });
  user.drag([50, 50], [300, 250]);
  user.press('X', { shiftKey: true });
  expect(user.state().scene.hulls.map(({ id, points }) => [id, points.length])).toEqual([['slab', 6]]);
});
