import type { Point } from '../../../shared/geometry/box';
import { messageOf } from '../../../shared/scene/error';
import { pairedPaths } from '../../../shared/scene/pairing';
import { toWorld } from '../../editor/camera';
import { placeImages } from '../../editor/tools/sprite';
import { decodeImage } from '../../engine/decode';
import { armSpriteTool, imagesChanged } from '../files/images';
import { openDropped } from '../files/maps';
import { attempt } from '../files/prompts';
import type { Session } from '../session';
import { dropWorldFiles, hasWorldFiles } from '../world/import';
import { addToLibrary, EMPTY_LIBRARY, libraryOf, listFolderImages } from './library';

async function importFile(session: Session, file: File): Promise<{ image: string; size: Point }> {
  const bitmap = await decodeImage(file).catch((cause: unknown) => {
    throw new Error('It is damaged, or is not a PNG, JPEG or WebP image.', { cause });
  });
  const size: Point = [bitmap.width, bitmap.height];
  bitmap.close();
  const image = await session.host.importImage(session.store.getState().document.id, file);
  addToLibrary(session, image);
  return { image, size };
}

/** Imports the files, then places them at `point` or, without one, arms the tool. A bad file stops no other. */
function dropFiles(session: Session, files: readonly File[], point: Point | undefined): Promise<void> {
  return attempt(session, 'Could not add every image', async () => {
    const imported: { image: string; size: Point }[] = [];
    const failures: string[] = [];
    for (const file of files) {
      try {
        imported.push(await importFile(session, file));
      } catch (error) {
        failures.push(`“${file.name}”: ${messageOf(error)}`);
      }
    }
    const paths = imported.map(({ image }) => image);
    imagesChanged(session, paths);
    // A map that came with its art is no sprite of its own.
    const maps = new Set(pairedPaths(paths));
    const art = imported.filter(({ image }) => !maps.has(image));
    if (art[0] && point) placeImages(session.editor, art, point);
    else if (art[0]) armSpriteTool(session, art[0].image);
    if (failures.length > 0) throw new Error(failures.join('\n'));
  });
}

function worldPointOf({ editor }: Session, { target, clientX, clientY }: DragEvent): Point | undefined {
  const box = target instanceof Element ? target.closest('.viewport')?.getBoundingClientRect() : undefined;
  return box && toWorld(editor.getState().camera, { x: clientX - box.x, y: clientY - box.y });
}

/** Takes files dropped anywhere in the window, and keeps the library in step with the open document. */
export function connectAssets(session: Session): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const highlight = (on: boolean): boolean => document.body.classList.toggle('dropping-files', on);
  window.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  window.addEventListener('dragleave', (event) => highlight(event.relatedTarget !== null && hasFiles(event)));
  window.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    // Left alone, the browser would replace the editor with the file.
    event.preventDefault();
    highlight(false);
    if (session.store.getState().dialog) return;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (openDropped(session, files)) return;
    void (hasWorldFiles(files) ? dropWorldFiles : dropFiles)(session, files, worldPointOf(session, event));
  });

  session.store.subscribe(({ document, imageReloads }, before) => {
    if (document.id !== before.document.id) libraryOf(session).setState(EMPTY_LIBRARY);
    if (document !== before.document || imageReloads !== before.imageReloads) void listFolderImages(session);
  });
  // The maps of a linked map's art may lie outside the scene's folder.
  session.editor.store.subscribe(({ source }, before) => {
    if (source && source !== before.source) void listFolderImages(session);
  });
  // Only the nearest folders of a large tree are watched.
  window.addEventListener('focus', () => void listFolderImages(session));
  void listFolderImages(session);
}
