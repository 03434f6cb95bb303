// What Tiled cannot show, besides what no still picture can.
import { type Rgb, toRgb } from '../../../scene/color';
import type { Layer, Scene } from '../../../scene/schema';
import type { ExportWarning } from '../exporter';
import { shownLights } from '../flat/losses';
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
export function artLosses(layers: readonly Layer[], { tilesets }: Scene): ExportWarning[] {
  const shown = layers.filter(({ visible }) => visible);
  const used = new Set(shown.flatMap(({ tiles }) => tiles?.tilesets.map(({ tileset }) => tileset) ?? []));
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
    ...tilesets
      .filter(({ id, renderSize }) => used.has(id) && renderSize !== 'tile')
      .map((tileset) => warnAbout('Tileset', tileset, 'is scaled to its cells, which needs Tiled 1.9.')),
  ];
}

/** For the layers that are copied as the map has them. The light lies above `litLayers` of its top-level ones. */
export function copyLosses({ layers }: Scene, map: BaseMap, litLayers: number): ExportWarning[] {
  return layers.flatMap((layer) => {
    const source = map.layers.get(layer.id);
    if (!source || !(layer.tiles || layer.sprites.length > 0)) return [];
    if (layer.plane === 'foreground' && layer.visible && source.index < litLayers)
      return [
        warnAbout(
          'Layer',
          layer,
          'is unlit, but the light covers it: in the map it is below or grouped with a lit one.',
        ),
      ];
    const isChanged = (['visible', 'opacity', 'tint', 'parallax'] as const).some(
      (field) => String(layer[field]) !== String(source[field]),
    );
    return isChanged ? [warnAbout('Layer', layer, 'was changed in Gloam, but is copied as the map has it.')] : [];
  });
}
