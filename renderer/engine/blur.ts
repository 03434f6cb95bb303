import type { DefaultContext, DrawCommand, DrawConfig, Framebuffer2D, Regl, Texture2D } from 'regl';
import blurGlsl from '../../shaders/blur.glsl?raw';
import type { Coverage } from './coverage';
import { partsOfTarget, type Parts } from './gpu';
import type { Rect } from './rect';

/** A `maxLuminosity` that only keeps a half float finite. */
export const UNCLAMPED = 65_000;

export interface BlurProps {
  readonly light: Framebuffer2D;
  readonly reach: Texture2D;
  readonly coverage: Coverage;
}

export interface BlurPassProps extends BlurProps, Parts {
  readonly rect: Rect;
  readonly maxLuminosity: number;
}

/** A command whose fragment shader calls blur.glsl. It is compiled once for each radius that it meets. */
export function withBlur<Props extends BlurProps>(
  regl: Regl,
  config: DrawConfig & { frag: string },
): (props: Props) => void {
  const commands = new Map<number, DrawCommand>();
  const compile = (radius: number): DrawCommand => {
    const uniforms: Record<string, (context: DefaultContext, props: BlurProps) => unknown> = {
      light: (_, { light }) => light,
      reach: (_, { reach }) => reach,
      texel: (_, { coverage }) => [1 / coverage.grid.width, 1 / coverage.grid.height],
    };
    for (let i = 0; i <= radius; i++) uniforms[`weights[${i}]`] = (_, { coverage }) => coverage.weights[i];
    const frag = `#define RADIUS ${radius}\n${blurGlsl}\n${config.frag}`;
    return regl({ ...partsOfTarget(regl), ...config, frag, uniforms: { ...uniforms, ...config.uniforms } });
  };
  return (props) => {
    const radius = props.coverage.weights.length - 1;
    const command = commands.get(radius) ?? compile(radius);
    commands.set(radius, command);
    command(props);
  };
}

/** One direction of the blur, from `props.light` to a rectangle of `target`. */
export function createBlurPass(regl: Regl, frag: string, target: Framebuffer2D): (props: BlurPassProps) => void {
  return withBlur(regl, {
    frag,
    framebuffer: target,
    scissor: { enable: true, box: regl.prop<BlurPassProps, 'rect'>('rect') },
    uniforms: { maxLuminosity: regl.prop<BlurPassProps, 'maxLuminosity'>('maxLuminosity') },
  });
}
