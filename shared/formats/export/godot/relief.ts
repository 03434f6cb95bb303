// Normal maps, shaded as in shaders/normal.glsl. Godot's own rule would dim flat art, and put out the baked pages.
import type { Emitter } from '../../../lighting/emitter';
import type { Fields } from './tscn';
import { real, type Version } from './values';

/** A height of 0, which the pages keep, means that the light falls flat. So does a negative light in the editor. */
export function heightField(version: Version, { height }: Emitter, negative: boolean | undefined): Fields {
  return { [version === 3 ? 'range_height' : 'height']: negative ? undefined : real(Math.max(height, 0.01)) };
}

export const RELIEF_UNIFORMS = ['uniform sampler2D bumps;', 'uniform vec2 across;', 'uniform vec2 down;'];

/** For a fragment function that has found its `pixel`. Godot then turns and flips the normal with the node. */
export const RELIEF_FRAGMENT = [
  '\tvec4 bump = texture(bumps, pixel * TEXTURE_PIXEL_SIZE);',
  '\tvec3 facing = (bump.rgb * 255.0 - vec3(128.0)) * step(0.001, bump.a);',
  '\tNORMAL = normalize(vec3(across * facing.x - down * facing.y, max(facing.z, 0.127)));',
];

export function reliefLight(version: Version): string[] {
  const toLight = version === 3 ? 'vec3(-LIGHT_VEC, LIGHT_HEIGHT)' : 'LIGHT_DIRECTION';
  // Godot 3 applies its own rule afterwards, which changes nothing for a light that lies along the normal.
  const result =
    version === 3
      ? ['\tLIGHT.rgb *= shade;', '\tLIGHT_VEC = -NORMAL.xy;', '\tLIGHT_HEIGHT = NORMAL.z;']
      : ['\tLIGHT = vec4(LIGHT_COLOR.rgb * COLOR.rgb * LIGHT_ENERGY * shade, LIGHT_COLOR.a);'];
  return [
    'void light() {',
    `\tvec3 toward = ${toLight};`,
    '\tvec2 steps = NORMAL.xy * 127.0;',
    '\tvec2 tilt = (steps - clamp(steps, vec2(-1.0), vec2(1.0))) / 126.0;',
    '\tfloat shade = 1.0;',
    '\tif (toward.z > 0.0) {',
    '\t\tshade = max(NORMAL.z + dot(tilt, toward.xy) / max(toward.z, length(toward.xy) / 3.0), 0.0);',
    '\t}',
    ...result,
    '}',
  ];
}
