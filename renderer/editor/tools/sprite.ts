import type { Point } from '../../../shared/geometry/box';
import { colorKeys } from '../../../shared/scene/color-keys';
import { createSprite, newId } from '../../../shared/scene/create';
import { addSprites, EditError } from '../../../shared/scene/edits';
import type { Layer, Scene, Sprite } from '../../../shared/scene/schema';
import { spriteOutline, toLayer } from '../shapes';
import type { EditorState } from '../state';
import type { Edit, EditorStore } from '../store';
import { cornerUnder, onceSized, showGhost, sizeOf, targetLayer, withLayerShown } from './stamp';
import { IDLE, machine, type Tool } from './tool';

type Placing = { name: 'placing'; sprite: Sprite; layer: Layer };
/** `span` is how many tiles the pointer was from the first, across and down, when they were last shown. */
type Filling = { name: 'filling'; sprite: Sprite; layer: Layer; span: Point | null };

/** Keeps a step of the drag quick. */
const MAX_FILL = 2500;

/** A new sprite takes the colour key that its image has elsewhere in the scene. */
function artOf(scene: Scene, image: string): Pick<Sprite, 'image' | 'colorKey'> {
  const colorKey = colorKeys(scene).get(image);
  return colorKey ? { image, colorKey } : { image };
}

function chosenSprite({ scene, spriteImage: image, spriteSource }: EditorState): Sprite | undefined {
  if (image === null) return undefined;
  // Linear filtering would pull in the edges of the neighbouring cells.
  return createSprite({ ...artOf(scene, image), ...(spriteSource && { source: spriteSource, filter: 'nearest' }) });
}

function fill(editor: EditorStore, filling: Filling, point: Point): Filling {
  const { sprite, layer } = filling;
  const [width, height] = sizeOf(editor.getState(), sprite);
  const [left, top] = sprite.position;
  const [x, y] = toLayer(editor.getState(), layer, point);
  const span: Point = [Math.floor((x - left) / width), Math.floor((y - top) / height)];
  if (span.join() === filling.span?.join()) return filling;
  const [columns, rows] = [Math.abs(span[0]) + 1, Math.abs(span[1]) + 1];
  const ids = columns * rows > MAX_FILL ? [] : Array.from({ length: columns * rows }, newId);
  editor.preview((scene) => {
    if (ids.length === 0) throw new EditError(`One drag fills at most ${MAX_FILL} tiles.`);
    const tiles = ids.map((id, index): Sprite => {
      const column = Math.min(0, span[0]) + (index % columns);
      const row = Math.min(0, span[1]) + Math.floor(index / columns);
      return { ...sprite, id, position: [left + column * width, top + row * height] };
    });
    return addSprites(withLayerShown(scene, layer), layer.id, tiles);
  }, ids);
  return { ...filling, span };
}

export const spriteTool: Tool = {
  id: 'sprite',
  label: 'Sprite',
  key: 'S',
  hint: 'Click to place the chosen image on the active layer. Shift-drag fills a rectangle with it.',
  start: onceSized(
    chosenSprite,
    machine<Placing | Filling>((state, event, editor) => {
      const now = editor.getState();
      const chosen = state.name === 'idle' ? chosenSprite(now) : state.sprite;
      if (!('point' in event) || !chosen) return state;
      let next: Placing | Filling;
      if (state.name === 'filling') next = fill(editor, state, event.point);
      else {
        const layer = state.name === 'placing' ? state.layer : targetLayer(now);
        const sprite = { ...chosen, position: cornerUnder(editor, layer, sizeOf(now, chosen), event) };
        const place: Edit = (scene) => addSprites(withLayerShown(scene, layer), layer.id, [sprite]);
        if (state.name === 'idle' && event.type !== 'down') {
          showGhost(editor, [spriteOutline(now, sprite, layer)], place);
          return state;
        }
        editor.set({ sketch: null });
        editor.preview(place, [sprite.id]);
        const fills = state.name === 'idle' && event.shift;
        next = fills ? { name: 'filling', sprite, layer, span: null } : { name: 'placing', sprite, layer };
      }
      if (event.type !== 'up') return next;
      editor.commit();
      return IDLE;
    }),
  ),
};

/** Places images side by side as one step, with the first centred on `point`. */
export function placeImages(
  editor: EditorStore,
  images: readonly { readonly image: string; readonly size: Point }[],
  point: Point,
): void {
  const layer = targetLayer(editor.getState());
  const [left, top] = cornerUnder(editor, layer, images[0]?.size ?? [0, 0], { point });
  let x = left;
  const sprites = images.map(({ image, size }) => {
    const sprite = createSprite({ ...artOf(editor.getState().scene, image), position: [x, top] });
    x += size[0];
    return sprite;
  });
  const ids = sprites.map(({ id }) => id);
  editor.edit((scene) => addSprites(withLayerShown(scene, layer), layer.id, sprites), ids);
}
