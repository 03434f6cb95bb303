// `gloam/phaser`: a camera filter for Phaser 4.
import * as Phaser from 'phaser';
import { compose } from '../../shared/geometry/affine';
import type { Level } from '../runtime';
import { createPictures, type LightingOptions, PICTURE_NAMES, type PictureName, type Pictures } from './pictures';
import underLight from './under-light.glsl?raw';

export type { LightingOptions };

type Camera = Phaser.Cameras.Scene2D.Camera;
type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

const NODE = 'GloamLighting';

const FRAGMENT = `
#pragma phaserTemplate(shaderName)
precision highp float;
uniform sampler2D uMainSampler;
uniform mat3 toPictures;
uniform vec4 veil;
varying vec2 outTexCoord;
${underLight}
void main() {
  gl_FragColor = underLight(texture2D(uMainSampler, outTexCoord), veil, (toPictures * vec3(outTexCoord, 1.0)).xy);
}`;

/** One camera's filter. A scene that shuts down destroys it with the camera. */
class Lighting extends Phaser.Filters.Controller {
  private readonly renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  private readonly pictures: Pictures;
  private readonly textures = new Map<PictureName, Texture>();

  constructor(camera: Camera, renderer: Phaser.Renderer.WebGL.WebGLRenderer, level: Level, options: LightingOptions) {
    super(camera, NODE);
    this.renderer = renderer;
    this.pictures = createPictures(level, options);
    for (const name of PICTURE_NAMES)
      this.textures.set(name, renderer.createUint8ArrayTexture(new Uint8Array(4), 1, 1));
  }

  /** Draws the level for this frame, and returns what the shader needs. */
  prepare(): { textures: Texture[]; uniforms: Record<string, unknown> } {
    const { camera, renderer, pictures, textures } = this;
    const { width, height } = camera;
    // The matrix, unlike the scroll, includes a shake.
    const view = camera.getViewMatrix(true);
    const { fromView, weights } = pictures.draw(
      [view.a, view.b, view.c, view.d, view.e, view.f],
      [width, height],
      1,
      (name) => renderer.canvasToTexture(pictures.canvas, textures.get(name), true, false),
    );
    // The filter's own coordinates run upwards.
    const [a, b, c, d, e, f] = compose(fromView, [width, 0, 0, -height, 0, height]);
    return {
      textures: [...textures.values()],
      uniforms: {
        toPictures: [a, b, 0, c, d, 0, e, f, 1],
        veil: veilOf(camera),
        weights,
      },
    };
  }

  override destroy(): void {
    if (this.textures.size === 0) return;
    for (const texture of this.textures.values()) this.renderer.deleteTexture(texture);
    this.textures.clear();
    this.pictures.destroy();
    super.destroy();
  }
}

class LightingNode extends Phaser.Renderer.WebGL.RenderNodes.BaseFilterShader {
  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(NODE, manager, undefined, FRAGMENT);
  }

  override setupTextures(lighting: Lighting, bound: Texture[]): void {
    const { textures, uniforms } = lighting.prepare();
    PICTURE_NAMES.forEach((name, i) => this.programManager.setUniform(name, bound.length + i));
    for (const [name, value] of Object.entries(uniforms)) this.programManager.setUniform(name, value);
    bound.push(...textures);
  }
}

/** What Phaser has already drawn over the camera's picture: its flash, then its fade. Premultiplied. */
function veilOf({ flashEffect, fadeEffect }: Camera): number[] {
  return [flashEffect, fadeEffect].reduce(
    (below, effect) => {
      if (!effect.postRenderWebGL()) return below;
      // Phaser's types hide these, and it has no other way to read them.
      const { red, green, blue, alpha } = effect as unknown as Record<'red' | 'green' | 'blue' | 'alpha', number>;
      const share = Math.floor(alpha * 255) / 255;
      return [red, green, blue, 255].map((byte, i) => (byte / 255) * share + below[i] * (1 - share));
    },
    [0, 0, 0, 0],
  );
}

/**
 * Lights all that a camera draws, and shows it between the level's background and foreground.
 * `camera.filters.internal.remove(filter)` takes it off again.
 */
export function addLighting(camera: Camera, level: Level, options: LightingOptions = {}): Phaser.Filters.Controller {
  const { renderer } = camera.scene;
  if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer))
    throw new Error('gloam/phaser needs the WebGL renderer: give the game `type: Phaser.WEBGL`.');
  if (!renderer.renderNodes.hasNode(NODE)) renderer.renderNodes.addNodeConstructor(NODE, LightingNode);
  // First, so that the game's other filters work on the lit picture.
  return camera.filters.internal.add(new Lighting(camera, renderer, level, options), 0);
}
