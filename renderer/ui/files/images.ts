import { updateSprite } from '../../../shared/scene/edits';
import { messageOf, type Session } from '../session';
import { attempt, choosePath } from './prompts';

export function reloadImages({ store }: Session): void {
  store.setState(({ imageReloads }) => ({ imageErrors: new Map(), imageReloads: imageReloads + 1 }));
}

export function recordImageError({ store }: Session, path: string, error: unknown): void {
  store.setState(({ imageErrors }) => ({ imageErrors: new Map(imageErrors).set(path, messageOf(error)) }));
}

function chooseImage(session: Session, onChosen: (image: string) => void): Promise<void> {
  const { host, store } = session;
  return attempt(session, 'Could not use the image', async () => {
    const { document, imageFolder } = store.getState();
    const path = await choosePath(session, { purpose: 'image', folder: imageFolder ?? document.folder });
    if (path === undefined) return;
    const image = await host.addImage(document.id, path);
    store.setState({ imageFolder: path.replace(/[^/\\]*$/, '') });
    if (store.getState().imageErrors.has(image)) reloadImages(session);
    onChosen(image);
  });
}

/** Asks for an image, then arms the sprite tool with it. */
export function startPlacingSprites(session: Session): Promise<void> {
  return chooseImage(session, (spriteImage) => {
    session.editor.set({ spriteImage });
    session.editor.setTool('sprite');
  });
}

export function replaceSpriteImage(session: Session, id: string): Promise<void> {
  return chooseImage(session, (image) => session.editor.edit((scene) => updateSprite(scene, id, { image })));
}
