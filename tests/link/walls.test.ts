import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolveLink } from '../../shared/formats/link/resolve';
import { withTileHulls } from '../../shared/formats/tile-hulls';
import { boxAround } from '../../shared/geometry/box';
import { encloses, signedArea } from '../../shared/geometry/polygon';
import { createLight, createScene } from '../../shared/scene/create';
import { cellCentre, cellOutline } from '../../shared/scene/grid';
import { setCells } from '../../shared/scene/tile-edits';
import { bakeInMemory } from '../support/bake';
import { art, cellsOf, drawn, linked, object, rectangle, sourceMap, tileLayer } from './maps';

const hullsOf = (map, ...blocks) => resolveLink(linked({ blocks }), map).hulls;
const LEVEL = { by: 'layer', layer: 'Level' };
const covering = (hulls, point) => hulls.filter(({ points, holes }) => encloses([points, ...holes], point)).length;
const areaOf = (hulls) =>
  hulls.reduce(
    (sum, { points, holes }) =>
      holes.reduce((rest, hole) => rest - Math.abs(signedArea(hole)), sum + Math.abs(signedArea(points))),
    0,
  );

describe('merged cells', () => {
  it('come from tiles picked one by one, flipped or not, in the named tileset only', () => {
    const map = drawn(['#t\\H', 'tttt']);
    const hulls = hullsOf(map, { by: 'tiles', tileset: 'Art', tiles: [0, 2] });
    expect([8, 24, 40, 56].map((x) => covering(hulls, [x, 5]))).toEqual([1, 0, 1, 0]);
    expect(areaOf(hulls)).toBe(2 * 16 * 10);
    expect(hullsOf(map, { by: 'tiles', tileset: 'Other', tiles: [0, 2] })).toEqual([]);
  });

  it('let light fade into them, three cells deep', () => {
    const map = drawn(['##', '#.']);
    const cell = Math.min(...map.layers[0].tiles.grid.cellSize);
    expect(hullsOf(map, LEVEL)).toMatchObject([{ solid: true, inside: 'fade', depth: 3 * cell }]);
  });

  it('make a room one outline with a hole, and a pillar in it another', () => {
    const hulls = hullsOf(drawn(['######', '#....#', '#.#..#', '#....#', '######']), LEVEL);
    expect(hulls.map(({ id, points, holes }) => [id, points.length, holes.map(({ length }) => length)])).toEqual([
      ['map:wall:Level@0,0', 4, [4]],
      ['map:wall:Level@2,2', 4, []],
    ]);
  });

  it('join at corners, so a diamond of cells is one sealed shape', () => {
    const hulls = hullsOf(drawn(['.#..', '#.#.', '#..#', '.##.']), LEVEL);
    expect(hulls.map(({ holes }) => holes.length)).toEqual([1]);
  });

  it.each([
    ['cells', ['......', '..#...', '.#.#..', '..#...']],
    ['cells and shapes', ['/.....', '..c...', '.#.#..', '..c...']],
  ])('let no light through the diagonal joins of %s', (_, rows) => {
    // Texel centres lie on the ray from this light through the corner at (48, 30).
    const lights = [createLight({ position: [44, 26], radius: 200 })];
    const rules = { blocks: [LEVEL, { by: 'collision' }] };
    const scene = resolveLink(linked(rules, { lights }), drawn(rows));
    const { width, height, bytesAt } = bakeInMemory(scene);
    const lit = [];
    for (let j = 0; j < height; j++) for (let i = 0; i < width; i++) if (bytesAt(i, j)[0] > 0) lit.push([i, j]);
    // Light fades into the walls themselves; the open ground that it reaches is what counts.
    const inTheOpen = lit.filter(([i, j]) => covering(scene.hulls, [i + 0.5, j + 0.5]) === 0);
    expect(boxAround(inTheOpen)).toEqual({ minX: 32, minY: 20, maxX: 47, maxY: 29 });
  });

  const staggers = ['x', 'y'].flatMap((staggerAxis) =>
    ['odd', 'even'].map((staggerIndex) => ({ staggerAxis, staggerIndex })),
  );
  it.each([
    { type: 'orthogonal' },
    { type: 'isometric', cellSize: [15, 9] },
    ...staggers.map((stagger) => ({ type: 'staggered', ...stagger })),
    ...staggers.map((stagger) => ({ type: 'hexagonal', hexSide: 5, ...stagger })),
  ])('cover just the solid cells of %j', (grid) => {
    const row = fc.string({ unit: fc.constantFrom('#', '.'), minLength: 7, maxLength: 7 });
    const property = fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), (rows) => {
      const layer = tileLayer('Level', rows, { offset: [3, -7], ...grid }, [-3, 29]);
      const hulls = hullsOf(sourceMap({ layers: [layer] }), LEVEL);
      const found = rows.map((text, y) =>
        [...text].map((_, x) => '.#'[covering(hulls, cellCentre(layer.tiles.grid, x - 3, y + 29))]).join(''),
      );
      expect(found).toEqual(rows);
      const cellArea = Math.abs(signedArea(cellOutline(layer.tiles.grid, 0, 0)));
      expect(areaOf(hulls)).toBeCloseTo(cellArea * rows.join('').replaceAll('.', '').length);
      // Each is named after a cell of its own.
      for (const hull of hulls) {
        const [x, y] = hull.id.split('@')[1].split(',').map(Number);
        expect(covering([hull], cellCentre(layer.tiles.grid, x, y))).toBe(1);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 25 });
  });

  it('are cut into bounded pieces where a map is intricate, and lose no matter', () => {
    const rows = Array.from({ length: 200 }, (_, y) => (y % 2 ? '#.' : '##').repeat(150));
    const hulls = hullsOf(drawn(rows), LEVEL);
    expect(areaOf(hulls)).toBe(45_000 * 160);
    expect(hulls.length).toBeLessThan(20);
    expect(Math.max(...hulls.map(({ points, holes }) => points.length + holes.flat().length))).toBeLessThan(10_000);
  });

  it('cost nothing for the emptiness between far chunks, and merge across layers', () => {
    const layers = [tileLayer('A/1', ['##']), tileLayer('A/2', ['..#']), tileLayer('A/3', ['#'], {}, [9e6, -9e6])];
    const hulls = hullsOf(sourceMap({ layers }), { by: 'layer', layer: 'A' });
    expect(hulls.map((hull) => areaOf([hull])).sort()).toEqual([160, 480]);
  });
});

