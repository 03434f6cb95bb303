import type { Finish } from './finishes';
import { box, joined, lathe, moved, prism, turned, type Model } from './model';

/** Walls go this far into the ground, so that a slope shows no gap. */
const FOOTING = 0.4;

interface House {
  readonly width: number;
  readonly depth: number;
  readonly eaves: number;
  readonly wall: Finish;
  readonly roof: Finish;
}

/** A roof whose ridge runs along x, with `eaves` as the height of the wall under it. */
export function roof(finish: Finish, width: number, depth: number, eaves: number, pitch = 0.85): Model {
  const thick = finish === 'straw' ? 0.3 : 0.12;
  const [edge, end] = [depth / 2 + 0.25, width / 2 + 0.3];
  const [low, ridge] = [eaves - 0.25 * pitch, eaves + (depth / 2) * pitch];
  const slope = (z: number): Model =>
    prism(finish, -end, end, [
      [z, low],
      [z, low + thick],
      [0, ridge + thick],
      [0, ridge],
    ]);
  return joined(slope(-edge), slope(edge), box(finish, [0, ridge + thick - 0.12, 0], [2 * end + 0.06, 0.18, 0.3]));
}

/** On a wall that faces +z, at z = 0. */
function casement(x: number, sill: number, shutters: Finish): Model {
  return joined(
    box('timber', [x, sill - 0.07, 0], [0.9, 1.04, 0.1]),
    box('pane', [x, sill, 0], [0.76, 0.9, 0.14]),
    box('timber', [x, sill, 0], [0.06, 0.9, 0.18]),
    box('timber', [x, sill + 0.45, 0], [0.76, 0.06, 0.18]),
    ...[-1, 1].map((side) => box(shutters, [x + side * 0.6, sill - 0.04, 0], [0.28, 0.98, 0.12])),
  );
}

const flowerBox = (x: number, sill: number): Model =>
  joined(
    box('leaf', [x, sill - 0.3, 0.14], [0.95, 0.24, 0.22]),
    ...[-0.33, -0.02, 0.3].map((dx) => box('bloom', [x + dx, sill - 0.1, 0.17], [0.17, 0.1, 0.15])),
  );

const door = (x: number, finish: Finish, width = 0.95): Model =>
  joined(
    box('timber', [x, 0, 0], [width + 0.22, 2.1, 0.14]),
    box(finish, [x, 0, 0], [width, 1.98, 0.18]),
    box('stone', [x, -FOOTING, 0.3], [width + 0.5, FOOTING + 0.14, 0.6]),
  );

const chimney = (x: number, z: number, top: number): Model =>
  joined(
    box('stone', [x, 2, z], [0.65, top - 2, 0.65]),
    box('stone', [x, top, z], [0.8, 0.14, 0.8]),
    box('iron', [x, top + 0.14, z], [0.4, 0.04, 0.4]),
  );

/** Walls, gables and a roof. `front` and `ends` are fixed to the walls that face +z and ±x. */
function house({ width, depth, eaves, wall, roof: covering }: House, front: Model, ends: Model): Model {
  const [x, z] = [width / 2, depth / 2];
  const frame = (length: number): Model =>
    wall === 'stone'
      ? []
      : joined(
          ...[-1, 1].map((side) => box('timber', [side * (length / 2 - 0.07), 0, 0], [0.2, eaves - 0.02, 0.1])),
          box('timber', [0, eaves - 0.3, 0], [length, 0.18, 0.08]),
        );
  return joined(
    box('stone', [0, -FOOTING, 0], [width + 0.08, FOOTING + 0.45, depth + 0.08]),
    prism(wall, -x, x, [
      [-z, 0],
      [z, 0],
      [z, eaves],
      [0, eaves + z * 0.85],
      [-z, eaves],
    ]),
    roof(covering, width, depth, eaves),
    moved(joined(front, frame(width)), [0, 0, z]),
    turned(moved(joined(casement(0, 1, 'timber'), frame(width)), [0, 0, z]), 'Y', 180),
    ...[90, -90].map((angle) => turned(moved(joined(ends, frame(depth)), [0, 0, x]), 'Y', angle)),
  );
}

const dressed = (x: number, shutters: Finish): Model => joined(casement(x, 1, shutters), flowerBox(x, 1));

export const cottage = joined(
  house(
    { width: 6.2, depth: 4.2, eaves: 3, wall: 'plaster', roof: 'straw' },
    joined(door(0, 'teal'), dressed(-1.9, 'teal'), dressed(1.9, 'teal')),
    casement(0, 1, 'teal'),
  ),
  chimney(2, -0.3, 5.7),
);

export const lodge = joined(
  house(
    { width: 5.2, depth: 4, eaves: 2.9, wall: 'stone', roof: 'slate' },
    joined(door(-1.3, 'scarlet'), dressed(1, 'scarlet')),
    casement(0, 1, 'scarlet'),
  ),
  chimney(-1.7, 0.2, 5.4),
);

/** Its porch is a small house of its own, with the gable to the front. */
export const inn = joined(
  house(
    { width: 9, depth: 5, eaves: 4.8, wall: 'ochre', roof: 'clay' },
    joined(
      ...[-2.9, 2.9].flatMap((x) => [dressed(x, 'leaf'), casement(x, 3, 'leaf')]),
      box('timber', [0, 2.45, 0], [9, 0.18, 0.1]),
    ),
    joined(casement(0, 1, 'leaf'), casement(0, 3, 'leaf')),
  ),
  moved(
    turned(
      house(
        { width: 3.6, depth: 3.2, eaves: 4.3, wall: 'plaster', roof: 'clay' },
        [],
        joined(door(0, 'boards', 1.2), casement(0, 2.8, 'leaf')),
      ),
      'Y',
      90,
    ),
    [0, 0, 2],
  ),
  chimney(-3.2, 0, 7.8),
  chimney(3.4, -0.8, 7.3),
);

/** Its doors are in the gable. */
export const barn = turned(
  house(
    { width: 6.5, depth: 4.8, eaves: 3, wall: 'barn', roof: 'straw' },
    [],
    joined(
      door(-0.62, 'boards', 1.1),
      door(0.62, 'boards', 1.1),
      box('canvas', [0, 3.1, 0], [0.95, 0.95, 0.1]),
      box('iron', [0, 3.22, 0], [0.7, 0.7, 0.14]),
    ),
  ),
  'Y',
  90,
);

const sail = joined(
  box('timber', [0, 0, 0], [0.16, 4.3, 0.14]),
  box('canvas', [0.55, 1, 0], [0.95, 3.2, 0.05]),
  ...[1, 1.8, 2.6, 3.4, 4.15].map((y) => box('timber', [0.5, y, 0.04], [1.1, 0.06, 0.06])),
);

export const mill = joined(
  lathe('stone', 8, [
    [2.45, -FOOTING],
    [2.3, 1],
  ]),
  lathe('plaster', 8, [
    [2.25, 1],
    [1.6, 6.6],
  ]),
  lathe('slate', 8, [
    [1.95, 6.5],
    [1.35, 7.7],
    [0, 8.7],
  ]),
  moved(door(0, 'teal'), [0, 0, 2.18]),
  moved(casement(0, 3.2, 'teal'), [0, 0, 1.84]),
  box('timber', [0, 6.3, 1.9], [0.4, 0.4, 1.6]),
  ...[32, 122, 212, 302].map((angle) => moved(turned(sail, 'Z', angle), [0, 6.5, 2.5])),
);
