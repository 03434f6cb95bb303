import type { Regl } from 'regl';
import light from '../../shaders/world-light.glsl?raw';
import pattern from '../../shaders/world-pattern.glsl?raw';
import project from '../../shaders/world-project.glsl?raw';
import { definesOf } from '../engine/gpu';

/** What the world needs of WebGL, beyond what the engine does. */
export const EXTENSIONS = [
  'ANGLE_instanced_arrays',
  'EXT_shader_texture_lod',
  'OES_element_index_uint',
  'OES_standard_derivatives',
  'WEBGL_depth_texture',
];

const FRAGMENT_HEAD = `#extension GL_OES_standard_derivatives : enable
#extension GL_EXT_shader_texture_lod : enable
precision highp float;
`;

/** Shaders with the world's projection and light ahead of them. Define `CAST` for those that draw a shadow map. */
export function worldProgram(
  vert: string,
  frag: string,
  defines: Readonly<Record<string, unknown>> = {},
): { vert: string; frag: string } {
  const flags = definesOf(defines);
  return { vert: flags + project + vert, frag: FRAGMENT_HEAD + flags + pattern + light + frag };
}

/** Fields of a command that each take the prop of the same name. */
export const propsOf = (regl: Regl, names: readonly string[]): Record<string, never> =>
  Object.fromEntries(names.map((name) => [name, regl.prop<Record<string, never>, string>(name) as never]));
