import type { StoreApi } from 'zustand';
import type { Point } from '../../../shared/geometry/box';
import type { FloorAt } from '../../../shared/world/flock';
import { withTileHulls } from '../../../shared/formats/tile-hulls';
import { imagePaths } from '../../../shared/scene/images';
import { createLand } from '../../../shared/world/land';
import { hourAt } from '../../../shared/world/sun';
import { modelImages } from '../../world/assets';
import { createPerspective } from '../../world/perspective';
import { loadImages } from '../play/start';
import type { Session } from '../session';
import { listenToPilot } from './controls';
import { createObstacles } from './obstacles';
import { eyeOf, grounded, hindered, inMode, moved, rigAt, type Mode, type Rig } from './rig';

/** What the bar above the picture sets. It is read for each frame. */
export interface PreviewSettings {
  readonly mode: Mode;
  /** The hour that is shown, if the sun has one. Where the day passes, each frame moves it on. */
  readonly hour: number | undefined;
}

const FIELD_OF_VIEW = 55;
/** After a pause, as in a hidden tab, the eye moves no further than in this many seconds. */
const LONGEST_STEP = 0.25;
const DEGREES = 180 / Math.PI;

/** Shows the scene in 3D, from above the middle of the editor's view, until the signal ends. */
export async function startPreview(
  element: HTMLElement,
  session: Session,
  settings: StoreApi<PreviewSettings>,
  signal: AbortSignal,
): Promise<void> {
  const { scene: saved, camera, viewportSize, models, heightmap } = session.editor.getState();
  const { terrain, sun } = saved;
  if (!terrain) throw new Error('This scene has no terrain.');
  const images = await loadImages(session, [...imagePaths(saved), ...modelImages(models)], signal);
  if (signal.aborted) return;

  const canvas = document.createElement('canvas');
  const perspective = createPerspective(canvas);
  element.append(canvas);
  element.focus();
  const assets = { models, heightmap: heightmap ?? undefined };
  const land = createLand(terrain, assets.heightmap);
  const floorAt: FloorAt = (x, y) => Math.max(land.heightAt(x, y), terrain.waterLevel);
  const [width, height] = viewportSize.map((side) => side / camera.zoom / terrain.pixelsPerMetre);
  const middle: Point = [camera.x / terrain.pixelsPerMetre + width / 2, camera.y / terrain.pixelsPerMetre + height / 2];
  let rig = rigAt(middle, Math.max(30, 0.8 * width));
  let scene = withTileHulls(saved);
  const obstacles = createObstacles(scene, land);
  const steer = (change: (rig: Rig) => Rig): void => void (rig = hindered(rig, change(rig), obstacles));
  const way = listenToPilot(element, steer, signal);

  let first: number | undefined;
  let time = 0;
  let frame = requestAnimationFrame(function tick(now) {
    const before = time;
    time = (now - (first ??= now)) / 1000;
    const { mode, hour: last } = settings.getState();
    // The day passes here and not in the renderer, so that it goes on from wherever the slider is put.
    const hour = sun && hourAt({ ...sun, time: last }, time - before);
    if (hour !== last) settings.setState({ hour });
    if (sun) scene = { ...scene, sun: { ...sun, time: hour, dayLength: undefined } };
    const seconds = Math.min(LONGEST_STEP, time - before);
    steer((old) => moved(inMode(old, mode, floorAt), way(), seconds));
    rig = grounded(rig, floorAt);

    const [across, down] = [element.clientWidth, element.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    const { position, yaw, pitch } = eyeOf(rig, floorAt);
    const eye = { position, yaw: yaw * DEGREES, pitch: pitch * DEGREES, fieldOfView: FIELD_OF_VIEW };
    element.ariaBusy = String(!perspective.draw({ scene, images, assets, time, progressive: true, eye }));
    frame = requestAnimationFrame(tick);
  });

  signal.addEventListener('abort', () => {
    cancelAnimationFrame(frame);
    perspective.destroy();
    canvas.remove();
  });
}
