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
  /** Stands in for the background target, and saves reading it. */
  readonly flatColor: string | undefined;
}

/** Fills the canvas with the background times the light. */
export function createCompositePass(regl: Regl, background: Framebuffer2D): (props: CompositeProps) => void {
  const uniforms: Record<string, (context: DefaultContext, props: CompositeProps) => unknown> = {
    background: () => background,
    flatColor: (_, { flatColor }) => flatColor && toRgb(flatColor),
    light: (_, { light }) => light,
    pixel: (_, { size }) => [1 / size[0], 1 / size[1]],
    toLightmap: (_, props) => toLightmap(props),
    ambient: (_, { frame }) => toRgb(frame.scene.lighting.ambient),
    maxLuminosity: (_, { frame }) => frame.scene.lighting.maxLuminosity,
  };
  const variants = new Map<string, (props: CompositeProps) => void>();
  return (props) => {
    const { aligned } = props.coverage;
    const defines =
      (props.flatColor ? '#define FLAT\n' : '') + (props.frame.view === 'overexposure' ? '#define OVEREXPOSURE\n' : '');
    const key = `${defines}${aligned}`;
    let draw = variants.get(key);
    if (!draw) {
      const config = { frag: defines + frag, uniforms };
      draw = aligned ? withBlur<CompositeProps>(regl, config) : regl({ ...wholeTarget(regl), ...config });
      variants.set(key, draw);
    }
    draw(props);
  };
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
