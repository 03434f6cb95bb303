import { LocateFixed } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { boxAt, grow, type Point } from '../../../shared/geometry/box';
import { distance, translate } from '../../../shared/geometry/polygon';
import { attach, detach, type Part } from '../../../shared/scene/attachments';
import { withIds } from '../../../shared/scene/lookup';
import type { Sprite } from '../../../shared/scene/schema';
import { spriteSize } from '../../../shared/scene/sprite';
import { spritesIn } from '../../editor/sprite-index';
import type { EditorState } from '../../editor/state';
import { useEditorState, useSession } from '../context';
import { ChoiceField } from '../fields/choices';
import { common } from '../fields/value';
import { settledScene } from '../session';
import { imageName } from '../wording';
import type { EntityBinder } from './binding';

const OFFERED = 12;
/** How far from a light or hull its sprite is looked for, in world units. */
const REACH = 1024;

/** The sprites whose centres are nearest to `at`, nearest first, and in any case the one called `keep`. */
function nearestSprites(state: EditorState, at: Point, keep: unknown): Sprite[] {
  const near = grow(boxAt(at, [0, 0]), REACH);
  const kept = new Set(typeof keep === 'string' ? [keep] : []);
  const sprites = state.scene.layers
    .filter(({ space }) => space === 'world')
    .flatMap((layer) => [...withIds(layer.sprites, kept), ...spritesIn(state, layer, near, 'touching')]);
  const away = (sprite: Sprite): number => {
    const [width, height] = spriteSize(sprite, state.imageSizes.get(sprite.image));
    return sprite.id === keep ? -1 : distance(at, translate(sprite.position, [width / 2, height / 2]));
  };
  return [...new Set(sprites)]
    .map((sprite) => ({ sprite, away: away(sprite) }))
    .sort((a, b) => a.away - b.away)
    .slice(0, OFFERED)
    .map(({ sprite }) => sprite);
}

export function AttachmentField({ bind }: { bind: Pick<EntityBinder<Part>, 'items' | 'link'> }): ReactElement {
  const { editor } = useSession();
  const layers = useEditorState((state) => settledScene(state).layers);
  const sizes = useEditorState((state) => state.imageSizes);
  const [first] = bind.items;
  const current = common(bind.items, (part) => part.attachedTo);

  const [x, y] = (first && ('points' in first ? first.points[0] : first.position)) ?? [0, 0];
  const sprites = useMemo(() => {
    const state = editor.getState();
    return nearestSprites({ ...state, scene: { ...state.scene, layers }, imageSizes: sizes }, [x, y], current);
  }, [editor, layers, sizes, x, y, current]);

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
