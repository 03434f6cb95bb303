// A new scene for a map, set up to look good before anything is touched.
import { clamp } from '../../geometry/scalar';
import { toRgb } from '../../scene/color';
import { createLayer, createScene } from '../../scene/create';
import { LIMITS } from '../../scene/limits';
import { BUILT_IN_PRESETS, findPreset } from '../../scene/presets';
import type { Scene } from '../../scene/schema';
import type { SourceMap } from '../source-map';
import { derive } from './derive';
import { cellSizeOf, guessRules } from './guess';
import { anchorOf } from './landmarks';
import { starterLights } from './starter-lights';

/** The cell size that the built-in presets, the default blur and this camera suit. */
const USUAL_CELL = 32;
const USUAL_CAMERA = [1280, 720] as const;
/** Brighter than a new scene's, since the whole map has to be legible before it has its lights. */
const AMBIENT = '#84849a';
/** A map on a backdrop darker than `NIGHT` has its darkness painted in, and dimmed again it would be black. */
const NIGHT_AMBIENT = '#d4d4e0';
const NIGHT = 0.2;
const BACKDROP = '#4a5060';

/** The stripped form, with guessed rules. `path` is the map's, relative to the scene file. */
export function importedScene(path: string, map: SourceMap): Scene {
  const scale = clamp(cellSizeOf(map) / USUAL_CELL, 0.25, 4);
  const closer = Math.min(1, scale);
  const backgroundColor = map.backgroundColor ?? BACKDROP;
  const scene = createScene({
    origin: map.origin,
    size: map.size,
    gameCamera: [Math.round(USUAL_CAMERA[0] * closer), Math.round(USUAL_CAMERA[1] * closer)],
    backgroundColor,
    lighting: {
      ambient: Math.max(...toRgb(backgroundColor)) < NIGHT ? NIGHT_AMBIENT : AMBIENT,
      blur: Math.ceil(3 * closer),
      texelSize: Math.ceil(Math.max(...map.size) / LIMITS.texelsPerSide),
    },
    // With the brighter ambient, the presets' full power would burn out the art.
    presets: BUILT_IN_PRESETS.map((preset) => ({
      ...preset,
      radius: Math.round(preset.radius * scale),
      power: Math.round(preset.power * 7.5) / 10,
    })),
    layers: [createLayer({ id: 'sprites', name: 'Sprites' })],
    link: { map: path, ...(map.id && { level: map.id }), rules: guessRules(map).rules, anchor: anchorOf(map) },
  });
  const { lights, hulls } = derive(scene, map);
  const lamp = findPreset(scene, 'lamp');
  return lights.length === 0 && lamp ? { ...scene, lights: starterLights(map, hulls, lamp) } : scene;
}
