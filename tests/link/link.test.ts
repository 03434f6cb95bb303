import { describe, expect, it } from 'vitest';
import { detachLink } from '../../shared/formats/link/detach';
import { listOverrides, overriddenFields } from '../../shared/formats/link/listing';
import { rebaseLink, resetOverrides, resolveLink, stripLink, withRules } from '../../shared/formats/link/resolve';
import { acceptShift, dismissShift } from '../../shared/formats/link/shift';
import { createLayer, createLight, createSprite } from '../../shared/scene/create';
import { parseScene } from '../../shared/scene/parse';
import { updatePreset } from '../../shared/scene/presets';
import { serialiseScene } from '../../shared/scene/serialise';
import { moveEach } from '../../shared/scene/transform';
import { drawn, linked, object, rectangle, sourceMap, tileLayer } from './maps';

const RULES = {
  blocks: [{ by: 'class', class: 'Brick' }],
  lights: [
    { class: 'WallTorch', preset: 'torch', colorProperty: 'lightColor', radiusProperty: 'radius', radiusScale: 16 },
    { class: 'Lamp', preset: 'lamp' },
  ],
};
const ROOM = ['........', '.######.', '.#.t..#.', '.#....#.', '.####.#.', '........', '..#.....'];
const [TORCH, LAMP, WALL, PILLAR] = ['map:light:Level@3,2', 'map:light:7', 'map:wall:Level@1,1', 'map:wall:Level@2,6'];
const lamp = (x, y) => object('7', 'Lamp', rectangle(x, y, 4, 2));
const room = (rows = ROOM, fields = {}) => drawn(rows, { objects: [lamp(60, 30)], ...fields });
const open = (map) => resolveLink(linked(RULES, { lights: [createLight({ id: 'mine', position: [40, 35] })] }), map);
const reopened = (scene, before, after = before) =>
  resolveLink(parseScene(serialiseScene(stripLink(scene, before))), after);
const find = (scene, id) => [...scene.lights, ...scene.hulls, ...scene.layers].find((item) => item.id === id);
const change = (scene, kind, id, fields) => ({
  ...scene,
  [kind]: scene[kind].map((item) => (item.id === id ? { ...item, ...fields } : item)),
});

describe('a linked scene', () => {
  const map = room();

  it('has lights for tiles and objects, with their properties mapped', () => {
    expect(open(map).lights).toMatchObject([
      { id: TORCH, position: [56, 25], color: '#20c040', radius: 48, preset: 'torch' },
      { id: LAMP, position: [62, 31], radius: 380 },
      { id: 'mine' },
    ]);
  });

  it('keeps the marker of an object that gives a light', () => {
    expect(open(map).markers).toMatchObject([{ id: 'map:marker:7', type: 'Lamp', position: [60, 30], size: [4, 2] }]);
  });

  it('puts a light that is painted over a wall beside it', () => {
    const layers = [tileLayer('Level', ['###', '.#.']), tileLayer('Decor', ['t..', '.t.'])];
    expect(
      open(sourceMap({ layers }))
        .lights.map(({ position }) => position)
        .slice(0, 2),
    ).toEqual([
      [8, 11.25],
      [24, 21.25],
    ]);
  });

  it('saves nothing that is derived, even after a preset is edited', () => {
    const scene = updatePreset(open(map), 'lamp', { radius: 90 });
    expect(stripLink(scene, map)).toMatchObject({
      lights: [{ id: 'mine' }],
      hulls: [],
      layers: [],
      tilesets: [],
      link: { overrides: [] },
    });
    expect(find(reopened(scene, map), LAMP).radius).toBe(90);
  });

  it('keeps the identity of what a new version leaves alone', () => {
    const scene = open(map);
    expect(rebaseLink(scene, map, room())).toBe(scene);
    const next = rebaseLink(scene, map, room(ROOM.with(1, '.##.###.')));
    expect(next.lights).toBe(scene.lights);
    expect(next.tilesets).toBe(scene.tilesets);
    expect(find(next, PILLAR)).toBe(find(scene, PILLAR));
    expect(next.hulls).toHaveLength(3);
  });

  it('takes new rules without turning the difference into overrides', () => {
    const scene = withRules(open(map), map, { blocks: [], lights: [], foreground: ['Level'] });
    expect([scene.hulls.length, scene.lights.length, scene.layers[0].plane]).toEqual([0, 1, 'foreground']);
    expect(listOverrides(scene, map)).toEqual([]);
  });

  it('counts the walls of neighbours, and those of their lights that reach it', () => {
    const level = drawn(['t#..........t'], { id: 'east', name: 'East' });
    const scene = open(room(ROOM, { neighbours: [{ level, offset: [160, 20] }] }));
    expect(scene.lights.filter(({ id }) => id.startsWith('map:near:')).map(({ position }) => position)).toEqual([
      [168, 25],
    ]);
    expect(scene.hulls.at(-1)?.points).toContainEqual([176, 20]);
  });

  it('detaches into a scene that stands alone', () => {
    const scene = detachLink(open(map));
    const text = serialiseScene(scene);
    expect(text).not.toMatch(/map:|cellar/);
    const read = parseScene(text);
    expect([read.lights.length, read.hulls.length, read.layers[0].tiles?.chunks]).toEqual([
      3,
      2,
      map.layers[0].tiles.chunks,
    ]);
    const again = detachLink(resolveLink({ ...scene, link: linked(RULES).link }, map));
    expect(parseScene(serialiseScene(again)).lights).toHaveLength(5);
  });
});

