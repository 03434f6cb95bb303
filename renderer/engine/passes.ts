import type { Regl } from 'regl';
import type { Point } from '../../shared/geometry/box';
import { toRgb } from '../../shared/scene/color';
import { sameItems } from '../../shared/scene/identity';
import { createCompositePass } from './composite';
import type { Frame } from './frame';
import { createTarget } from './gpu';
import { createLayerPass, layerInputs, layersIn } from './layers';
import { createLightmapPasses } from './lightmap';
import { createSurfacePasses } from './surfaces';
import { createSurroundPass } from './surround';
import { ImageTextures } from './textures';
import type { Outdoors, WorldPasses } from './world';

/**
 * Makes every GPU resource, and returns the function that draws a frame on a canvas of `size` pixels.
 * That function returns false if part of the picture is a draft.
 */
export function createPasses(regl: Regl, world?: WorldPasses): (frame: Frame, size: Point) => boolean {
  /** Kept from frame to frame. Its alpha is how strongly each pixel takes light. */
  const background = createTarget(regl, 'uint8', 'nearest');
  let backgroundInputs: readonly unknown[] = [];

  const textures = new ImageTextures(regl);
  const layers = createLayerPass(regl, textures, 'color');
  const surfaces = createSurfacePasses(regl, textures);
  const lightmap = createLightmapPasses(regl);
  const composite = createCompositePass(regl, background);
  const surround = createSurroundPass(regl);

  function drawBackground(frame: Frame, size: Point, outdoors?: Outdoors): boolean {
    regl.clear({ color: [...toRgb(frame.scene.backgroundColor), 1] });
    outdoors?.drawGround?.();
    return layers(frame, size, layersIn(frame.scene, 'background'));
  }

  function cacheBackground(frame: Frame, size: Point, outdoors?: Outdoors): boolean {
    const inputs = [frame.scene.backgroundColor, outdoors?.drawGround, ...layerInputs(frame, size)];
    if (sameItems(backgroundInputs, inputs)) return true;
    let finished = true;
    background.resize(...size);
    background.use(() => (finished = drawBackground(frame, size, outdoors)));
    backgroundInputs = finished ? inputs : [];
    return finished;
  }

  function drawLit(frame: Frame, size: Point, outdoors?: Outdoors): boolean {
    const flatColor = flatColorOf(frame, outdoors);
    if (flatColor !== undefined) {
      const light = lightmap(frame, size);
      composite({ ...light, frame, size, flatColor, sun: outdoors?.sunlight(undefined) });
      return light.finished;
    }
    const finished = cacheBackground(frame, size, outdoors);
    const normals = surfaces.normals(frame, size);
    const light = lightmap(frame, size, normals.target);
    const standing = surfaces.standing(frame, size, light.field);
    const emissive = surfaces.emissive(frame, size);
    const sun = outdoors?.sunlight(normals.target);
    composite({
      ...light,
      frame,
      size,
      flatColor,
      sun,
      surfaces: { standing: standing.target, emissive: emissive.target },
    });
    return finished && [normals, light, standing, emissive].every((pass) => pass.finished);
  }

  /** The passes, in order. */
  return (given, size) => {
    const outdoors = world?.begin(given, size);
    const frame = outdoors?.frame ?? given;
    const { scene, view, dimOutside } = frame;
    textures.follow(frame);
    // The other views are for judging the light, which the foreground would hide.
    const foreground = view === 'lit' || view === 'unlit' ? layersIn(scene, 'foreground') : [];
    const worldEnd = foreground.findLastIndex(({ space }) => space === 'world') + 1;

    const back = view === 'unlit' ? drawBackground(frame, size, outdoors) : drawLit(frame, size, outdoors);
    if (view === 'unlit' && outdoors?.drawGround) cacheBackground(frame, size, outdoors);
    outdoors?.drawStanding(background);
    const front = layers(frame, size, foreground.slice(0, worldEnd));
    if (dimOutside) surround(frame, size);
    const screen = layers(frame, size, foreground.slice(worldEnd));
    return back && front && screen && outdoors?.finished !== false;
  };
}

/** The one colour that the light falls on, if there are no layers to show under it. */
function flatColorOf({ scene, view, backdrop }: Frame, outdoors?: Outdoors): string | undefined {
  if (backdrop) return backdrop;
  if (view === 'light') return '#ffffff';
  return !outdoors?.drawGround && layersIn(scene, 'background').length === 0 ? scene.backgroundColor : undefined;
}
