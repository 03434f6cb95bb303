// Which icons and labels have room on screen. All is in CSS pixels, and for no more than `CROWD.icons` of them.
import { boxAt, grow, overlaps, type Box, type Point } from '../../shared/geometry/box';
import { toScreen, type Camera, type ScreenPoint } from '../editor/camera';
import { CROWD, ICON_RADIUS } from './ink';

const LABEL = { height: 16, gap: 3, lift: 16 };
/** Icons are a heap once more than this many, and this share of them, lie on others. */
const HEAP = { count: 8, share: 0.2 };

export const iconBox = ({ x, y }: ScreenPoint): Box => grow(boxAt([x, y], [0, 0]), ICON_RADIUS);

/** Those whose icon is clear of the ones before it. Undefined if all should be dots. */
export function withRoom<Item extends { readonly position: Point }>(
  items: readonly Item[],
  camera: Camera,
): Item[] | undefined {
  if (items.length > CROWD.icons) return undefined;
  const apart = (2 * ICON_RADIUS) / camera.zoom;
  const clear: Item[] = [];
  for (const item of items) {
    const [x, y] = item.position;
    if (clear.every(({ position }) => (position[0] - x) ** 2 + (position[1] - y) ** 2 >= apart ** 2)) clear.push(item);
  }
  return items.length - clear.length > Math.max(HEAP.count, HEAP.share * items.length) ? undefined : clear;
}

/** Where a label may stand beside its icon: to the right, or else to the left. */
export function labelPlaces(camera: Camera, position: Point, width: number): [Box, Box] {
  const { x, y } = toScreen(camera, position);
  const reach = ICON_RADIUS + LABEL.gap;
  const from = (left: number): Box => boxAt([left, y - LABEL.height / 2], [width, LABEL.height]);
  return [from(x + reach), from(x - reach - width)];
}

/** Over a region's top edge, clear of the outline and handles that would cross a label beside its icon. */
export function placeOver(camera: Camera, position: Point, width: number): Box {
  const { x, y } = toScreen(camera, position);
  return boxAt([x - ICON_RADIUS, y - LABEL.lift - LABEL.height], [width, LABEL.height]);
}

export const firstFree = (places: readonly Box[], taken: readonly Box[]): Box | undefined =>
  places.find((place) => !taken.some((other) => overlaps(place, other)));
