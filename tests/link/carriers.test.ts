import { expect, it } from 'vitest';
import { rebaseLink, resolveLink, stripLink } from '../../shared/formats/link/resolve';
import { acceptShift } from '../../shared/formats/link/shift';
import { createHull, createLayer, createLight, createSprite } from '../../shared/scene/create';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { linked, sourceMap } from './maps';

const cart = (fields) => createSprite({ id: '4', image: 'art.png', source: [0, 0, 16, 10], ...fields });
const mapWith = (...sprites) => sourceMap({ layers: [createLayer({ id: 'things', sprites })] });
const FIRST = mapWith(cart({ position: [20, 30] }));
const MOVED = mapWith(cart({ position: [50, 25] }));
const attachedTo = 'map:sprite:4';
const scene = resolveLink(
  linked(
    {},
    {
      lights: [
        createLight({ id: 'lamp', position: [22, 31], attachedTo }),
        createLight({ id: 'free', position: [5, 6] }),
      ],
      hulls: [
        createHull({
          id: 'side',
          points: [
            [20, 30],
            [36, 30],
          ],
          open: true,
          attachedTo,
        }),
      ],
    },
  ),
  FIRST,
);
const places = ({ lights }) => lights.map(({ position }) => position);

it('moves what is attached with the map’s sprite, live and after reopening', () => {
  const reopened = resolveLink(parseScene(serialiseScene(stripLink(scene, FIRST))), MOVED);
  for (const next of [rebaseLink(scene, FIRST, MOVED), reopened]) {
    expect(places(next)).toEqual([
      [52, 26],
      [5, 6],
    ]);
    expect(next.hulls[0].points[1]).toEqual([66, 25]);
    expect(places(rebaseLink(next, MOVED, MOVED))).toEqual(places(next));
  }
});

it('turns it with the sprite', () => {
  const turned = mapWith(cart({ position: [20, 30], rotation: 180 }));
  expect(places(rebaseLink(scene, FIRST, turned))[0]).toEqual([34, 39]);
});

it('catches up with a sprite that leaves the map and returns elsewhere', () => {
  const empty = mapWith();
  expect(places(rebaseLink(rebaseLink(scene, FIRST, empty), empty, MOVED))[0]).toEqual([52, 26]);
});

it('does not move it again with the hand-placed things after a resize', () => {
  const moved = rebaseLink(scene, FIRST, MOVED);
  expect(places(acceptShift({ ...moved, link: { ...moved.link, shift: [30, -5] } }))).toEqual([
    [52, 26],
    [35, 1],
  ]);
});
