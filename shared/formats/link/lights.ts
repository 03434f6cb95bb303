// The lights that tiles, objects and entities give.
import type { Point } from '../../geometry/box';
import { centreOf } from '../../geometry/cell-outlines';
import { applyAffine } from '../../geometry/affine';
import { rounded } from '../../geometry/polygon';
import { forEachCell } from '../../scene/cells';
import { LIMITS } from '../../scene/limits';
import { presetValues } from '../../scene/presets';
import type { Json, Light, LightRule, Preset } from '../../scene/schema';
import { tileArt, tileMatrix } from '../../scene/tiles';
import { MapError, type Properties, type SourceLevel } from '../source-map';
import { classOf, judgeTiles } from './facts';
import { cellId, derivedId } from './ids';

/** A rule, and the values of its preset. */
export interface Emitter {
  readonly rule: LightRule;
  readonly preset: Preset;
}

type Look = Omit<Light, 'id' | 'position'>;

/** Tiled writes an alpha first, and older maps no "#". Of a list of colours, the first counts. */
export function colorFrom(value: Json | undefined): string | undefined {
  if (Array.isArray(value)) return colorFrom(value.at(0));
  const digits = typeof value === 'string' ? /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(value.trim())?.[1] : undefined;
  return digits && `#${digits.toLowerCase()}`;
}

export function lengthFrom(value: Json | undefined): number | undefined {
  const length = typeof value === 'number' || typeof value === 'string' ? Number(value) : 0;
  return length > 0 ? length : undefined;
}

function lookOf({ rule, preset }: Emitter, name: string, properties: Properties): Look {
  const { colorProperty = '', radiusProperty = '', radiusScale } = rule;
  const radius = lengthFrom(properties[radiusProperty]);
  return {
    name: name || preset.name,
    ...presetValues(preset),
    radius: radius === undefined ? preset.radius : Math.min(radius * radiusScale, LIMITS.radius),
    color: colorFrom(properties[colorProperty]) ?? preset.color,
    enabled: true,
    preset: preset.id,
  };
}

/** The first rule whose every condition holds. One with no condition matches nothing. */
function emitterFor(
  emitters: readonly Emitter[],
  classes: readonly string[],
  tileset: string | undefined,
  tile: number | undefined,
): Emitter | undefined {
  return emitters.find(
    ({ rule }) =>
      (rule.class ?? rule.tileset ?? rule.tile) !== undefined &&
      (rule.class === undefined || classes.includes(rule.class)) &&
      (rule.tileset ?? tileset) === tileset &&
      (rule.tile ?? tile) === tile,
  );
}

export function levelLights(level: SourceLevel, emitters: readonly Emitter[]): Light[] {
  const lights: Light[] = [];
  if (emitters.length === 0) return lights;
  function add(id: string, position: Point, look: Look): void {
    if (lights.push({ id, position: rounded(position), ...look }) <= LIMITS.lights) return;
    throw new MapError(`The rules give more than ${LIMITS.lights} lights; the last was for "${look.name}"`);
  }

  for (const { id, tiles } of level.layers) {
    if (!tiles) continue;
    const glowOf = judgeTiles(level, tiles, ({ tileset, tile, facts }) => {
      const emitter = emitterFor(emitters, facts?.classes ?? [], tileset.name, tile);
      const art = tileArt(tileset, tile);
      if (!emitter || !art) return undefined;
      const size: Point = [art.source[2], art.source[3]];
      return { tileset, size, look: lookOf(emitter, emitter.rule.class ?? '', facts?.properties ?? {}) };
    });
    forEachCell(tiles.chunks, (x, y, cell) => {
      const glow = glowOf(cell);
      if (!glow) return;
      const { tileset, size, look } = glow;
      const centre = applyAffine(tileMatrix(tiles.grid, tileset, size, x, y, cell), [size[0] / 2, size[1] / 2]);
      add(cellId({ kind: 'light', layer: id, cell: [x, y], suffix: '' }), centre, look);
    });
  }
  for (const object of level.objects) {
    const tileset = level.tilesets.find(({ id }) => id === object.tile?.tileset);
    const emitter = emitterFor(emitters, [classOf(object)], tileset?.name, object.tile?.tile);
    if (!emitter) continue;
    const look = lookOf(emitter, object.name || object.class, object.properties);
    add(derivedId('light', object.id), centreOf(object.outline.points), look);
  }
  return lights;
}
