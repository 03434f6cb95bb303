// How art is put on the screen: Gloam's blends, light strength and glow as one or more of Godot's draws.
import type { Point } from '../../../geometry/box';
import { type Rgb, toRgb } from '../../../scene/color';
import type { Layer } from '../../../scene/schema';
import type { TileArt } from '../../../scene/tiles';
import { RELIEF_FRAGMENT, RELIEF_UNIFORMS, reliefLight } from './relief';
import type { Fields, SceneFile } from './tscn';
import { color, real, text, vector, type Version } from './values';

export interface Art {
  readonly image: string;
  readonly nearest: boolean;
  readonly colorKey: string | undefined;
  readonly emissiveMap: string | undefined;
  readonly normalMap: string | undefined;
  /** Unit vectors towards the image's right and bottom in the node's space, if those are not x and y. */
  readonly axes?: readonly Point[] | undefined;
  /** The part of the image that repeats. */
  readonly wrap?: TileArt['source'];
  readonly tint: string;
  readonly opacity: number;
}

interface Draw {
  /** `uncover` multiplies by 1 − art, which with `add` makes a screen. */
  readonly blend: 'mix' | 'add' | 'multiply' | 'uncover' | 'glow';
  readonly lit: boolean;
  readonly gain: number;
}

/** Light distributes over a sum, so art that takes a share of it is drawn lit, and the rest is added unlit. */
function drawsOf({ plane, blend, lightStrength }: Layer, glows: boolean): Draw[] {
  // What is below is lit already.
  if (blend === 'multiply') return [{ blend, lit: false, gain: 1 }];
  const strength = plane === 'background' ? lightStrength : 0;
  const draws: Draw[] = blend === 'screen' ? [{ blend: 'uncover', lit: false, gain: 1 }] : [];
  draws.push({ blend: blend === 'normal' ? 'mix' : 'add', lit: strength > 0, gain: strength || 1 });
  if (strength > 0 && strength < 1) draws.push({ blend: 'add', lit: false, gain: 1 - strength });
  if (glows && plane === 'background') draws.push({ blend: 'glow', lit: false, gain: 1 });
  return draws;
}

function shaderCode(version: Version, { blend, lit }: Draw, art: Art, snaps: boolean): string {
  // Godot 3 lights no additive item. Premultiplied colour without alpha adds too, and is lit.
  const premultiplies = version === 3 && blend === 'add' && lit;
  const mode = { mix: 'mix', add: 'add', glow: 'add', multiply: 'mul', uncover: 'mul' }[blend];
  const result = {
    mix: 'art',
    add: premultiplies ? 'vec4(art.rgb * art.a, AT_LIGHT_PASS ? 1.0 : 0.0)' : 'art',
    glow: 'vec4(glow.rgb * tint.rgb, glow.a * art.a)',
    multiply: 'vec4(mix(vec3(1.0), art.rgb, art.a), 1.0)',
    uncover: 'vec4(vec3(1.0) - art.rgb * art.a, 1.0)',
  }[blend];
  return [
    'shader_type canvas_item;',
    `render_mode blend_${premultiplies ? 'premul_alpha' : mode}${lit ? '' : ', unshaded'};`,
    'uniform vec4 tint;',
    art.colorKey && 'uniform vec4 key;',
    art.wrap && 'uniform vec4 part;',
    blend === 'glow' && 'uniform sampler2D emissive;',
    ...(art.normalMap ? RELIEF_UNIFORMS : []),
    'void fragment() {',
    '\tvec2 pixel = UV / TEXTURE_PIXEL_SIZE;',
    snaps && '\tpixel = floor(pixel + vec2(0.002)) + vec2(0.5);',
    art.wrap && '\tpixel = part.xy + clamp(mod(pixel - part.xy, part.zw), vec2(0.5), part.zw - vec2(0.5));',
    '\tvec4 art = texture(TEXTURE, pixel * TEXTURE_PIXEL_SIZE);',
    art.colorKey && '\tart.a *= step(0.002, distance(art.rgb, key.rgb));',
    '\tart *= tint;',
    blend === 'glow' && '\tvec4 glow = texture(emissive, pixel * TEXTURE_PIXEL_SIZE);',
    `\tCOLOR = ${result};`,
    ...(art.normalMap ? [...RELIEF_FRAGMENT, '}', ...reliefLight(version)] : ['}']),
  ]
    .filter(Boolean)
    .map((line) => `${line}\n`)
    .join('');
}

const UPRIGHT: readonly Point[] = [
  [1, 0],
  [0, 1],
];
const UNSHADED = '1';
const FILTERS = { nearest: '1', linear: '2' };

function drawFields(file: SceneFile, layer: Layer, art: Art, draw: Draw): Fields {
  const { version } = file;
  const [own, shade] = [toRgb(art.tint), toRgb(layer.tint)];
  const channel = (index: number): number => own[index] * shade[index] * draw.gain;
  const rgb: Rgb = [channel(0), channel(1), channel(2)];
  const tint = color(rgb, art.opacity * layer.opacity);
  const base = {
    texture: file.texture(art.image),
    texture_filter: version === 4 ? FILTERS[art.nearest ? 'nearest' : 'linear'] : undefined,
  };
  // In Godot 3 filtering is an import setting, which a scene cannot choose.
  const snaps = art.nearest && (version === 3 || draw.blend === 'glow' || art.normalMap !== undefined);
  if (draw.blend === 'mix' && !snaps && !art.colorKey && !art.wrap && !art.normalMap) {
    const material = draw.lit ? undefined : file.internal('CanvasItemMaterial', { light_mode: UNSHADED });
    return { ...base, material, self_modulate: tint === color([1, 1, 1]) ? undefined : tint };
  }
  const parameter = version === 3 ? 'shader_param' : 'shader_parameter';
  const [across, down] = art.axes ?? UPRIGHT;
  const material = file.internal('ShaderMaterial', {
    shader: file.internal('Shader', { code: text(shaderCode(version, draw, art, snaps)) }),
    [`${parameter}/tint`]: tint,
    [`${parameter}/key`]: art.colorKey && color(toRgb(art.colorKey)),
    [`${parameter}/part`]: art.wrap && `${version === 3 ? 'Plane' : 'Vector4'}(${art.wrap.map(real).join(', ')})`,
    [`${parameter}/emissive`]: draw.blend === 'glow' && art.emissiveMap ? file.texture(art.emissiveMap) : undefined,
    ...(art.normalMap && {
      [`${parameter}/bumps`]: file.texture(art.normalMap),
      [`${parameter}/across`]: vector(across),
      [`${parameter}/down`]: vector(down),
    }),
  });
  return { ...base, material };
}

export interface Coat {
  readonly lit: boolean;
  readonly fields: Fields;
}

/** The nodes' fields that draw `art` in a layer: one node for each, all of the same shape, from the bottom up. */
export function coatsOf(file: SceneFile, layer: Layer, art: Art): Coat[] {
  return drawsOf(layer, art.emissiveMap !== undefined).map((draw) => ({
    lit: draw.lit,
    fields: drawFields(file, layer, draw.lit && draw.blend === 'mix' ? art : { ...art, normalMap: undefined }, draw),
  }));
}
