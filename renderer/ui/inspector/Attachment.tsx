import { LocateFixed } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/box';
import { attach, detach, type Part } from '../../../shared/scene/attachments';
import type { Layer, Sprite } from '../../../shared/scene/schema';
import { spriteSize, type ImageSizes } from '../../../shared/scene/sprite';
import { useEditorState, useSession } from '../context';
import { ChoiceField } from '../fields/choices';
import { common } from '../fields/value';
import { settledScene } from '../session';
import { imageName } from '../wording';
import type { EntityBinder } from './binding';

const OFFERED = 12;

/** The sprites whose centres are nearest to `at`, nearest first, and in any case the one called `keep`. */
function nearestSprites(layers: readonly Layer[], sizes: ImageSizes, at: Point, keep: unknown): Sprite[] {
  const nearest: { sprite: Sprite; distance: number }[] = [];
  for (const { sprites, space } of layers) {
    if (space === 'screen') continue;
    for (const sprite of sprites) {
      const size = spriteSize(sprite, sizes.get(sprite.image));
      const dx = sprite.position[0] + size[0] / 2 - at[0];
      const dy = sprite.position[1] + size[1] / 2 - at[1];
      const distance = sprite.id === keep ? -1 : dx * dx + dy * dy;
      if (distance >= (nearest[OFFERED - 1]?.distance ?? Infinity)) continue;
      nearest.splice(nearest.findLastIndex((other) => other.distance <= distance) + 1, 0, { sprite, distance });
      nearest.length = Math.min(nearest.length, OFFERED);
    }
  }
  return nearest.map(({ sprite }) => sprite);
}

export function AttachmentField({ bind }: { bind: Pick<EntityBinder<Part>, 'items' | 'link'> }): ReactElement {
  const { editor } = useSession();
  const layers = useEditorState((state) => settledScene(state).layers);
  const sizes = useEditorState((state) => state.imageSizes);
  const [first] = bind.items;
  const current = common(bind.items, (part) => part.attachedTo);

  const [x, y] = (first && ('points' in first ? first.points[0] : first.position)) ?? [0, 0];
  const sprites = useMemo(() => nearestSprites(layers, sizes, [x, y], current), [layers, sizes, x, y, current]);

  return (
    <ChoiceField<string | undefined>
      label="Attached to"
      choices={[
        [undefined, 'Nothing'],
        ...sprites.map(({ id, name, image }) => [id, name || imageName(image)] as const),
      ]}
      {...bind.link(current, (scene, ids, id) => (id === undefined ? detach(scene, ids) : attach(scene, ids, id)))}
      action={typeof current === 'string' ? 'Select the sprite' : undefined}
      actionIcon={LocateFixed}
      onAction={() => typeof current === 'string' && editor.select([current])}
    />
  );
}
