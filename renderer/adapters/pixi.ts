// `gloam/pixi`: a container filter for PixiJS 8.
import {
  defaultFilterVert,
  Filter,
  GlProgram,
  ImageSource,
  Matrix,
  Rectangle,
  RendererType,
  Sprite,
  type Container,
  type FilterSystem,
  type RenderSurface,
  type Texture,
} from 'pixi.js';
import type { Level } from '../runtime';
import { createPictures, type LightingOptions, PICTURE_NAMES, type Pictures } from './pictures';
import underLight from './under-light.glsl?raw';

export type { LightingOptions };

const FRAGMENT = `
precision highp float;
in vec2 vTextureCoord;
uniform sampler2D uTexture;
uniform mat3 toPictures;
${underLight}
void main() {
  gl_FragColor = underLight(texture2D(uTexture, vTextureCoord), vec4(0.0), (toPictures * vec3(vTextureCoord, 1.0)).xy);
}`;

/** Past any scene's coordinates. PixiJS cuts a filter's area to the screen. */
const REACH = 1e9;

class Lighting extends Filter {
  private readonly world: Container;
  private readonly pictures: Pictures;
  private readonly sources: Readonly<Record<string, ImageSource>>;
  /** One unit square at the stage's origin, whose texture coordinates are therefore the stage's. */
  private readonly stage = new Sprite();

  constructor(world: Container, level: Level, options: LightingOptions) {
    const pictures = createPictures(level, options);
    const sources = Object.fromEntries(
      PICTURE_NAMES.map((name) => [name, new ImageSource({ resource: pictures.canvas, autoGarbageCollect: false })]),
    );
    super({
      glProgram: GlProgram.from({ vertex: defaultFilterVert, fragment: FRAGMENT, name: 'gloam-lighting' }),
      resolution: 'inherit',
      antialias: 'inherit',
      resources: {
        ...sources,
        lighting: {
          toPictures: { value: new Matrix(), type: 'mat3x3<f32>' },
          weights: { value: [0, 0, 0], type: 'vec3<f32>' },
        },
      },
    });
    this.world = world;
    this.pictures = pictures;
    this.sources = sources;
  }

  override apply(system: FilterSystem, input: Texture, output: RenderSurface, clear: boolean): void {
    const { renderer } = system;
    const { pixelWidth, pixelHeight, resolution } = renderer.renderTarget.rootRenderTarget.colorTexture.source;
    const { a, b, c, d, tx, ty } = this.world.worldTransform.clone().scale(resolution, resolution);
    const { fromView, weights } = this.pictures.draw(
      [a, b, c, d, tx, ty],
      [pixelWidth, pixelHeight],
      resolution,
      (name) => {
        const source = this.sources[name];
        // A source that is not on the GPU yet would be read later, when the canvas holds another picture.
        renderer.texture.initSource(source);
        source.update();
      },
    );
    const { uniforms } = this.resources.lighting;
    system
      .calculateSpriteMatrix(uniforms.toPictures, this.stage)
      .scale(resolution, resolution)
      .prepend(new Matrix(...fromView));
    uniforms.weights = weights;
    system.applyFilter(this, input, output, clear);
  }

  override destroy(): void {
    if (this.stage.destroyed) return;
    if (!this.world.destroyed) this.world.filters = (this.world.filters ?? []).filter((filter) => filter !== this);
    super.destroy();
    this.stage.destroy();
    for (const source of Object.values(this.sources)) source.destroy();
    this.pictures.destroy();
  }
}

/**
 * Lights all that `world` holds, and shows it between the level's background and foreground. The container's own
 * coordinates are the level's, so moving or scaling it moves the camera. Destroying it, or the filter, ends that.
 */
export function addLighting(
  app: { readonly renderer: { readonly type: number } },
  world: Container,
  level: Level,
  options: LightingOptions = {},
): Filter {
  // PixiJS would skip the filter without a word.
  if (app.renderer.type !== RendererType.WEBGL)
    throw new Error("gloam/pixi needs the WebGL renderer: give the application `preference: 'webgl'`.");
  const lighting = new Lighting(world, level, options);
  // First, so that the game's other filters work on the lit picture.
  world.filters = [lighting, ...(world.filters ?? [])];
  world.filterArea = new Rectangle(-REACH, -REACH, 2 * REACH, 2 * REACH);
  world.once('destroyed', () => lighting.destroy());
  return lighting;
}
