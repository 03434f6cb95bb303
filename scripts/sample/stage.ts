import type * as z from 'zod';
import type { hullSchema, lightSchema, spriteSchema } from '../../shared/scene/schema';
import type { Art } from './pixels';
import { PIXEL, toWorld, type Spot } from './plan';

type SpriteInput = z.input<typeof spriteSchema>;
export type Look = Partial<SpriteInput>;
export type LayerName = 'floor' | 'litter' | 'walls' | 'props' | 'flames' | 'hud';

/** Collects a level's entities from art-pixel positions. Ids are counted, so every run writes the same file. */
export class Stage<Name extends string> {
  readonly lights: z.input<typeof lightSchema>[] = [];
  readonly hulls: z.input<typeof hullSchema>[] = [];
  readonly sprites: Record<LayerName, SpriteInput[]> = {
    floor: [],
    litter: [],
    walls: [],
    props: [],
    flames: [],
    hud: [],
  };
  private readonly counts = new Map<string, number>();
  private readonly art: Readonly<Record<Name, Art>>;

  constructor(art: Readonly<Record<Name, Art>>) {
    this.art = art;
  }

  /** Places a picture by its middle, and returns its id. */
  sprite(layer: LayerName, name: Name, [x, y]: Spot, look: Look = {}): string {
    const label = this.label(name, 'sprite');
    const { width, height } = this.art[name];
    this.sprites[layer].push({
      ...label,
      image: `art/${fileName(name)}`,
      position: toWorld([Math.round(x - width / 2), Math.round(y - height / 2)]),
      scale: [PIXEL, PIXEL],
      filter: 'nearest',
      ...look,
    });
    return label.id;
  }

  solid(name: string, points: readonly Spot[], attachedTo: string): void {
    this.hulls.push({ ...this.label(name, 'hull'), points: points.map(toWorld), solid: true, attachedTo });
  }

  light(name: string, spot: Spot, radius: number, color: string, power: number, attachedTo?: string): void {
    this.lights.push({
      ...this.label(name, 'light'),
      position: toWorld(spot),
      radius: radius * PIXEL,
      color,
      power,
      attachedTo,
    });
  }

  private label(name: string, kind: string): { id: string; name: string } {
    const stem = `${words(name, '-')}-${kind}`;
    const count = (this.counts.get(stem) ?? 0) + 1;
    this.counts.set(stem, count);
    const title = words(name, ' ').replace(/^./, (letter) => letter.toUpperCase());
    return { id: `${stem}-${count}`, name: count === 1 ? title : `${title} ${count}` };
  }
}

const words = (name: string, gap: string): string => name.replace(/[A-Z]/g, (letter) => gap + letter.toLowerCase());

export const fileName = (name: string): string => `${words(name, '-')}.png`;
