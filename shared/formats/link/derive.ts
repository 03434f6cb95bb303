// Everything that a map gives under a set of rules, before overrides.
import { boxAt, grow, overlaps, type Point } from '../../geometry/box';
import { translate } from '../../geometry/polygon';
import { BUILT_IN_PRESETS, findPreset } from '../../scene/presets';
import type { Hull, Layer, Light, Rules, Scene } from '../../scene/schema';
import type { SourceLevel, SourceMap } from '../source-map';
import { covers } from './facts';
import { cellSizeOf, guessRules } from './guess';
import { derivedId, neighbourId } from './ids';
import { levelLights, type Emitter } from './lights';
import { objectHulls, objectMarkers } from './objects';
import { remembering } from './remembering';
import { unburied } from './unbury';
import { cellWalls } from './walls';

export type Derived = Pick<Scene, 'tilesets' | 'layers' | 'lights' | 'hulls' | 'markers'>;

export function mapHullPoints(hull: Hull, move: (point: Point) => Point): Hull {
  return { ...hull, points: hull.points.map(move), holes: hull.holes.map((hole) => hole.map(move)) };
}

const hullsOf = remembering((map: SourceMap, blocks: Rules['blocks']): Hull[] => {
  const within = (level: SourceLevel): Hull[] => [...cellWalls(level, blocks), ...objectHulls(level, blocks)];
  const near = map.neighbours.flatMap(({ level, offset }) =>
    within(level).map((hull) => ({
      ...mapHullPoints(hull, (point) => translate(point, offset)),
      id: neighbourId(level.id, hull.id),
      name: `${level.name}: ${hull.name}`,
    })),
  );
  return [...within(map), ...near];
});

const lightsOf = remembering((map: SourceMap, emitters: readonly Emitter[]): Light[] => {
  const bounds = boxAt(map.origin, map.size);
  const near = map.neighbours.flatMap(({ level, offset }) =>
    levelLights(level, emitters)
      .map((light) => ({
        ...light,
        id: neighbourId(level.id, light.id),
        name: `${level.name}: ${light.name}`,
        position: translate(light.position, offset),
      }))
      .filter(({ position, radius }) => overlaps(bounds, grow(boxAt(position, [0, 0]), radius))),
  );
  return [...levelLights(map, emitters), ...near];
});

/** Locked, so that a click picks the lights and hulls over them. */
const artOf = remembering((map: SourceMap): Pick<Derived, 'tilesets' | 'layers'> => ({
  tilesets: map.tilesets.map((tileset) => ({ ...tileset, id: derivedId('tileset', tileset.id) })),
  layers: map.layers.map(({ tiles, ...layer }): Layer => ({
    ...layer,
    id: derivedId('layer', layer.id),
    locked: true,
    sprites: layer.sprites.map((sprite) => ({ ...sprite, id: derivedId('sprite', sprite.id) })),
    ...(tiles && {
      tiles: {
        ...tiles,
        tilesets: tiles.tilesets.map((use) => ({ ...use, tileset: derivedId('tileset', use.tileset) })),
      },
    }),
  })),
}));

const deriveAll = remembering((map: SourceMap, rules: Rules, emitters: readonly Emitter[]): Derived => {
  const { tilesets, layers } = artOf(map);
  const hulls = hullsOf(map, rules.blocks);
  const lights = unburied(lightsOf(map, emitters), hulls, cellSizeOf(map));
  const made = new Set(map.objects.length > 0 ? hulls.map(({ id }) => id) : []);
  return {
    tilesets,
    layers: layers.map((layer) =>
      rules.foreground.some((name) => covers(name, layer.name)) ? { ...layer, plane: 'foreground' } : layer,
    ),
    lights,
    hulls,
    markers: objectMarkers(map, made),
  };
});

/** The same objects for the same map, rules and presets, so that asking again is free. */
export function derive(scene: Scene, map: SourceMap): Derived {
  const rules = scene.link?.rules ?? guessRules(map).rules;
  // A light outlives the deletion of its preset, as one placed by hand does.
  const emitters = rules.lights.map((rule) => ({
    rule,
    preset: findPreset(scene, rule.preset) ?? BUILT_IN_PRESETS[0],
  }));
  return deriveAll(map, rules, emitters);
}
