import type { DefaultContext, Framebuffer2D, Regl } from 'regl';
import frag from '../../shaders/composite.frag?raw';
import type { Point } from '../../shared/geometry/box';
import { toRgb } from '../../shared/scene/color';
import { withBlur } from './blur';
import type { BlurProps } from './blur';
import type { Frame } from './frame';
import { wholeTarget } from './gpu';

/** `light` is blurred only horizontally if the coverage is aligned, and both ways if not. */
export interface CompositeProps extends BlurProps {
  readonly frame: Frame;
  readonly size: Point;
}

/** Fills the canvas with the background times the light. */
export function createCompositePass(regl: Regl, background: Framebuffer2D): (props: CompositeProps) => void {
  const uniforms: Record<string, (context: DefaultContext, props: CompositeProps) => unknown> = {
    background: () => background,
    light: (_, { light }) => light,
    pixel: (_, { size }) => [1 / size[0], 1 / size[1]],
    toLightmap: (_, props) => toLightmap(props),
    ambient: (_, { frame }) => toRgb(frame.scene.lighting.ambient),
    maxLuminosity: (_, { frame }) => frame.scene.lighting.maxLuminosity,
  };
  const blurring = withBlur<CompositeProps>(regl, { frag, uniforms });
  const interpolating = regl({ ...wholeTarget(regl), frag, uniforms });
  return (props) => (props.coverage.aligned ? blurring(props) : interpolating(props));
}

/** The canvas's rows count from the bottom, and the lightmap's from the top. */
function toLightmap({ frame: { camera }, size, coverage: { grid } }: CompositeProps): number[] {
  const width = grid.width * grid.texelSize;
  const height = grid.height * grid.texelSize;
  return [
    1 / (camera.zoom * width),
    -1 / (camera.zoom * height),
    (camera.x - grid.x) / width,
    (camera.y - grid.y + size[1] / camera.zoom) / height,
  ];
}
