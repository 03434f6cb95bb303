// What Godot cannot show, and the limits of Godot 4's renderer.
import { boxAt, type Box } from '../../../geometry/box';
import { type BoxIndex, indexBoxes } from '../../../geometry/box-index';
import { lowerLight } from '../../../lighting/emitter';
import { groupState } from '../../../lighting/groups';
import { splitByMode } from '../../../lighting/modes';
import { lowerHull } from '../../../lighting/primitives';
import type { Hull, Scene } from '../../../scene/schema';
import type { ExportInput, ExportWarning } from '../exporter';
import { warnAbout } from '../warnings';

export const LIGHTS_PER_ITEM = 15;
const LIGHTS_PER_VIEW = 256;
/** Godot 4 packs every light's texture into one, which its packer fills to about half. */
const ATLAS_TEXELS = 16384 ** 2 / 2;
/** From here on, 32-bit floats are coarser than an eighth of a pixel. */
const EXACT_COORDINATE = 2 ** 21;

const placeOf = ({ minX, minY, maxX, maxY }: Box): string =>
  `(${Math.round((minX + maxX) / 2)}, ${Math.round((minY + maxY) / 2)})`;

export const crowdedAt = (box: Box): string =>
  `meets more than ${LIGHTS_PER_ITEM} live lights and baked pages around ${placeOf(box)}. ` +
  'Godot 4 drops the rest: bake some lights, or use fewer groups.';

function liveWarnings(scene: Scene): ExportWarning[] {
  const lights = splitByMode(scene).live.filter(({ enabled }) => enabled);
  if (lights.length === 0) return [];
  const unusual = indexBoxes(
    scene.hulls
      .filter(({ transmission, inside }) => transmission !== undefined || inside === 'fade')
      .flatMap((hull) => lowerHull({ ...hull, door: undefined }))
      .filter(({ hull }) => hull.transmission !== undefined || (hull.depth > 0 && hull.depth < Infinity)),
  );
  const glass = new Set<Hull>();
  const warnings: ExportWarning[] = [];
  for (const light of lights) {
    const warn = (rest: string): number => warnings.push(warnAbout('Light', light, rest));
    if (light.castsShadows && (light.sourceRadius || light.length))
      warn('is live and soft, but Godot casts hard shadows from its centre.');
    if (light.negative) warn('is live and negative: in Godot it also takes from other groups and the ambient light.');
    if (light.power > scene.lighting.maxLuminosity) warn('is live and passes maxLuminosity, which Godot ignores.');
    const met = lowerLight(light).flatMap((emitter) =>
      emitter.castsShadows ? unusual.search(emitter).filter(({ hull }) => hull.mask & emitter.mask) : [],
    );
    for (const { hull } of met) if (hull.transmission) glass.add(hull.source);
    if (met.some(({ hull }) => !hull.transmission))
      warn('is live, so in Godot it stops at walls instead of fading into them.');
  }
  for (const hull of glass) warnings.push(warnAbout('Hull', hull, 'is glass: live light passes it untinted in Godot.'));
  return warnings;
}

function artWarnings(scene: Scene): ExportWarning[] {
  const flat = 'has a normal map, which only live lights show in Godot: baked light falls on it flat.';
  const hasBaked =
    scene.sun !== undefined || splitByMode(scene).baked.some(({ enabled, negative }) => enabled && !negative);
  const losesRelief = ({ normalMap }: { normalMap?: string | undefined }): boolean =>
    hasBaked && normalMap !== undefined;
  const sprites = scene.layers.filter(({ plane }) => plane === 'background').flatMap((layer) => layer.sprites);
  return [
    ...sprites.filter(losesRelief).map((sprite) => warnAbout('Sprite', sprite, flat)),
    ...scene.tilesets
      .filter((tileset) => [tileset, ...tileset.images].some(losesRelief))
      .map((tileset) => warnAbout('Tileset', tileset, flat)),
    ...sprites
      .filter(({ lightAtFoot }) => lightAtFoot)
      .map((sprite) => warnAbout('Sprite', sprite, 'is lit at its foot, but takes the light where it is in Godot.')),
  ];
}

export function sceneWarnings(scene: Scene): ExportWarning[] {
  const { bands, dither, pixelLock, blur, texelSize } = scene.lighting;
  const { minX, minY, maxX, maxY } = boxAt(scene.origin, scene.size);
  const messages = [
    blur >= texelSize &&
      splitByMode(scene).live.some(({ enabled, castsShadows }) => enabled && castsShadows) &&
      "The scene's blur softens baked shadows only: in Godot, those of live lights are sharp.",
    bands > 0 && 'The scene has bands of light, which are smooth in Godot.',
    dither && 'The scene has dither, which Godot leaves out.',
    pixelLock && "The scene locks light to the art's pixels, but Godot filters it.",
    Math.max(-minX, -minY, maxX, maxY) > EXACT_COORDINATE &&
      `The scene reaches past ${EXACT_COORDINATE} units, where Godot's 32-bit positions shift art and light.`,
  ];
  const whole = messages.filter((message) => message !== false).map((message) => ({ message }));
  return [...whole, ...liveWarnings(scene), ...artWarnings(scene)];
}

export function groupWarnings({ scene, pages }: ExportInput): ExportWarning[] {
  const passing = pages.filter(
    ({ group, range }) =>
      group !== undefined &&
      group !== 'ambient' &&
      range * groupState(scene.groups, group).power > scene.lighting.maxLuminosity,
  );
  return [...new Set(passing.map(({ group }) => group))].map((group) => ({
    message: `Group ${JSON.stringify(group)} passes maxLuminosity, which Godot ignores.`,
  }));
}

/** Godot 4's limits on all lights together. `texels` is the area of their textures. */
export function capacityWarnings({ gameCamera }: Scene, lamps: BoxIndex<Box>, texels: number): ExportWarning[] {
  const warnings: ExportWarning[] = [];
  const crowd = lamps.items.find(({ minX, minY, maxX, maxY }) => {
    const view = boxAt([(minX + maxX - gameCamera[0]) / 2, (minY + maxY - gameCamera[1]) / 2], gameCamera);
    return lamps.search(view).length > LIGHTS_PER_VIEW;
  });
  if (crowd)
    warnings.push({
      message: `The view around ${placeOf(crowd)} holds more than the ${LIGHTS_PER_VIEW} lights that Godot 4 draws.`,
    });
  if (texels > ATLAS_TEXELS)
    warnings.push({ message: "The scene's light may not fit Godot 4's one light atlas: raise lighting.texelSize." });
  return warnings;
}
