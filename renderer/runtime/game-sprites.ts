import { sameItems, sameValue } from '../../shared/scene/identity';
import type { Layer, Sprite } from '../../shared/scene/schema';
import { checkedCopy } from './checks';
import { fillLayer, fillSprite, type Sparse } from './fill';

/** A sprite that a game draws in one frame. `image` is a name given to `addImage`, or a path of the level's art. */
export interface GameSprite extends Sparse<Omit<Sprite, 'id'>, 'image' | 'position'> {
  /** On top of the lit background (the default), of the unlit foreground, or of the screen-space layers. */
  readonly plane?: 'background' | 'foreground' | 'screen';
  /** Id or name of a layer of the level to join instead, taking its blend, its parallax and its order by y. */
  readonly layer?: string;
}

type Plane = NonNullable<GameSprite['plane']>;

const OWN_LAYERS: Record<Plane, Layer> = {
  background: fillLayer({ id: 'game:background' }),
  foreground: fillLayer({ id: 'game:foreground', plane: 'foreground' }),
  screen: fillLayer({ id: 'game:screen', plane: 'foreground', space: 'screen' }),
};

function homeOf({ image, plane = 'background', layer }: GameSprite, layers: readonly Layer[]): Layer {
  const home =
    layer === undefined
      ? OWN_LAYERS[plane]
      : (layers.find(({ id }) => id === layer) ?? layers.find(({ name }) => name === layer));
  if (home) return home;
  throw new Error(`The sprite "${image}" names no ${layer === undefined ? 'plane' : 'layer'}: "${layer ?? plane}".`);
}

/**
 * Returns the function that gives a level's layers with a game's sprites in them. A layer whose sprites are as they
 * were in the frame before keeps its identity, and so does the list if all do.
 */
export function createSpriteMixer(): (layers: readonly Layer[], sprites: readonly GameSprite[]) => readonly Layer[] {
  let before = new Map<Layer, { readonly added: readonly Sprite[]; readonly mixed: Layer }>();
  let last: readonly Layer[] = [];

  return (layers, sprites) => {
    const byHome = new Map<Layer, Sprite[]>();
    for (const sprite of sprites) {
      const home = homeOf(sprite, layers);
      const added = byHome.get(home) ?? [];
      byHome.set(home, added);
      const { plane, layer, ...fields } = checkedCopy(`sprite "${sprite.image}"`, sprite);
      added.push(fillSprite({ ...fields, id: `game:${added.length}` }));
    }
    const now: typeof before = new Map();
    for (const [home, added] of byHome) {
      const old = before.get(home);
      const isSame = old && sameValue(old.added, added);
      now.set(home, isSame ? old : { added, mixed: { ...home, sprites: home.sprites.concat(added) } });
    }
    before = now;

    const { background, foreground, screen } = OWN_LAYERS;
    const worldEnd = layers.findLastIndex(({ plane, space }) => plane === 'foreground' && space === 'world') + 1;
    const all = [...layers.toSpliced(worldEnd, 0, foreground), background, screen];
    const next = all.map((layer) => now.get(layer)?.mixed ?? layer);
    if (!sameItems(last, next)) last = next;
    return last;
  };
}
