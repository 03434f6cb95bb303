// What Tiled cannot show, besides what no still picture can.
import { type Rgb, toRgb } from '../../../scene/color';
import type { Layer, Scene, Sprite, Tileset } from '../../../scene/schema';
import type { ExportWarning } from '../exporter';
import { shownLights } from '../flat/losses';
import { hasArt, hasParallax, tilesetsOf } from '../layer-art';
import { warnAbout } from '../warnings';
import type { BaseMap } from './base';

const isColoured = (rgb: Rgb): boolean => Math.max(...rgb) - Math.min(...rgb) > 3 / 255;

export function colourLosses(scene: Scene): ExportWarning[] {
  const lost = 'loses its colour in the overlay.';
  return [
    { message: 'Colour is lost: a black overlay keeps only brightness. Multiply keeps both, and needs Tiled 1.12.' },
    ...shownLights(scene)
      .filter(({ peak }) => isColoured(peak))
      .map(({ light }) => warnAbout('Light', light, lost)),
    ...scene.zones
      .filter(({ enabled, color }) => enabled && isColoured(toRgb(color)))
      .map((zone) => warnAbout('Zone', zone, lost)),
    ...scene.hulls
      .filter(({ enabled, transmission }) => enabled && transmission && isColoured(toRgb(transmission)))
      .map((hull) => warnAbout('Hull', hull, `is glass, and ${lost}`)),
  ];
}

/** For the layers that the export writes itself. */
export function artLosses(layers: readonly Layer[], scene: Scene, map: BaseMap): ExportWarning[] {
  const shown = layers.filter(({ visible }) => visible);
  const { grid } = map.frame;
  const overlaps = ({ tileSize, images }: Tileset): boolean =>
    images.length > 0 || tileSize.some((side, axis) => side > grid.cellSize[axis]);
  return [
    ...shown
      .filter(({ space }) => space === 'screen')
      .map((layer) => warnAbout('Layer', layer, 'is in screen space, but scrolls with the map.')),
    ...shown
      .filter(({ blend }) => blend !== 'normal')
      .map((layer) => warnAbout('Layer', layer, `has the blend mode "${layer.blend}", which needs Tiled 1.12.`)),
    ...shown
      .flatMap(({ sprites }) => sprites.filter(({ repeat }) => repeat))
      .map((sprite) => warnAbout('Sprite', sprite, 'repeats, but is shown once.')),
    ...shown
      .filter((layer) => hasParallax(layer) && layer.parallaxOrigin.join() !== map.parallaxOrigin.join())
      .map((layer) => warnAbout('Layer', layer, "has a parallax origin of its own, but scrolls about the map's.")),
    ...shown
      .filter(({ tiles }) => tiles?.grid.type === 'orthogonal' && tiles.grid.order !== grid.order)
      .filter((layer) => tilesetsOf([layer], scene).some(overlaps))
      .map((layer) => warnAbout('Layer', layer, `has its tiles overlap in the map's order, "${grid.order}".`)),
    ...tilesetsOf(shown, scene)
      .filter(({ renderSize }) => renderSize !== 'tile')
      .map((tileset) => warnAbout('Tileset', tileset, 'is scaled to its cells, which needs Tiled 1.9.')),
  ];
}

const LAYER_LOOK = ['visible', 'opacity', 'tint', 'blend', 'space', 'parallax', 'parallaxOrigin'] as const;

/** Without its image, whose path an export changes. */
const spriteLook = ({ position, scale, rotation, flipX, flipY, tint, opacity, source, repeat }: Sprite): string =>
  [position, scale, rotation, flipX, flipY, tint, opacity, source, repeat].join();

function editLosses(layer: Layer, original: Layer): ExportWarning[] {
  const kept = 'was changed in Gloam, but is copied as the map has it.';
  const looks = new Set(original.sprites.map(spriteLook));
  const isChanged =
    layer.sprites.length !== original.sprites.length ||
    LAYER_LOOK.some((field) => String(layer[field]) !== String(original[field]));
  return [
    ...(isChanged ? [warnAbout('Layer', layer, kept)] : []),
    ...layer.sprites
      .filter((sprite) => !looks.has(spriteLook(sprite)))
      .map((sprite) => warnAbout('Sprite', sprite, kept)),
  ];
}

/** For the layers that are copied as the map has them. The light lies above `litLayers` of its top-level ones. */
export function copyLosses({ layers }: Scene, map: BaseMap, litLayers: number): ExportWarning[] {
  return layers.flatMap((layer) => {
    const source = map.layers.get(layer.id);
    if (!source || !hasArt(source.original)) return [];
    const isCovered = layer.plane === 'foreground' && layer.visible && source.index < litLayers;
    const covered = 'is unlit, but the light covers it: in the map it is below or grouped with a lit one.';
    return [...(isCovered ? [warnAbout('Layer', layer, covered)] : []), ...editLosses(layer, source.original)];
  });
}
