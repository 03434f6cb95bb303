import { describe, expect, it } from 'vitest';
import { guessRules } from '../../shared/formats/link/guess';
import { importedScene } from '../../shared/formats/link/import';
import { resolveLink, withRules } from '../../shared/formats/link/resolve';
import { withStartersMoved } from '../../shared/formats/link/starter-lights';
import { encloses } from '../../shared/geometry/polygon';
import { cellsOf, object, rectangle, sourceMap, tileLayer } from './maps';

describe('guessed rules', () => {
  it('go by whole words of names, and say what they chose', () => {
    const layers = ['Wallpaper', 'Back walls', 'InnerWalls', 'Foreground'].map((name) => tileLayer(name, ['#']));
    const objects = ['Flight', 'LightSwitch', 'Candle'].map((name) => object(name, name, rectangle(0, 0, 2, 2)));
    expect(guessRules(sourceMap({ layers, objects, tiles: [] })).notes).toEqual([
      'The layer "InnerWalls" blocks light.',
      '"Candle" gives light as the preset "candle".',
      'The layer "Foreground" is foreground, and is not lit.',
    ]);
  });

  it('take collision shapes, and the colour and radius of a light', () => {
    const { blocks, lights } = guessRules(sourceMap({ layers: [tileLayer('Level', ['/t'])] })).rules;
    expect(blocks).toEqual([{ by: 'collision' }]);
    expect(lights).toEqual([
      { class: 'WallTorch', preset: 'torch', colorProperty: 'lightColor', radiusProperty: 'radius', radiusScale: 10 },
    ]);
  });

  it('do not take ladders or water for walls', () => {
    const values = ['dirt', 'ladder', 'water', ''].map((name, index) => ({ name, value: index + 1 }));
    const intGrids = [{ id: 'g', name: 'Collisions', cells: cellsOf(['#']), values }];
    expect(guessRules(sourceMap({ intGrids, tiles: [] })).rules.blocks).toEqual([
      { by: 'intGrid', layer: 'Collisions', values: ['dirt', '4'] },
    ]);
  });
});

describe('an imported scene', () => {
  const rows = Array.from({ length: 10 }, (_, y) => (y > 1 && y < 5 ? '#...######' : '##########'));

  it('is dimmed less if the map is dark already', () => {
    const ambientOn = (backgroundColor) => importedScene('a.ldtk', sourceMap({ backgroundColor })).lighting.ambient;
    expect(['#50506a', '#1b1b2e'].map(ambientOn)).toEqual(['#84849a', '#d4d4e0']);
  });

  it("has the map's bounds, and starter lights in the open if the map gives none", () => {
    const map = sourceMap({ origin: [-8, 0], layers: [tileLayer('Walls', rows)] });
    const scene = resolveLink(importedScene('maps/a.tmx', map), map);
    expect([scene.origin, scene.size, scene.lights.length]).toEqual([[-8, 0], [160, 100], 1]);
    expect(encloses(scene.hulls[0].holes, scene.lights[0].position)).toBe(true);
    expect(scene.gameCamera[0]).toBeLessThanOrEqual(640);
  });

  it('moves its starter lights out of new walls, unless one was edited', () => {
    const map = sourceMap({ layers: [tileLayer('Level', rows)], tiles: [] });
    const scene = resolveLink(importedScene('a.tmx', map), map);
    const rules = { blocks: [{ by: 'layer', layer: 'Level' }], lights: [], foreground: [] };
    const walled = (from) => withStartersMoved(from, withRules(from, map, rules), map);
    const { hulls, lights } = walled(scene);
    expect([scene.lights[0], lights[0]].map(({ position }) => encloses(hulls[0].holes, position))).toEqual([
      false,
      true,
    ]);
    const edited = { ...scene, lights: [{ ...scene.lights[0], power: 2 }] };
    expect(walled(edited).lights).toEqual(edited.lights);
  });

  it('shrinks a starter light that would reach a neighbour', () => {
    const level = sourceMap({ id: 'below' });
    const map = sourceMap({ layers: [tileLayer('Walls', rows)], neighbours: [{ level, offset: [0, 100] }] });
    const [{ position, radius }] = importedScene('a.tmx', map).lights;
    expect(position[1] + radius).toBe(100);
  });

  it('has no starter lights if the map gives some', () => {
    expect(importedScene('a.tmx', sourceMap({ layers: [tileLayer('Level', ['.t'])] })).lights).toEqual([]);
  });
});
