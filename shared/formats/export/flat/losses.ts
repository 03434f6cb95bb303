// What is lost when all of a scene's light is one still picture that can only darken.
import type { Point } from '../../../geometry/box';
import { distance } from '../../../geometry/polygon';
import { isAnimated } from '../../../lighting/animation';
import { groupFactor } from '../../../lighting/groups';
import { splitByMode } from '../../../lighting/modes';
import { type Rgb, toRgb } from '../../../scene/color';
import type { ExportSettings, Light, Scene } from '../../../scene/schema';
import type { ExportWarning, TotalLight } from '../exporter';
import { warnAbout } from '../warnings';
import { worldLosses } from '../world-losses';

/** Up to 3/255 over, which nobody sees. */
const WHITE = 258 / 255;

export function withChosenLights(scene: Scene, { bakeLive }: ExportSettings): Scene {
  const live = new Set(bakeLive ? splitByMode(scene).live : []);
  if (live.size === 0) return scene;
  return { ...scene, lights: scene.lights.map((light) => (live.has(light) ? { ...light, mode: 'baked' } : light)) };
}

/** The lights in the picture, each with what it adds, or takes, at its centre. */
export function shownLights(scene: Scene): { light: Light; peak: Rgb }[] {
  return splitByMode(scene).baked.flatMap((light) => {
    const [color, factor] = [toRgb(light.color), groupFactor(scene.groups, light.group)];
    const channel = (c: number): number => color[c] * factor[c] * light.power;
    const peak: Rgb = [channel(0), channel(1), channel(2)];
    return light.enabled && Math.max(...peak) > 0 ? [{ light, peak }] : [];
  });
}

function overbrightAlone(scene: Scene): Light[] {
  const { ambient, maxLuminosity } = scene.lighting;
  const floor = toRgb(ambient);
  return shownLights(scene)
    .filter(({ light, peak }) => !light.negative && peak.some((v, c) => floor[c] + Math.min(v, maxLuminosity) > WHITE))
    .map(({ light }) => light);
}

export function flatLosses(scene: Scene): ExportWarning[] {
  const { baked, live } = splitByMode(scene);
  const shown = scene.layers.filter(({ visible, plane }) => visible && plane === 'background');
  const surface = (art: { normalMap?: string | undefined; emissiveMap?: string | undefined }): string | undefined =>
    art.emissiveMap ? 'an emissive map' : art.normalMap && 'a normal map';
  return [
    ...worldLosses(scene),
    ...live
      .filter(({ enabled }) => enabled)
      .map((light) => warnAbout('Light', light, 'is live, so it is not in the picture unless live lights are baked.')),
    ...baked
      .filter((light) => light.enabled && isAnimated(light))
      .map((light) => warnAbout('Light', light, 'is animated, but holds still in the picture.')),
    ...overbrightAlone(scene).map((light) =>
      warnAbout('Light', light, 'is overbright, but the picture cannot make art brighter than it is.'),
    ),
    ...scene.hulls
      .filter(({ door, enabled }) => door && enabled)
      .map((hull) => warnAbout('Hull', hull, `is a door, and stays ${hull.door} in the picture.`)),
    ...shown
      .filter(({ lightStrength }) => lightStrength < 1)
      .map((layer) => warnAbout('Layer', layer, 'takes only part of the light, but the picture darkens it in full.')),
    ...shown
      .flatMap(({ sprites }) => sprites)
      .flatMap((sprite) => {
        const lost = surface(sprite) ?? (sprite.lightAtFoot && 'its light taken at its foot');
        return lost ? [warnAbout('Sprite', sprite, `has ${lost}, which the picture cannot show.`)] : [];
      }),
    ...scene.tilesets.flatMap((tileset) => {
      const lost = [tileset, ...tileset.images].map(surface).find(Boolean);
      return lost ? [warnAbout('Tileset', tileset, `has ${lost}, which the picture cannot show.`)] : [];
    }),
    ...(scene.lighting.bands > 0 || scene.lighting.dither
      ? [{ message: "The scene's bands and dither are not in the picture, which holds smooth light." }]
      : []),
  ];
}

/** Lights that are too bright only together, or through bounce. Sought only if none is so alone, and named once. */
export async function overbrightTogether(scene: Scene, total: TotalLight): Promise<ExportWarning[]> {
  if (overbrightAlone(scene).length > 0) return [];
  const { origin, lighting } = scene;
  for (const place of total.places) {
    const texel = Math.floor((await total.at(place)).findIndex((value) => value > WHITE) / 3);
    if (texel < 0) continue;
    const point: Point = [
      Math.round(origin[0] + (place.x + (texel % (place.width + 2)) - 0.5) * lighting.texelSize),
      Math.round(origin[1] + (place.y + Math.floor(texel / (place.width + 2)) - 0.5) * lighting.texelSize),
    ];
    const rest = `overbright near (${point.join(', ')}), but the picture cannot make art brighter than it is.`;
    const near = shownLights(scene).filter(({ light }) => distance(light.position, point) < light.radius);
    if (near.length === 0) return [{ message: `The light is ${rest}` }];
    return near.map(({ light }) => warnAbout('Light', light, `adds to light that is ${rest}`));
  }
  return [];
}
