import type { DefaultContext, DrawConfig, Framebuffer2D, Texture2D } from 'regl';
import normalGlsl from '../../shaders/normal.glsl?raw';
import frag from '../../shaders/world-sunlight.frag?raw';
import { pixelOf } from './bindings';
import { worldProgram } from './program';

export interface SunlightProps {
  /** The normals of sprites and tiles; any texture if `bumpy` is false. */
  readonly normals?: { readonly texture: Framebuffer2D | Texture2D; readonly bumpy: boolean } | undefined;
}

/** The part of a command that draws the sun's light on surfaces seen from above. The last drawn shows. */
export function sunlightConfig(vert: string): DrawConfig {
  return {
    ...worldProgram(vert, normalGlsl + frag),
    uniforms: {
      pixel: pixelOf,
      normals: (_: DefaultContext, { normals }: SunlightProps) => normals?.texture,
      hasNormals: (_: DefaultContext, { normals }: SunlightProps) => normals?.bumpy,
    },
    depth: { enable: false },
  };
}
