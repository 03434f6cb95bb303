// Which pages cover a box: a quadtree, cut finer where the camera is nearer.
import { boxNear, overlaps, type Box } from '../../shared/geometry/box';
import { LAST_TREE_LEVEL, PAGE_METRES, pageBox, pagesIn, type PageKey } from '../../shared/world/page';
import type { Lens } from './cameras';

/** In the flat view, a page is split while it spans more canvas pixels than this. */
const WIDEST = 1100;
/** Metres around the flat view in which the ground is as fine as in it. Further off it only casts shadows. */
const BORDER = 32;

const gapBetween = (a: Box, b: Box): number =>
  Math.hypot(Math.max(a.minX - b.maxX, 0, b.minX - a.maxX), Math.max(a.minY - b.maxY, 0, b.minY - a.maxY));

function needsSplit(lens: Lens, key: PageKey, altitude: number): boolean {
  const box = pageBox(key);
  const side = box.maxX - box.minX;
  const isBare = key.level > LAST_TREE_LEVEL;
  if (!lens.eye) return side * lens.scaleAt(0, 0, 0) > WIDEST && (isBare || gapBetween(box, lens.box) < BORDER);
  const away = Math.hypot(gapBetween(box, boxNear(lens.focus)), altitude);
  return away < (isBare ? 0.8 : 0.35) * side;
}

export const childrenOf = ({ x, y, level }: PageKey): PageKey[] =>
  [0, 1, 2, 3].map((i) => ({ level: level - 1, x: 2 * x + (i % 2), y: 2 * y + (i >> 1) }));

export const parentOf = ({ x, y, level }: PageKey): PageKey => ({
  level: level + 1,
  x: Math.floor(x / 2),
  y: Math.floor(y / 2),
});

/**
 * The nearest first. A place gets the same detail whatever the box, so the ground that casts a shadow is the ground
 * that is drawn. `altitude` is the eye's, above the ground.
 */
export function choosePages(lens: Lens, area: Box, altitude: number): PageKey[] {
  function cover(key: PageKey): PageKey[] {
    if (!overlaps(pageBox(key), area)) return [];
    return key.level > 0 && needsSplit(lens, key, altitude) ? childrenOf(key).flatMap(cover) : [key];
  }

  const reach = lens.eye ? 2 * lens.sight : WIDEST / lens.scaleAt(0, 0, 0);
  const level = Math.max(LAST_TREE_LEVEL, Math.ceil(Math.log2(reach / PAGE_METRES)));
  const away = (key: PageKey): number => gapBetween(pageBox(key), boxNear(lens.focus));
  return pagesIn(area, level)
    .flatMap(cover)
    .sort((a, b) => away(a) - away(b));
}
