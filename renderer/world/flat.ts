// The outdoor world under the 2D camera. The ground and its sunlight go through the engine's composite, with the
// layers; what stands on the ground is lit here, in a target with depth, and laid over the result.
import type { Framebuffer2D, Regl } from 'regl';
import type { Point } from '../../shared/geometry/box';
import { createChangeCheck, createMemo } from '../../shared/scene/memo';
import { scaleOf } from '../../shared/world/projection';
import { createTarget } from '../engine/gpu';
import type { WorldPasses } from '../engine/world';
import type { Bindings, Shadows } from './bindings';
import { flatLens } from './cameras';
import { createLampPass } from './lamps';
import { createCopyPass, createDepthTarget, createUncoverPass } from './pictures';
import { reliefOf } from './relief';
import { createShadowPass } from './shadows';
import { createStage, isOutdoors, type Setting } from './stage';

/** Canvas pixels across a texel of the shadow map, within a factor of √2. An edge fades over three. */
const SHADOW_TEXEL = 1.4;

/** Shows where no page has arrived yet. */
const UNKNOWN_GROUND: [number, number, number, number] = [0.36, 0.48, 0.25, 1];

/** Makes nothing until a scene needs it. */
export function createFlatPasses(regl: Regl): WorldPasses {
  let passes: WorldPasses | undefined;
  return {
    begin: (frame, size) => (isOutdoors(frame.scene) ? (passes ??= openPasses(regl)).begin(frame, size) : undefined),
    destroy: () => passes?.destroy(),
  };
}

function openPasses(regl: Regl): WorldPasses {
  const stage = createStage(regl);
  const bare = createTarget(regl, 'uint8', 'nearest');
  const sunlit = createTarget(regl, 'half float', 'nearest');
  const standing = createDepthTarget(regl);
  const shadow = createShadowPass(regl, stage, true);
  const lampsIn = createLampPass(regl);
  const copy = createCopyPass(regl, false);
  const smoothCopy = createCopyPass(regl, true);
  const uncover = createUncoverPass(regl, bare);
  const groundDrawer = createMemo<() => void>();
  const sunlightChanged = createChangeCheck();
  /** Changes whenever a shadow map is drawn. */
  let shadowsDrawn = 0;

  function drawShadows(setting: Setting): Shadows {
    const { sun, lens, prisms, largest, view } = setting;
    if (!sun) return {};
    const { low, high } = reliefOf(view, lens.box);
    const shaded = { ...lens.box, low, high: high + Math.max(largest.height, prisms.tallest) };
    const detail = 2 ** (Math.round(2 * Math.log2(SHADOW_TEXEL / view.scaleAt(0, 0, 0))) / 2);
    const { map, moving, redrawn } = shadow(setting, sun, shaded, detail);
    if (redrawn) shadowsDrawn++;
    return { near: map, moving };
  }

  function drawInto(target: Framebuffer2D, size: Point, bindings: Bindings, draw: () => void): void {
    target.resize(...size);
    target.use(() => {
      regl.clear({ color: [0, 0, 0, 0], depth: 1 });
      stage.bind(bindings, draw);
    });
  }

  return {
    begin(given, size) {
      const { camera } = given;
      const { pixelsPerMetre, tilt } = scaleOf(given.scene);
      const setting = stage.set(given, (largest) => flatLens(camera, size, pixelsPerMetre, tilt, largest));
      const { frame, view, lens, daylight, pages, prisms, sun, materials } = setting;
      const { terrain, props } = view.scene;
      const unlit = given.view === 'unlit';
      const shadows = unlit ? {} : drawShadows(setting);
      const stands = (terrain !== undefined || props.length > 0) && (unlit || given.view === 'lit') && !given.backdrop;
      const lamps = stands && !unlit ? lampsIn(frame, view, lens.box) : undefined;
      const bindings = { view, lens, daylight, shadows, lamps, materials, unlit, reveal: given.reveal, flatten: true };
      const seen = [camera.x, camera.y, camera.zoom, ...size, terrain, ...pages];
      const hasWater = reliefOf(view, lens.ground).wet;

      return {
        frame,
        finished: setting.end() && lamps?.finished !== false,
        drawGround:
          terrain &&
          groundDrawer([...seen, materials, hasWater && view.time], () => {
            drawInto(bare, size, bindings, () => {
              regl.clear({ color: UNKNOWN_GROUND });
              stage.ground.color(view, pages, lens.ground);
            });
            return () => copy(bare);
          }),
        sunlight(bumps) {
          if (!sun) return undefined;
          const art = bumps ? [view.scene.layers, view.scene.tilesets, view.images, view.time] : [];
          if (!sunlightChanged([...seen, ...art, ...daylight.light, shadowsDrawn])) return sunlit;
          const normals = { texture: bumps ?? bare, bumpy: bumps !== undefined };
          drawInto(sunlit, size, bindings, () => {
            if (terrain) stage.ground.sunlight(view, pages, lens.ground, normals);
            else stage.prisms.sunlight({ ...stage.prisms.floor(lens.box, view.origin), normals });
            stage.prisms.sunlight({ ...prisms.tops, normals });
          });
          return sunlit;
        },
        drawStanding(background) {
          if (!stands) return;
          drawInto(standing, size, bindings, () => {
            for (const pass of stage.standing) if (pass.kind === 'cover') pass.draw(view);
            if (terrain && view.scene.layers.length > 0) uncover(background);
            regl.clear({ depth: 1 });
            // Nor does grass show through a hull's top. A caster's colour is clear.
            stage.prisms.cast(prisms.tops);
            regl.clear({ depth: 1 });
            for (const pass of stage.standing) if (pass.kind !== 'cover') pass.draw(view);
          });
          smoothCopy(standing);
        },
      };
    },
    destroy: stage.destroy,
  };
}
