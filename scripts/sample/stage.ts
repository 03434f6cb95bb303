import type * as z from 'zod';
import { pairedPath } from '../../shared/scene/pairing';
import type { hullSchema, lightSchema, spriteSchema, zoneSchema } from '../../shared/scene/schema';
import type { Art } from './pixels';
import { PIXEL, toWorld, type Spot } from './space';

type SpriteInput = z.input<typeof spriteSchema>;
type LightInput = z.input<typeof lightSchema>;
type HullInput = z.input<typeof hullSchema>;
type Look = Partial<SpriteInput>;
/** Further fields of a light or a hull, in world units. */
export type Shine = Partial<LightInput>;
export type Matter = Partial<HullInput>;

/** Collects a level's entities from art-pixel positions. */
export class Stage<Name extends string, Layer extends string> {
  readonly lights: LightInput[] = [];
  readonly hulls: HullInput[] = [];
  readonly zones: z.input<typeof zoneSchema>[] = [];
  private readonly sprites = new Map<Layer, SpriteInput[]>();
  private readonly label = labeller();
  private readonly art: Readonly<Record<Name, Art>>;

  constructor(art: Readonly<Record<Name, Art>>) {
    this.art = art;
  }

  /** Places a picture by its middle, and returns its id. */
  sprite(layer: Layer, name: Name, [x, y]: Spot, look: Look = {}): string {
    const label = this.label(name, 'sprite');
    const { width, height, relief, glow } = this.art[name];
    const image = artPath(name);
    const [scaleX, scaleY] = look.scale ?? [PIXEL, PIXEL];
    const sprite: SpriteInput = {
      ...label,
      image,
      ...(relief && { normalMap: pairedPath(image, 'normalMap') }),
      ...(glow && { emissiveMap: pairedPath(image, 'emissiveMap') }),
      position: toWorld([Math.round(x - (width * scaleX) / PIXEL / 2), Math.round(y - (height * scaleY) / PIXEL / 2)]),
      scale: [scaleX, scaleY],
      filter: 'nearest',
      ...look,
    };
    this.sprites.set(layer, [...(this.sprites.get(layer) ?? []), sprite]);
    return label.id;
  }

  layer(id: Layer): { id: string; name: string; sprites: SpriteInput[] } {
    return { id: words(id, '-'), name: title(id), sprites: this.sprites.get(id) ?? [] };
  }

  solid(name: string, points: readonly Spot[], matter: Matter): void {
    this.hulls.push({ ...this.label(name, 'hull'), points: points.map(toWorld), solid: true, ...matter });
  }

  light(name: string, spot: Spot, radius: number, color: string, power: number, shine: Shine = {}): void {
    const label = this.label(name, 'light');
    this.lights.push({ ...label, position: toWorld(spot), radius: radius * PIXEL, color, power, ...shine });
  }

  zone(name: string, points: readonly Spot[], color: string, feather: number): void {
    this.zones.push({ ...this.label(name, 'zone'), points: points.map(toWorld), color, feather: feather * PIXEL });
  }
}

/** Counts ids and names by kind, so that every run writes the same file. */
export function labeller(): (name: string, kind: string) => { id: string; name: string } {
  const counts = new Map<string, number>();
  return (name, kind) => {
    const stem = `${words(name, '-')}-${kind}`;
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return { id: `${stem}-${count}`, name: count === 1 ? title(name) : `${title(name)} ${count}` };
  };
}

const words = (name: string, gap: string): string => name.replace(/[A-Z]/g, (letter) => gap + letter.toLowerCase());

const title = (name: string): string => words(name, ' ').replace(/^./, (letter) => letter.toUpperCase());

export const artPath = (name: string): string => `art/${words(name, '-')}.png`;
