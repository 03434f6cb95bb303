import { detach } from './attachments';
import { findLayer, mapSpriteLists } from './entities';
import { sameItems, withFields, without } from './identity';
import type { Scene, Sprite, Zone } from './schema';

export type Reorder = 'front' | 'forward' | 'backward' | 'back';

type Stacked = Sprite | Zone;

/** Each run of chosen items passes the item after it. */
function steppedOn<Item extends Stacked>(items: readonly Item[], ids: ReadonlySet<string>): Item[] {
  const result: Item[] = [];
  let run: Item[] = [];
  for (const item of items) {
    if (ids.has(item.id)) run.push(item);
    else {
      result.push(item);
      for (const passing of run) result.push(passing);
      run = [];
    }
  }
  return result.concat(run);
}

function reordered<Item extends Stacked>(items: readonly Item[], ids: ReadonlySet<string>, to: Reorder): Item[] {
  if (to === 'forward') return steppedOn(items, ids);
  if (to === 'backward') return steppedOn(items.slice().reverse(), ids).reverse();
  const chosen = items.filter(({ id }) => ids.has(id));
  const others = items.filter(({ id }) => !ids.has(id));
  return to === 'front' ? others.concat(chosen) : chosen.concat(others);
}

/** Restacks sprites within their layers, and zones among the zones. They keep their order among themselves. */
export function reorderSprites(scene: Scene, ids: ReadonlySet<string>, to: Reorder): Scene {
  const restacked = <Item extends Stacked>(items: readonly Item[]): readonly Item[] => {
    const next = reordered(items, ids, to);
    return sameItems(items, next) ? items : next;
  };
  return withFields(scene, {
    layers: mapSpriteLists(scene, ({ sprites }) => restacked(sprites)),
    zones: restacked(scene.zones),
  });
}

/** Puts sprites on top of another layer. In screen space they let go of their hulls and lights. */
export function moveToLayer(scene: Scene, ids: ReadonlySet<string>, layerId: string): Scene {
  const target = findLayer(scene, layerId);
  const moving = scene.layers.flatMap((layer) =>
    layer === target ? [] : layer.sprites.filter(({ id }) => ids.has(id)),
  );
  if (moving.length === 0) return scene;
  const layers = mapSpriteLists(scene, (layer) =>
    layer === target ? layer.sprites.concat(moving) : without(layer.sprites, ({ id }) => ids.has(id)),
  );
  const next = { ...scene, layers };
  return target.space === 'screen' ? detach(next, new Set(moving.map(({ id }) => id))) : next;
}
