// Godot lights each item and then blends it. The editor blends first, and the light strengths along with the colours.
import { pathsIn } from '../../../scene/images';
import type { Layer } from '../../../scene/schema';
import type { ExportInput, ExportWarning } from '../exporter';
import { hasArt, tilesetsOf } from '../layer-art';
import { warnAbout } from '../warnings';

async function isSheer({ scene, pixels }: ExportInput, layer: Layer): Promise<boolean> {
  const { opacity, sprites } = layer;
  if (opacity < 1 || sprites.some((sprite) => sprite.opacity < 1)) return true;
  for (const path of new Set([...pathsIn(sprites), ...pathsIn(tilesetsOf([layer], scene))])) {
    // Godot may read an image that Gloam's decoders cannot, so that must not stop the export.
    const { rgba } = await pixels(path).catch(() => ({ rgba: [] }));
    for (let at = 3; at < rgba.length; at += 4) if (rgba[at] > 0 && rgba[at] < 255) return true;
  }
  return false;
}

export async function sheerWarnings(input: ExportInput): Promise<ExportWarning[]> {
  const warnings: ExportWarning[] = [];
  // The background colour takes all of the light.
  const below = new Set([1]);
  for (const layer of input.scene.layers) {
    if (!layer.visible || layer.plane !== 'background' || !hasArt(layer)) continue;
    below.add(layer.lightStrength);
    if (below.size > 1 && (await isSheer(input, layer)))
      warnings.push(
        warnAbout(
          'Layer',
          layer,
          'is partly see-through, so over art of another light strength its brightness differs in Godot.',
        ),
      );
  }
  return warnings;
}
