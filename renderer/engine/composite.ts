import type { DefaultContext, Framebuffer2D, Regl } from 'regl';
import frag from '../../shaders/composite.frag?raw';
import type { Point } from '../../shared/geometry/box';
import type { TexelGrid } from '../../shared/lighting/grid';
import { toRgb } from '../../shared/scene/color';
import { withBlur } from './blur';
import type { Frame } from './frame';
import { definesOf, wholeTarget } from './gpu';
import type { Lightmap } from './lightmap';
import type { Surfaces } from './surfaces';

export interface CompositeProps extends Lightmap {
  readonly frame: Frame;
  readonly size: Point;
  /** Stands in for the background target, and saves reading it. */
  readonly flatColor: string | undefined;
  readonly sun: Framebuffer2D | undefined;
  readonly surfaces?: Surfaces | undefined;
}

/** Fills the canvas with the background times the light. */
export function createCompositePass(regl: Regl, background: Framebuffer2D): (props: CompositeProps) => void {
  const uniforms: Record<string, (context: DefaultContext, props: CompositeProps) => unknown> = {
    background: () => background,
    flatColor: (_, { flatColor }) => flatColor && toRgb(flatColor),
    light: (_, { light }) => light,
    baked: (_, { baked }) => baked,
    sun: (_, { sun }) => sun,
    zones: (_, { zones }) => zones,
    relief: (_, { relief }) => relief?.target,
    standing: (_, { surfaces }) => surfaces?.standing,
    emissive: (_, { surfaces }) => surfaces?.emissive,
    pixel: (_, { size }) => [1 / size[0], 1 / size[1]],
    texels: (_, { coverage: { grid } }) => [grid.width, grid.height],
    toLightmap: (_, props) => fromCanvas(props, props.coverage.grid),
    toRelief: (_, props) => props.relief && fromCanvas(props, props.relief.grid),
    ambient: (_, { frame }) => toRgb(frame.scene.lighting.ambient),
    maxLuminosity: (_, { frame }) => frame.scene.lighting.maxLuminosity,
    bands: (_, { frame }) => frame.scene.lighting.bands,
  };
  const variants = new Map<string, (props: CompositeProps) => void>();
  return (props) => {
    const { aligned } = props.coverage;
    const { pixelLock, bands, dither } = props.frame.scene.lighting;
    const defines = definesOf({
      FLAT: props.flatColor,
      OVEREXPOSURE: props.frame.view === 'overexposure',
      BAKED: props.baked,
      SUN: props.sun,
      ZONES: props.zones,
      RELIEF: props.relief,
      STANDING: props.surfaces?.standing,
      EMISSIVE: props.surfaces?.emissive,
      PIXEL_LOCK: pixelLock,
      BANDS: bands,
      DITHER: dither,
    });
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

/** Scale and shift from pixels to a grid's texture coordinates. The canvas's rows count from the bottom. */
function fromCanvas({ frame: { camera }, size }: CompositeProps, grid: TexelGrid): number[] {
  const width = grid.width * grid.texelSize;
  const height = grid.height * grid.texelSize;
  return [
    1 / (camera.zoom * width),
    -1 / (camera.zoom * height),
    (camera.x - grid.x) / width,
    (camera.y - grid.y + size[1] / camera.zoom) / height,
  ];
}
