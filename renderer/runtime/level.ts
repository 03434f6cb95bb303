import { boxAt } from '../../shared/geometry/box';
import { visibleBox } from '../../shared/scene/layer-view';
import type { Scene } from '../../shared/scene/schema';
import { decodeImage } from '../engine/decode';
import type { Frame, Renderer } from '../engine/renderer';
import type { WorldPlugin } from '../engine/world';
import * as changes from './changes';
import type { GroupFields, HullFields, LightFields, SpriteFields } from './changes';
import { fetchImage } from './files';
import { createSpriteMixer, type GameSprite } from './game-sprites';
import { createLightMeter, type LightReading } from './light-meter';
import type { PageMemory, PageStore } from './page-store';

/** What a game says about one frame. */
export interface Shot extends Pick<Frame, 'camera' | 'time' | 'parallax' | 'screenScale' | 'backdrop' | 'reveal'> {
  /** `lit` by default. */
  readonly view?: Frame['view'];
  /** Drawn in this frame only, the last on top. */
  readonly sprites?: readonly GameSprite[];
}

/** A rectangle in world units. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a level with terrain, props or a live sun needs besides its scene and images. */
export interface LevelWorld extends Pick<Frame, 'assets'> {
  readonly world?: WorldPlugin | undefined;
}

/** A level in play. It holds no GPU resource, so one renderer can draw one level after another. */
export interface Level {
  /** The level as it is now, with every default filled in. Each change makes a new one. */
  readonly scene: Scene;
  readonly images: ReadonlyMap<string, ImageBitmap>;
  readonly memory: PageMemory;
  /** The `world` that it was loaded with, which its renderer needs too. */
  readonly world: WorldPlugin | undefined;
  /** Fills the renderer's canvas, and loads the pages near the view. False while one in view is missing. */
  draw(renderer: Renderer, shot: Shot): boolean;
  /** Loads the lightmap pages of an area, as before a first frame or a teleport. */
  loadArea(area: Area): Promise<void>;
  /** Names an image for sprites and cookies. A string is a URL, relative to the page. */
  addImage(name: string, source: string | URL | ImageBitmapSource): Promise<void>;
  /** Adds a live light, or changes these fields of one. */
  setLight(id: string, fields: LightFields): void;
  removeLight(id: string): void;
  /** Adds a hull, or changes these fields of one. Only live lights follow. */
  setHull(id: string, fields: HullFields): void;
  removeHull(id: string): void;
  setDoor(id: string, state: 'open' | 'closed'): void;
  /** Switches, dims or tints a group, baked and live alike. */
  setGroup(name: string, fields: GroupFields): void;
  /** Changes one of the level's own sprites. Its lights and hulls stay where they are. */
  setSprite(id: string, fields: SpriteFields): void;
  /** The light at any point, in view or not. `time` defaults to that of the last frame. */
  lightAt(x: number, y: number, time?: number): LightReading;
  /** Frees the pages, and the images that the level decoded. */
  destroy(): void;
}

/** A level from a scene in memory, with every light drawn live. The images stay the caller's to close. */
export function createLevel(scene: Scene, images: Frame['images'], outdoors: LevelWorld = {}): Level {
  // No page holds a light, so none is out of a game's reach. One that is told to be baked still holds still.
  const lights = scene.lights.map((light) =>
    light.mode === 'baked' ? { ...light, mode: 'live' as const, animation: undefined } : light,
  );
  return openLevel({ ...scene, lights }, images, undefined, outdoors);
}

/** With a store, the level owns `art`. */
export function openLevel(
  start: Scene,
  art: Frame['images'],
  store: PageStore | undefined,
  { world, assets }: LevelWorld,
): Level {
  const owned = new Set(store && art.values());
  const mixSprites = createSpriteMixer();
  const meter = createLightMeter(store, world?.createMeter());
  let scene = start;
  let images = art;
  let lastTime = 0;
  let isDestroyed = false;

  function refuseDestroyed(): void {
    if (isDestroyed) throw new Error('The level has been destroyed.');
  }

  return {
    world,
    get scene() {
      return scene;
    },
    get images() {
      return images;
    },
    get memory() {
      return store?.memory ?? { pages: 0, bytes: 0 };
    },
    draw(renderer, { sprites = [], view = 'lit', ...shot }) {
      refuseDestroyed();
      const { width, height } = renderer.canvas;
      const isComplete = store?.follow(visibleBox(shot.camera, [width, height])) ?? true;
      const layers = mixSprites(scene.layers, sprites);
      lastTime = shot.time ?? 0;
      const frame = { ...shot, view, scene: { ...scene, layers }, images, assets, baked: store?.baked };
      return renderer.draw({ ...frame, streaming: true }) && isComplete;
    },
    async loadArea({ x, y, width, height }) {
      refuseDestroyed();
      await store?.load(boxAt([x, y], [width, height]));
    },
    async addImage(name, source) {
      const isUrl = typeof source === 'string' || source instanceof URL;
      const image = await (isUrl ? fetchImage(source, {}) : decodeImage(source));
      if (isDestroyed) return image.close();
      const replaced = images.get(name);
      if (replaced && owned.delete(replaced)) replaced.close();
      owned.add(image);
      images = new Map(images).set(name, image);
    },
    setLight: (id, fields) => void (scene = changes.setLight(scene, id, fields)),
    removeLight: (id) => void (scene = changes.removeLight(scene, id)),
    setHull: (id, fields) => void (scene = changes.setHull(scene, id, fields)),
    removeHull: (id) => void (scene = changes.removeHull(scene, id)),
    setDoor: (id, state) => void (scene = changes.setDoor(scene, id, state)),
    setGroup: (name, fields) => void (scene = changes.setGroup(scene, name, fields)),
    setSprite: (id, fields) => void (scene = changes.setSprite(scene, id, fields)),
    lightAt(x, y, time = lastTime) {
      refuseDestroyed();
      return meter({ scene, images, assets, time }, x, y);
    },
    destroy() {
      isDestroyed = true;
      store?.clear();
      for (const image of owned) image.close();
    },
  };
}
