import type { Point } from '../../shared/geometry/box';
import { traceAlpha, type AlphaMask } from '../../shared/geometry/trace';
import { createHull } from '../../shared/scene/create';
import { addHulls, EditError } from '../../shared/scene/edits';
import { findEntities } from '../../shared/scene/entities';
import { placeOnSprite } from '../../shared/scene/hull-edits';
import type { Hull, Layer, Scene, Sprite } from '../../shared/scene/schema';
import type { Editor } from './editor';

/** The alpha of the part of an image that a sprite shows, at any resolution. */
export interface Silhouette {
  readonly mask: AlphaMask;
  readonly imageSize: Point;
}

function tracedHulls(sprite: Sprite, layer: Layer, { mask, imageSize }: Silhouette): Hull[] {
  const name = sprite.name || sprite.image.replace(/^.*\/|\.\w+$/g, '');
  if (layer.space === 'screen') throw new EditError(`"${name}" is on a screen layer, which casts no shadows`);
  const shapes = traceAlpha(mask);
  if (shapes.length === 0) throw new EditError(`"${name}" has no pixels that are at least half opaque`);
  return shapes.map((shape) =>
    createHull({
      ...placeOnSprite(shape, [mask.width, mask.height], sprite, imageSize),
      name: `${name} hull`,
      solid: true,
      // Or the sprite would lie in its own shadow.
      inside: 'lit',
      attachedTo: sprite.id,
    }),
  );
}

/** Gives sprites, by id, the hulls of their silhouettes in place of any that were attached to them. One step. */
export function attachTracedHulls(editor: Editor, silhouettes: ReadonlyMap<string, Silhouette>): boolean {
  const trace = (scene: Scene): Scene => {
    const added = findEntities(scene, new Set(silhouettes.keys())).flatMap((entity) => {
      const silhouette = silhouettes.get(entity.value.id);
      return entity.kind === 'sprite' && silhouette ? tracedHulls(entity.value, entity.layer, silhouette) : [];
    });
    if (added.length === 0) return scene;
    const hulls = scene.hulls.filter(({ attachedTo }) => attachedTo === undefined || !silhouettes.has(attachedTo));
    return addHulls({ ...scene, hulls }, added);
  };
  return editor.edit(trace, undefined, 'Trace hull');
}
