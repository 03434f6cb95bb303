import type { TargetName } from '../../scene/schema';
import type { Exporter } from './exporter';

export interface Target {
  readonly label: string;
  readonly summary: string;
  /** Missing where the bake itself is the export. Loaded on demand, so that other targets start no slower. */
  readonly load?: () => Promise<Exporter>;
}

export const TARGETS: Readonly<Record<TargetName, Target>> = {
  gloam: { label: 'Gloam runtime', summary: 'Scene JSON, art and lightmap pages, for gloam/runtime.' },
  phaser: {
    label: 'Phaser 4',
    summary: 'Scene JSON, art and lightmap pages, for gloam/phaser.',
    load: async () => (await import('./adapters')).adapter,
  },
  pixi: {
    label: 'PixiJS 8',
    summary: 'Scene JSON, art and lightmap pages, for gloam/pixi.',
    load: async () => (await import('./adapters')).adapter,
  },
  godot4: {
    label: 'Godot 4',
    summary: 'A .tscn with art, baked light, and native lights for what is live.',
    load: async () => (await import('./godot/godot')).godot4,
  },
  godot3: {
    label: 'Godot 3',
    summary: 'A .tscn with art, baked light, and native lights for what is live.',
    load: async () => (await import('./godot/godot')).godot3,
  },
  tiled: {
    label: 'Tiled',
    summary: 'A copy of the map, with light as image layers, and lights and hulls as objects.',
    load: async () => (await import('./tiled/tiled')).tiled,
  },
  image: {
    label: 'Image',
    summary: 'One PNG to multiply your art by, and simple JSON, for any engine.',
    load: async () => (await import('./image/image')).image,
  },
};