describe('overrides', () => {
  const map = room();

  it('survive saving, and follow an object that moves', () => {
    const scene = moveEach(change(open(map), 'lights', LAMP, { power: 4 }), new Map([[LAMP, [5, -1]]]));
    expect(overriddenFields(scene, map, LAMP)).toEqual(['position', 'power']);
    const next = reopened(scene, map, room(ROOM, { objects: [lamp(10, 20)] }));
    expect(find(next, LAMP)).toMatchObject({ position: [17, 20], power: 4 });
  });

  it('stay with a wall whose first cell is repainted', () => {
    const scene = change(open(map), 'hulls', WALL, { enabled: false });
    const after = room(ROOM.with(0, '....#...'));
    const next = reopened(scene, map, after);
    expect(next.hulls.map(({ enabled }) => enabled)).toEqual([false, true]);
    expect(listOverrides(next, after)).toMatchObject([{ id: WALL, fields: ['enabled'], orphan: false }]);
  });

  it('are listed as orphans while their cell is empty, and apply again later', () => {
    const bare = room(ROOM.with(2, '.#....#.'));
    const orphaned = reopened(change(open(map), 'lights', TORCH, { power: 3 }), map, bare);
    expect(listOverrides(orphaned, bare)).toMatchObject([{ label: 'light at cell 3, 2', orphan: true }]);
    expect(find(reopened(orphaned, bare, map), TORCH).power).toBe(3);
    expect(listOverrides(resetOverrides(orphaned, bare, new Set([TORCH])), bare)).toEqual([]);
  });

  it('remember a deletion until it is reset', () => {
    const scene = open(map);
    const next = reopened({ ...scene, hulls: scene.hulls.slice(0, 1) }, map);
    expect(next.hulls).toHaveLength(1);
    expect(resetOverrides(next, map, new Set([PILLAR])).hulls).toEqual(scene.hulls);
  });

  it('are refused by name when they do not suit', () => {
    const scene = linked(RULES);
    const link = { ...scene.link, overrides: [{ id: LAMP, fields: { radius: -1 } }] };
    expect(() => resolveLink({ ...scene, link }, map)).toThrow(/map:light:7.*radius/s);
  });
});

describe('layers', () => {
  const stack = (...names) => sourceMap({ layers: names.map((name) => tileLayer(name, ['t'])) });
  const names = (scene) => scene.layers.map(({ name }) => name).join('');
  const map = stack('A', 'B', 'C');
  const scene = resolveLink(linked({}, { layers: [createLayer({ id: 'own', name: 'x' })] }), map);
  const arranged = (...order) => ({ ...scene, layers: order.map((index) => scene.layers[index]) });

  it("keep their place among the map's, which can still change", () => {
    expect(names(reopened(arranged(0, 3, 1, 2), map))).toBe('AxBC');
    expect(names(reopened(arranged(0, 3, 1, 2), map, stack('C', 'D', 'B', 'A')))).toBe('CDxBA');
    expect(names(reopened(arranged(2, 0, 3, 1), map))).toBe('CAxB');
  });

  it("keep sprites placed on the map's, even once it is gone", () => {
    const sprites = [createSprite({ id: 'rug', image: 'rug.png' })];
    const placed = change(scene, 'layers', 'map:layer:B', { sprites, opacity: 0.5 });
    expect(find(reopened(placed, map), 'map:layer:B')).toEqual(find(placed, 'map:layer:B'));
    const smaller = stack('A');
    expect(find(reopened(reopened(placed, map, smaller), smaller), 'map:layer:B').sprites).toEqual(sprites);
  });
});

describe('a resize', () => {
  const map = room();
  const wider = room(['', ...ROOM.map((row) => `..${row}`)], { size: [192, 110], objects: [lamp(92, 40)] });
  const shifted = () => reopened(change(open(map), 'lights', TORCH, { power: 3 }), map, wider);

  it('moves bounds and overrides at once, and offers to move the rest', () => {
    const scene = shifted();
    expect([scene.size, scene.link?.shift]).toEqual([
      [192, 110],
      [32, 10],
    ]);
    expect(find(scene, 'map:light:Level@5,3').power).toBe(3);
    expect(find(scene, 'mine').position).toEqual([40, 35]);
    expect(reopened(scene, wider).link?.shift).toEqual([32, 10]);
  });

  it('moves only what was placed by hand, once', () => {
    const scene = reopened(acceptShift(shifted()), wider);
    expect(scene.lights.map(({ position }) => position)).toEqual([
      [88, 35],
      [94, 41],
      [72, 45],
    ]);
    expect(scene.link?.shift).toBeUndefined();
    expect(reopened(dismissShift(shifted()), wider).link?.shift).toBeUndefined();
  });

  it('offers nothing when the map only grows, or is resized back', () => {
    expect(rebaseLink(open(map), map, room(ROOM, { size: [320, 100] })).link?.shift).toBeUndefined();
    expect(rebaseLink(shifted(), wider, map).link?.shift).toBeUndefined();
  });

  it('leaves bounds that the user set', () => {
    expect(rebaseLink({ ...open(map), size: [50, 60] }, map, wider).size).toEqual([50, 60]);
  });
});
