// Groups become a flat list of layers, each carrying what it takes from the groups around it.
import type { Point } from '../../geometry/box';
import { translate } from '../../geometry/polygon';
import { toHex, toRgb } from '../../scene/color';
import type { Properties } from '../source-map';
import type { TiledLayer, TiledMap } from './document';

export interface FlatLayer {
  readonly source: TiledLayer;
  /** "Group/Layer". */
  readonly name: string;
  readonly offset: Point;
  readonly parallax: Point;
  readonly visible: boolean;
  /** With the alpha of the tint. */
  readonly opacity: number;
  readonly tint: string;
  readonly mode: string;
  readonly properties: Properties;
}

type Inherited = Omit<FlatLayer, 'source'>;

const TOP: Inherited = {
  name: '',
  offset: [0, 0],
  parallax: [1, 1],
  visible: true,
  opacity: 1,
  tint: '#ffffff',
  mode: 'normal',
  properties: {},
};

function multiplied(a: string, b: string): string {
  const [left, right] = [toRgb(a), toRgb(b)];
  return toHex([left[0] * right[0], left[1] * right[1], left[2] * right[2]]);
}

/** Before 0.15, an image layer's offset was its `x` and `y`. */
function ownOffset({ type, x, y, offsetx, offsety }: TiledLayer): Point {
  const isOld = type === 'imagelayer' && offsetx === undefined && offsety === undefined;
  return isOld ? [x, y] : [offsetx ?? 0, offsety ?? 0];
}

function flatten(layers: readonly TiledLayer[], group: Inherited): FlatLayer[] {
  return layers.flatMap((source) => {
    const layer: FlatLayer = {
      source,
      name: group === TOP ? source.name : `${group.name}/${source.name}`,
      offset: translate(group.offset, ownOffset(source)),
      parallax: [group.parallax[0] * source.parallaxx, group.parallax[1] * source.parallaxy],
      visible: group.visible && source.visible,
      opacity: group.opacity * source.opacity * (source.tintcolor?.alpha ?? 1),
      tint: multiplied(group.tint, source.tintcolor?.rgb ?? TOP.tint),
      mode: source.mode === TOP.mode ? group.mode : source.mode,
      properties: { ...group.properties, ...(source.class && { class: source.class }), ...source.properties },
    };
    return source.type === 'group' ? flatten(source.layers, layer) : [layer];
  });
}

/** Bottom first. */
export const flatLayers = (map: TiledMap): FlatLayer[] => flatten(map.layers, TOP);
