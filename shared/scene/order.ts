import { detach } from './attachments';
import { findLayer, mapSpriteLists } from './entities';
import { withFields, without } from './identity';
import type { Scene, Sprite } from './schema';

export type Reorder = 'front' | 'forward' | 'backward' | 'back';

/** Each run of chosen sprites passes the sprite after it. */
function steppedOn(sprites: readonly Sprite[], ids: ReadonlySet<string>): Sprite[] {
  const result: Sprite[] = [];
  let run: Sprite[] = [];
  for (const sprite of sprites) {
    if (ids.has(sprite.id)) run.push(sprite);
    else {
      result.push(sprite);
      for (const passing of run) result.push(passing);
      run = [];
    }
  }
  return result.concat(run);
}

function reordered(sprites: readonly Sprite[], ids: ReadonlySet<string>, to: Reorder): Sprite[] {
  if (to === 'forward') return steppedOn(sprites, ids);
  if (to === 'backward') return steppedOn(sprites.slice().reverse(), ids).reverse();
  const chosen = sprites.filter(({ id }) => ids.has(id));
  const others = sprites.filter(({ id }) => !ids.has(id));
  return to === 'front' ? others.concat(chosen) : chosen.concat(others);
}

/** Restacks sprites within their layers. They keep their order among themselves. */
export function reorderSprites(scene: Scene, ids: ReadonlySet<string>, to: Reorder): Scene {
  const layers = mapSpriteLists(scene, ({ sprites }) => {
    const next = reordered(sprites, ids, to);
    return next.every((sprite, index) => sprite === sprites[index]) ? sprites : next;
  });
  return withFields(scene, { layers });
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
