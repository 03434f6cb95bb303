import { withTileHulls } from '../../../shared/formats/tile-hulls';
import type { Point } from '../../../shared/geometry/box';
import { imagePaths } from '../../../shared/scene/images';
import { play } from '../../play';
import { createLevel } from '../../runtime';
import { ImageCache } from '../../viewport/images';
import { world } from '../../world';
import { modelImages } from '../../world/assets';
import { libraryOf } from '../assets/library';
import { imageSourceOf } from '../files/images';
import type { Session } from '../session';

/** Plays the scene as it is now, saved or not, until the signal ends. The document is not changed. */
export async function startPlaying(element: HTMLElement, session: Session, signal: AbortSignal): Promise<void> {
  const { scene, camera, viewportSize, models, heightmap } = session.editor.getState();
  const images = await loadImages(session, [...imagePaths(scene), ...modelImages(models)], signal);
  if (signal.aborted) return;
  const level = createLevel(withTileHulls(scene), images, {
    world,
    assets: { models, heightmap: heightmap ?? undefined },
  });
  signal.addEventListener('abort', () => level.destroy());
  const start: Point = [camera.x + viewportSize[0] / camera.zoom / 2, camera.y + viewportSize[1] / camera.zoom / 2];
  await play(element, level, { start, signal });
}

/** The images that can be read, with their maps. They are the game's own, so a file that changes meanwhile closes none. */
export function loadImages(session: Session, paths: string[], signal: AbortSignal): Promise<ImageCache['bitmaps']> {
  const { loadImage } = imageSourceOf(session);
  return new Promise((resolve) => {
    const finish = (): void => {
      if (cache.loading.size === 0) resolve(cache.bitmaps);
    };
    const cache: ImageCache = new ImageCache({ loadImage }, finish);
    signal.addEventListener('abort', () => cache.destroy());
    cache.offer(libraryOf(session).getState().listed);
    cache.request(paths);
    finish();
  });
}
