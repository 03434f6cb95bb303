// A Tiled map with the light as image layers, and lights and hulls as objects.
import { rounded, translate } from '../../../geometry/polygon';
import type { Layer } from '../../../scene/schema';
import type { Exporter, ExportFile, ExportInput, TotalLight } from '../exporter';
import { flatLosses, overbrightTogether, withChosenLights } from '../flat/losses';
import { lightPicture, RGB_8, SHADE } from '../flat/picture';
import { hasArt } from '../layer-art';
import { objectLayer, ownArt, plainLayer } from './art';
import { type BaseMap, baseMap } from './base';
import { difference } from './frame';
import { artLosses, colourLosses, copyLosses } from './losses';
import type { Additions, MapLayer } from './model';
import { entityObjects } from './objects';

/** Pixels along each side of a piece of the light: a texture that any GPU loads. */
const PIECE = 4096;
/** In world units. */
const MAX_SIDE = 131_072;

/** Tiled cannot scale an image layer, so the light has one pixel a world unit. */
function lightLayers(
  { scene, settings }: ExportInput,
  total: TotalLight,
  { frame, next }: BaseMap,
): { layer: MapLayer; file: ExportFile }[] {
  const [width, height] = scene.size.map(Math.ceil);
  const { texelSize, pixelLock } = scene.lighting;
  const multiplies = settings.blend === 'multiply';
  const pieces = [];
  for (let y = 0; y < height; y += PIECE) {
    for (let x = 0; x < width; x += PIECE) {
      const area = { x, y, width: Math.min(PIECE, width - x), height: Math.min(PIECE, height - y) };
      const suffix = Math.max(width, height) > PIECE ? `-${x / PIECE}-${y / PIECE}` : '';
      const path = `${multiplies ? 'light' : 'shade'}${suffix}.png`;
      const sampling = { area, pixelsPerTexel: texelSize, sharp: Boolean(pixelLock) };
      const layer: MapLayer = {
        ...plainLayer(next, `Gloam light${suffix}`, rounded(difference(translate(scene.origin, [x, y]), frame.zero))),
        ...{ type: 'imagelayer', image: path, imagewidth: area.width, imageheight: area.height },
        ...(multiplies && { mode: 'multiply' }),
      };
      pieces.push({ layer, file: { path, content: lightPicture(total, sampling, multiplies ? RGB_8 : SHADE) } });
    }
  }
  return pieces;
}

export const tiled: Exporter = {
  prepare(scene, settings) {
    if (Math.max(...scene.size) > MAX_SIDE)
      throw new Error(`The scene is ${scene.size.join(' × ')}, over the limit of ${MAX_SIDE} a side for Tiled.`);
    return withChosenLights(scene, settings);
  },

  check(asked, settings) {
    const scene = withChosenLights(asked, settings);
    const ofBlend =
      settings.blend === 'multiply'
        ? [{ message: 'The light multiplies, which needs Tiled 1.12. Older versions hide the map behind it.' }]
        : colourLosses(scene);
    return [...ofBlend, ...flatLosses(scene)];
  },

  async write(input) {
    const { scene } = input;
    const map = await baseMap(input);
    const art = await ownArt(input, map);
    const total = await input.totalLight();
    const light = lightLayers(input, total, map);

    // Each added layer goes just above the highest of the map's own that the editor draws before it.
    const layers: Additions['layers'][number][] = [];
    let above = 0;
    const add = (added: readonly MapLayer[] = []): void => added.forEach((layer) => layers.push({ above, layer }));
    function addPlane(plane: Layer['plane']): void {
      for (const layer of scene.layers.filter((candidate) => candidate.plane === plane)) {
        add(art.layers.get(layer));
        const source = map.layers.get(layer.id);
        if (source && hasArt(source.original)) above = Math.max(above, source.index + 1);
      }
    }
    add(art.backdrop);
    addPlane('background');
    const litLayers = above;
    add(light.map(({ layer }) => layer));
    addPlane('foreground');
    above = Infinity;
    for (const [name, objects] of Object.entries(entityObjects(scene, map))) {
      // Hidden, or Tiled would draw their outlines over the picture.
      if (objects.length > 0) add([objectLayer({ ...plainLayer(map.next, name), visible: false }, objects)]);
    }

    const fields = {
      backgroundcolor: scene.backgroundColor,
      nextlayerid: map.next.layer,
      nextobjectid: map.next.object,
    };
    const text = map.textWith({ fields, tilesets: art.tilesets, layers });
    return {
      files: [...art.files, ...light.map(({ file }) => file), { path: map.path, content: text }],
      warnings: [
        ...(await overbrightTogether(scene, total)),
        ...art.warnings,
        ...artLosses([...art.layers.keys()], scene, map),
        ...copyLosses(scene, map, litLayers),
      ],
    };
  },
};
