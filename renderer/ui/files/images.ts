import { updateSprite } from '../../../shared/scene/edits';
import { messageOf } from '../../../shared/scene/error';
import { imagePaths, mapImagePaths } from '../../../shared/scene/images';
import type { Sprite } from '../../../shared/scene/schema';
import type { EditorState } from '../../editor/state';
import type { ImageSource } from '../../viewport/images';
import { addToLibrary, fileNameOf, folderOf, libraryOf, listFolderImages } from '../assets/library';
import type { Session } from '../session';
import { count } from '../wording';
import { attempt, choosePath } from './prompts';

export function reloadImages({ store }: Session): void {
  store.setState(({ imageReloads }) => ({ imageErrors: new Map(), imageReloads: imageReloads + 1 }));
}

/** Reads these images again wherever they are shown, and lists the folder anew. */
export function imagesChanged(session: Session, paths: readonly string[]): void {
  libraryOf(session).setState((library) => {
    const revisions = new Map(library.revisions);
    for (const path of paths) revisions.set(path, (revisions.get(path) ?? 0) + 1);
    return { revisions };
  });
  void listFolderImages(session);
}

function recordImageError({ store }: Session, path: string, error: unknown): void {
  store.setState(({ imageErrors }) => ({ imageErrors: new Map(imageErrors).set(path, messageOf(error)) }));
}

function forgetImageError({ store }: Session, path: string): void {
  const imageErrors = new Map(store.getState().imageErrors);
  if (imageErrors.delete(path)) store.setState({ imageErrors });
}

const texturesOf = (models: EditorState['models']): string[] =>
  [...models.values()].flatMap(({ parts }) =>
    parts.flatMap(({ texture }) => (typeof texture === 'string' ? texture : [])),
  );

/** Where the viewport gets the open scene's images. */
export function imageSourceOf(session: Session): ImageSource {
  const { host, store, editor } = session;
  return {
    loadImage: (path) => host.readImage(store.getState().document.id, path),
    onImageError: (path, error) => recordImageError(session, path, error),
    onImageLoaded: (path) => forgetImageError(session, path),
    connect(cache) {
      cache.offer(libraryOf(session).getState().listed);
      cache.request(texturesOf(editor.getState().models));
      const stops = [
        editor.store.subscribe(({ models }, before) => {
          if (models !== before.models) cache.request(texturesOf(models));
        }),
        libraryOf(session).subscribe(({ revisions, listed }, before) => {
          if (listed !== before.listed) cache.offer(listed);
          cache.refresh([...revisions.keys()].filter((path) => revisions.get(path) !== before.revisions.get(path)));
        }),
        // The prefab tool needs the size of its picture before the first instance exists.
        editor.store.subscribe(({ scene, prefabId }, before) => {
          if (prefabId === before.prefabId) return;
          cache.request(scene.prefabs.filter(({ id }) => id === prefabId).map(({ sprite }) => sprite.image));
        }),
      ];
      return () => stops.forEach((stop) => stop());
    },
  };
}

export function chooseImage(session: Session, onChosen: (image: string) => unknown): Promise<void> {
  const { host, store } = session;
  return attempt(session, 'Could not use the image', async () => {
    const { document, imageFolder } = store.getState();
    const path = await choosePath(session, { purpose: 'image', folder: imageFolder ?? document.folder });
    if (path === undefined) return;
    const image = await host.addImage(document.id, path);
    store.setState({ imageFolder: folderOf(path) });
    addToLibrary(session, image);
    imagesChanged(session, [image]);
    await onChosen(image);
  });
}

export function armSpriteTool({ editor }: Session, spriteImage: string, source?: Sprite['source']): void {
  editor.set({ spriteImage, spriteSource: source ?? null });
  editor.setTool('sprite');
}

/** Asks for an image, then arms the sprite tool with it. */
export function startPlacingSprites(session: Session): Promise<void> {
  return chooseImage(session, (image) => armSpriteTool(session, image));
}

export function replaceSpriteImage(session: Session, id: string): Promise<void> {
  return chooseImage(session, (image) => session.editor.edit((scene) => updateSprite(scene, id, { image })));
}

/** Asks where a missing image went. Others missing from its folder follow, if the scene folder lists them beside it. */
export function relinkImage(session: Session, missing: string): Promise<void> {
  const { host, store, editor } = session;
  return chooseImage(session, async (found) => {
    const { document, imageErrors } = store.getState();
    const beside = new Set(await host.listImages(document.id));
    const moves = new Map([[missing, found]]);
    for (const path of imagePaths(editor.getState().scene)) {
      const moved = folderOf(found) + fileNameOf(path);
      const follows = path !== missing && imageErrors.has(path) && folderOf(path) === folderOf(missing);
      if (follows && beside.has(moved)) moves.set(path, moved);
    }
    const text = `Relinked ${count(moves.size, 'image')}`;
    if (editor.edit((scene) => mapImagePaths(scene, (path) => moves.get(path) ?? path), undefined, text))
      store.setState({ notice: { tone: 'success', text: `${text}.` } });
  });
}
