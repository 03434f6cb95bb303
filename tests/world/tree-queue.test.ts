import { expect, test, vi } from 'vitest';
import { createTreePass } from '../../renderer/world/tree-pass';
import { SPECIES_NAMES, TREE_VARIANTS } from '../../shared/world/species';

const drawn = vi.hoisted(() => []);
// A machine so slow that a frame makes one mesh.
vi.mock('../../renderer/world/mesh-batches', () => ({
  frameBudget: () => () => false,
  MeshBatches: class {
    warm = (mesh) => mesh;
    add = (mesh) => drawn.push(mesh);
    flush = vi.fn();
  },
}));
vi.mock('../../shared/world/tree', async (original) => ({
  ...(await original()),
  treeMesh: (species, _seed, variant, detail) => ({ species, variant, detail }),
}));

/** Returns what draws a frame of ten near trees of each species, and gives their meshes. */
function woodOf(names) {
  const trees = names.flatMap((species, row) =>
    Array.from({ length: 10 }, (_, seed) => ({ species, position: [seed, 20 * row], z: 0, seed })),
  );
  const pages = [{ trees }];
  const view = { scene: { terrain: { seed: 7 } }, progressive: true, focus: [0, 0], pagesIn: () => pages };
  Object.assign(view, { shows: () => true, scaleAt: () => 100 });
  const pass = createTreePass();
  return (frames) => {
    for (let frame = 0; frame < frames; frame++) pass.prepare(view);
    pass.draw(view);
    return drawn.splice(0);
  };
}

const all = (meshes, field) => [...new Set(meshes.map((mesh) => mesh[field]))].sort();

test('every tree in view gets its cheapest mesh before any gets a better one', () => {
  const after = woodOf(SPECIES_NAMES);
  const species = SPECIES_NAMES.length;
  const first = after(species);
  expect([first.length, all(first, 'detail')]).toEqual([10 * species, [2]]);
  const second = after(species * (TREE_VARIANTS - 1));
  expect([all(second, 'variant'), all(second, 'detail')]).toEqual([[0, 1], [2]]);
  expect(all(after(species * TREE_VARIANTS), 'detail')).toEqual([1]);
  expect(all(after(species * TREE_VARIANTS), 'detail')).toEqual([0]);
});

test('a species in view shows at once, and is finished before the others are improved', () => {
  const after = woodOf(['willow']);
  expect(after(1)).toHaveLength(10);
  expect(all(after(SPECIES_NAMES.length - 2 + 3 * TREE_VARIANTS), 'detail')).toEqual([0]);
});
