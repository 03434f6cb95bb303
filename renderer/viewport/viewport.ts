import { shallow } from 'zustand/vanilla/shallow';
import { withTileHulls } from '../../shared/formats/tile-hulls';
import { boxAt } from '../../shared/geometry/box';
import { imagePaths } from '../../shared/scene/images';
import type { Editor } from '../editor/editor';
import type { EditorState } from '../editor/state';
import { createRenderer } from '../runtime';
import { world } from '../world';
import { BackgroundBake, type BakeStatus } from './background-bake';
import { showsBaked } from './baked-view';
import { ImageCache, type ImageSource } from './images';
import { listenForInput } from './input';
import { drawOverlay } from './overlay';
import { stagedScene, stagingOf } from './staging';

/** A draft is refined only after this many milliseconds without a change, so that a pan or drag keeps its pace. */
const REST_MS = 250;

export interface Viewport {
  /** Fetches every image again. Call it when paths change their meaning, as on opening another file. */
  readonly reloadImages: () => void;
  readonly destroy: () => void;
}

function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
  return canvas;
}

/** Fills a positioned element with the editor's live picture, its overlay and its pointer input. */
export function mountViewport(element: HTMLElement, editor: Editor, source: ImageSource): Viewport {
  const picture = createCanvas();
  const overlay = createCanvas();
  const context = overlay.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  const images = new ImageCache(source, (imageSizes) => editor.set({ imageSizes }));
  const baking = new BackgroundBake(schedule);
  const mounted = new AbortController();
  /** The inputs of what each canvas shows. A canvas is drawn again only when they differ. */
  let shown: { picture?: object; overlay?: object; staging?: object; art?: object } = {};
  let frame = 0;
  /** False while the renderer is still adding detail to a crowded view. */
  let finished = true;
  let changedAt = 0;
  let staged = editor.getState().scene;

  const renderer = createRenderer(picture, {
    world,
    onRestored() {
      shown = {};
      schedule();
    },
  });

  /** Solo and the test lamp are for trying things out, so they always show live light. */
  function followBake(state: EditorState): BakeStatus {
    const { scene, camera, viewportSize, view, solo, testLamp } = state;
    if (!showsBaked(state) || view === 'unlit' || solo || testLamp) {
      baking.cancel();
      return { baked: undefined, bake: 'current' };
    }
    const box = boxAt([camera.x, camera.y], [viewportSize[0] / camera.zoom, viewportSize[1] / camera.zoom]);
    return baking.follow(withTileHulls(scene), box, camera.zoom, images.bitmaps);
  }

  function draw(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    const state = editor.getState();
    const { scene, camera, view, viewportSize, spriteImage, time, models, heightmap } = state;
    const [width, height] = viewportSize.map((side) => Math.round(side * devicePixelRatio));
    if (!width || !height) return;
    const art = [scene.layers, scene.tilesets, scene.lights, scene.presets, scene.terrain?.materials];
    if (!shallow(art, shown.art)) images.request(imagePaths(scene));
    if (spriteImage !== null) images.request([spriteImage]);
    for (const canvas of [picture, overlay]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }

    const ratio = devicePixelRatio;
    const common = { scene, camera, width, height, ratio, images: images.bitmaps };
    const staging = stagingOf(state);
    const { baked, bake } = followBake(state);
    if (bake !== state.bake) editor.set({ bake });
    const before = shown;
    shown = {
      picture: { ...common, ...staging, view, time, baked, models, heightmap },
      // The select tool shows what is hovered, and nothing at the pointer itself.
      overlay: { ...common, ...state, time: 0, bake, pointer: state.tool === 'select' ? null : state.pointer },
      staging,
      art,
    };
    const changed = !shallow(before.picture, shown.picture);
    // Kept otherwise: a lamp made anew would count as an edit, and the shadows would never be finished.
    if (!shallow(before.staging, staging)) {
      const { hulls } = withTileHulls(scene);
      staged = stagedScene(staging);
      // From the document, so that a tile under the cursor casts no shadow.
      if (hulls !== scene.hulls) staged = { ...staged, hulls };
    }
    if (changed || (!finished && performance.now() - changedAt > REST_MS)) {
      const scaled = { ...camera, zoom: camera.zoom * ratio };
      finished = renderer.draw({
        scene: staged,
        camera: scaled,
        images: images.bitmaps,
        loading: images.loading,
        baked,
        assets: { models, heightmap: heightmap ?? undefined },
        view,
        time,
        dimOutside: true,
        screenScale: ratio,
        progressive: true,
      });
    }
    // After the drawing, or a slow frame would count as its own rest.
    if (changed) changedAt = performance.now();
    if (!finished) schedule();
    if (context && !shallow(before.overlay, shown.overlay)) drawOverlay(context, state, ratio);
  }

  function schedule(): void {
    frame ||= requestAnimationFrame(draw);
  }

  /** Moving the window to a screen of another density changes the ratio but not the element's size. */
  function watchPixelRatio(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', watchPixelRatio, { once: true, signal: mounted.signal });
    schedule();
  }

  const resizing = new ResizeObserver(() => {
    const { width, height } = element.getBoundingClientRect();
    editor.resize([width, height]);
    // At once, or the old picture would show stretched for a frame.
    draw();
  });

  element.append(picture, overlay);
  element.tabIndex = 0;
  element.style.touchAction = 'none';
  resizing.observe(element);
  listenForInput(element, editor, mounted.signal);
  watchPixelRatio();
  const unsubscribe = editor.store.subscribe(schedule);

  return {
    reloadImages() {
      shown = {};
      images.clear();
    },
    destroy() {
      unsubscribe();
      mounted.abort();
      resizing.disconnect();
      cancelAnimationFrame(frame);
      baking.destroy();
      renderer.destroy();
      images.destroy();
      picture.remove();
      overlay.remove();
    },
  };
}
