import { findEntities } from '../../shared/scene/entities';
import { messageOf } from '../../shared/scene/error';
import type { Sprite } from '../../shared/scene/schema';
import type { Command } from '../editor/commands';
import { attachTracedHulls, type Silhouette } from '../editor/trace';
import { decodeKeyed } from './assets/decode-keyed';
import { warn, type Session } from './session';

/** Larger art is traced at this size: a shadow needs no more, and the page stays responsive. */
const MASK_SIDE = 512;
const MAX_SPRITES = 200;

function silhouetteOf(image: ImageBitmap, source: Sprite['source']): Silhouette {
  const [left, top, fullWidth, fullHeight] = source ?? [0, 0, image.width, image.height];
  const shrink = Math.min(1, MASK_SIDE / Math.max(fullWidth, fullHeight));
  const [width, height] = [Math.ceil(fullWidth * shrink), Math.ceil(fullHeight * shrink)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas to read the image with');
  context.drawImage(image, left, top, fullWidth, fullHeight, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const alpha = new Uint8Array(width * height).map((_, index) => data[4 * index + 3] ?? 0);
  return { mask: { width, height, alpha }, imageSize: [image.width, image.height] };
}

/** Reads the pixels of each selected sprite, and attaches a hull around the opaque ones. */
async function traceSelectedSprites(session: Session): Promise<void> {
  const { editor, host, store } = session;
  const { scene, selection } = editor.getState();
  const sprites = findEntities(scene, selection).flatMap((entity) => (entity.kind === 'sprite' ? entity.value : []));
  if (sprites.length > MAX_SPRITES) {
    return warn(
      session,
      `Up to ${MAX_SPRITES} sprites can be traced at once. For more, trace one and make it a prefab.`,
    );
  }
  const documentId = store.getState().document.id;
  const silhouettes = new Map<string, Silhouette>();
  for (const { id, image, source, colorKey } of sprites) {
    try {
      const bitmap = await decodeKeyed(await host.readImage(documentId, image), colorKey);
      silhouettes.set(id, silhouetteOf(bitmap, source));
      bitmap.close();
    } catch (error) {
      return warn(session, `Could not trace ${image}: ${messageOf(error)}`);
    }
  }
  if (store.getState().document.id === documentId) attachTracedHulls(editor, silhouettes);
}

export function traceCommand(session: Session): Command {
  return {
    id: 'hull.trace',
    label: 'Trace hull from sprite',
    keys: ['Shift+T'],
    enabled(editor) {
      const { scene, selection } = editor.getState();
      if (editor.isBusy() || selection.size === 0) return false;
      return scene.layers.some(({ sprites }) => sprites.some(({ id }) => selection.has(id)));
    },
    run: () => void traceSelectedSprites(session),
  };
}