describe('what blocks', () => {
  it('is chosen by class or property', () => {
    const map = drawn(['#t#c']);
    expect(hullsOf(map, { by: 'class', class: 'Brick' })).toHaveLength(2);
    expect(hullsOf(map, { by: 'property', property: 'height', value: '2' })).toHaveLength(2);
    expect(hullsOf(map, { by: 'property', property: 'height', value: 3 })).toHaveLength(0);
    expect(hullsOf(map, { by: 'property', property: 'constructor' })).toHaveLength(0);
  });

  it('follows collision shapes through flips, and closes the slits of careless ones', () => {
    const hulls = hullsOf(drawn(['/cc\\']), { by: 'collision' });
    expect(hulls.map(({ points }) => points.map(String).sort())).toEqual([['0,10', '16,0', '48,0', '64,10']]);
  });

  it('is the shape of a tile that has one, and the cell of one that has none, if both are chosen', () => {
    expect(areaOf(hullsOf(drawn(['/#']), LEVEL, { by: 'collision' }))).toBe(240);
  });

  it('takes only the named values of an IntGrid', () => {
    const values = [
      { value: 1, name: 'stone' },
      { value: 5, name: 'ladder' },
    ];
    const map = sourceMap({ intGrids: [{ id: 'g', name: 'Grid', cells: cellsOf(['##H#']), values }] });
    expect(hullsOf(map, { by: 'intGrid', layer: 'Grid', values: ['stone'] }).map((hull) => areaOf([hull]))).toEqual([
      320, 160,
    ]);
  });

  it('takes the shapes of objects, and no points', () => {
    const objects = [
      object('1', 'Crate', rectangle(5, 6, 7, 8)),
      object('2', 'Rail', {
        points: [
          [0, 0],
          [9, 4],
        ],
        open: true,
      }),
      object('3', 'Spawn', { points: [[2, 3]], open: true }),
    ];
    const scene = resolveLink(linked({ blocks: [{ by: 'objects', layer: 'Things' }] }), sourceMap({ objects }));
    expect(scene.hulls.map(({ id, open, solid }) => [id, open, solid])).toEqual([
      ['map:hull:1', false, true],
      ['map:hull:2', true, false],
    ]);
    expect(scene.markers).toEqual([{ id: 'map:marker:3', name: '', type: 'Spawn', position: [2, 3] }]);
  });
});

describe('own tile layers', () => {
  const layer = tileLayer('Level', [`#t${'.'.repeat(40)}#`]);
  const scene = createScene({ tilesets: [{ ...art, solid: [0] }], layers: [layer] });

  it('block with their solid tiles, or with all', () => {
    expect(areaOf(withTileHulls(scene).hulls)).toBe(320);
    const solid = { ...scene, layers: [{ ...layer, tiles: { ...layer.tiles, solid: true } }] };
    expect(areaOf(withTileHulls(solid).hulls)).toBe(480);
  });

  it('redo only the chunk that is painted', () => {
    const before = withTileHulls(scene).hulls;
    expect(withTileHulls({ ...scene }).hulls).toBe(before);
    const after = withTileHulls(setCells(scene, 'Level', [[0, 1, 1]])).hulls;
    expect(boxAround(after[0].points).maxY).toBe(20);
    expect(after[1]).toBe(before[1]);
  });
});
