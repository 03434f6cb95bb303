import * as z from 'zod';
import { cellRows } from './cell-text';
import type { Chunk } from './cells';
import { sameValue } from './identity';
import { linkSchema } from './link-schema';
import {
  groupSchema,
  hullSchema,
  layerSchema,
  lightingSchema,
  lightSchema,
  markerSchema,
  prefabSchema,
  presetSchema,
  sceneSchema,
  spriteSchema,
  zoneSchema,
  type Layer,
  type Link,
  type Prefab,
  type Rules,
  type Scene,
} from './schema';
import { chunkList, type TerrainChunk } from './terrain-chunks';
import { gridSchema, tilesetSchema, tilesSchema, type Tiles, type Tileset } from './tile-schema';
import { propSchema, terrainSettingsSchema, type Terrain } from './world-schema';

/** Written even at their default, since a line without them does not say what the entity is. */
const ALWAYS_WRITTEN = new Set(['position', 'radius', 'color', 'plane', 'seed']);

/** The indents of a list of the scene, and of a list within a layer or prefab. */
const TOP = '  ';
const NESTED = '    ';

/** Compact JSON with a space after each comma and colon. */
function inline(value: unknown): string {
  if (typeof value === 'number' && Number.isFinite(value)) return String(value);
  if (Array.isArray(value)) {
    // Points are most of a large file, and the native writer is quicker. Without a string, every comma is its own.
    const text = JSON.stringify(value);
    return text.includes('"') ? `[${value.map(inline).join(', ')}]` : text.replaceAll(',', ', ');
  }
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return braces(entries.map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`));
}

function braces(members: string[]): string {
  return members.length === 0 ? '{}' : `{ ${members.join(', ')} }`;
}

/** Makes a function that gives an object's `"key": value` texts in schema order, without those at their default. */
function memberWriter(
  shape: z.ZodRawShape,
  writtenApart: string[] = [],
): (object: Record<string, unknown>) => string[] {
  const fields = Object.entries(shape)
    .filter(([key]) => !writtenApart.includes(key))
    .map(([key, field]) => ({
      key,
      label: `"${key}": `,
      omitted: field instanceof z.ZodDefault && !ALWAYS_WRITTEN.has(key) ? field.def.defaultValue : undefined,
    }));
  return (object) => {
    const members: string[] = [];
    for (const { key, label, omitted } of fields) {
      const value = object[key];
      if (value !== undefined && !sameValue(value, omitted)) members.push(label + inline(value));
    }
    return members;
  };
}

const sceneMembers = memberWriter(sceneSchema.shape, [
  'lighting',
  'properties',
  'link',
  'tilesets',
  'presets',
  'prefabs',
  'sun',
  'terrain',
  'props',
  'markers',
  'groups',
  'zones',
  'lights',
  'hulls',
  'layers',
]);
const lightingMembers = memberWriter(lightingSchema.shape);
const lightMembers = memberWriter(lightSchema.shape);
const hullMembers = memberWriter(hullSchema.shape);
const markerMembers = memberWriter(markerSchema.shape);
const propMembers = memberWriter(propSchema.shape);
const terrainMembers = memberWriter(terrainSettingsSchema.shape);
const groupMembers = memberWriter(groupSchema.shape);
const zoneMembers = memberWriter(zoneSchema.shape);
const presetMembers = memberWriter(presetSchema.shape);
const prefabMembers = memberWriter(prefabSchema.shape, ['sprite', 'hulls', 'lights']);
const layerMembers = memberWriter(layerSchema.shape, ['tiles', 'sprites']);
const tilesetMembers = memberWriter(tilesetSchema.shape, ['images', 'animations']);
const gridMembers = memberWriter(gridSchema.shape);
const tilesMembers = memberWriter(tilesSchema.shape, ['grid', 'chunks']);
const linkMembers = memberWriter(linkSchema.shape, ['rules', 'overrides']);
const spriteMembers = memberWriter(spriteSchema.shape);

/** Text in small pieces, so that a caller can write a large scene a little at a time. */
type Chunks = Iterable<string>;

/** The brackets keep their own lines even when empty, so that git sees additions to two lists as separate. */
function* list<Item>(
  key: string,
  items: readonly Item[],
  write: (item: Item) => string | Chunks,
  indent: string,
): Chunks {
  yield `,${indent === TOP ? `\n${TOP}` : ' '}"${key}": [`;
  let comma = '';
  for (const item of items) {
    const text = write(item);
    if (typeof text === 'string') yield `${comma}\n${indent}  ${text}`;
    else {
      yield `${comma}\n${indent}  `;
      yield* text;
    }
    comma = ',';
  }
  yield `\n${indent}]`;
}

/** For the lists that most scenes do not use. */
const listIfAny: typeof list = (key, items, write, indent) => (items.length > 0 ? list(key, items, write, indent) : []);

const lightText = (light: Prefab['lights'][number]): string => braces(lightMembers(light));
const hullText = (hull: Prefab['hulls'][number]): string => braces(hullMembers(hull));
const spriteText = (sprite: Prefab['sprite']): string => braces(spriteMembers(sprite));

function* prefabChunks(prefab: Prefab): Chunks {
  yield `{ ${prefabMembers(prefab).join(', ')}, "sprite": ${spriteText(prefab.sprite)}`;
  yield* listIfAny('hulls', prefab.hulls, hullText, NESTED);
  yield* listIfAny('lights', prefab.lights, lightText, NESTED);
  yield ' }';
}

function* tilesetChunks(tileset: Tileset): Chunks {
  yield `{ ${tilesetMembers(tileset).join(', ')}`;
  yield* listIfAny('images', tileset.images, inline, NESTED);
  yield* listIfAny('animations', tileset.animations, inline, NESTED);
  yield ' }';
}

/** A row of cells a line, so that git merges painting in different rows. */
function rowsText(cells: Uint32Array, indent: string): string {
  const rows = cellRows(cells).map((row) => `\n${indent}    "${row}"`);
  return `[${rows.join(',')}\n${indent}  ]`;
}

const chunkText = ({ x, y, cells }: Chunk): string => `{ "x": ${x}, "y": ${y}, "cells": ${rowsText(cells, NESTED)} }`;

function* terrainChunkText(chunk: TerrainChunk): Chunks {
  yield `{ "x": ${chunk.x}, "y": ${chunk.y}`;
  for (const key of ['heights', 'paint', 'cleared'] as const) {
    const cells = chunk[key];
    if (cells) yield `, "${key}": ${rowsText(cells, TOP)}`;
  }
  yield* listIfAny('trees', chunk.trees ?? [], inline, NESTED);
  yield ' }';
}

function* terrainChunks(terrain: Terrain): Chunks {
  yield `,\n${TOP}"terrain": { ${terrainMembers(terrain).join(', ')}`;
  yield* listIfAny('edits', chunkList(terrain.edits), terrainChunkText, TOP);
  yield ' }';
}

function* tilesChunks(tiles: Tiles): Chunks {
  yield `, "tiles": { ${[`"grid": ${braces(gridMembers(tiles.grid))}`, ...tilesMembers(tiles)].join(', ')}`;
  yield* list('chunks', tiles.chunks, chunkText, NESTED);
  yield ' }';
}

/** A rule a line. */
function rulesText(rules: Rules): string {
  const members = Object.entries(rules).map(([key, value]: [string, unknown]) => {
    if (!Array.isArray(value) || value.length === 0) return `\n${NESTED}"${key}": ${inline(value)}`;
    return `\n${NESTED}"${key}": [${value.map((rule) => `\n${NESTED}  ${inline(rule)}`).join(',')}\n${NESTED}]`;
  });
  return `"rules": {${members.join(',')}\n${TOP}}`;
}

function* linkChunks(link: Link): Chunks {
  yield `,\n${TOP}"link": { ${linkMembers(link).join(', ')}`;
  if (link.rules) yield `, ${rulesText(link.rules)}`;
  yield* list('overrides', link.overrides, inline, TOP);
  yield ' }';
}

function* layerChunks(layer: Layer): Chunks {
  yield `{ ${layerMembers(layer).join(', ')}`;
  if (layer.tiles) yield* tilesChunks(layer.tiles);
  yield* list('sprites', layer.sprites, spriteText, NESTED);
  yield ' }';
}

/** The lists that a scene and a project file have in common, each after a comma. */
function* libraryChunks({ presets, prefabs }: Pick<Scene, 'presets' | 'prefabs'>): Chunks {
  yield* listIfAny('presets', presets, (preset) => braces(presetMembers(preset)), TOP);
  yield* listIfAny('prefabs', prefabs, prefabChunks, TOP);
}

/** The text of a project file. */
export function* projectChunks(
  project: Pick<Scene, 'version' | 'presets' | 'prefabs'> &
    Pick<Link, 'rules'> &
    Record<'removedPresets' | 'removedPrefabs', readonly string[]>,
): Chunks {
  yield `{\n${TOP}"version": ${project.version}`;
  if (project.rules) yield `,\n${TOP}${rulesText(project.rules)}`;
  yield* listIfAny('removedPresets', project.removedPresets, inline, TOP);
  yield* listIfAny('removedPrefabs', project.removedPrefabs, inline, TOP);
  yield* libraryChunks(project);
  yield '\n}\n';
}

/** The text of `serialiseScene`, about an entity at a time. */
export function* sceneChunks(scene: Scene): Chunks {
  const members = sceneMembers(scene);
  const lighting = lightingMembers(scene.lighting);
  if (lighting.length > 0) members.push(`"lighting": ${braces(lighting)}`);
  if (scene.sun) members.push(`"sun": ${inline(scene.sun)}`);
  if (scene.properties) members.push(`"properties": ${inline(scene.properties)}`);
  yield `{\n${TOP}${members.join(`,\n${TOP}`)}`;
  if (scene.link) yield* linkChunks(scene.link);
  yield* listIfAny('tilesets', scene.tilesets, tilesetChunks, TOP);
  yield* libraryChunks(scene);
  if (scene.terrain) yield* terrainChunks(scene.terrain);
  yield* listIfAny('props', scene.props, (prop) => braces(propMembers(prop)), TOP);
  yield* listIfAny('markers', scene.markers, (marker) => braces(markerMembers(marker)), TOP);
  yield* listIfAny('groups', scene.groups, (group) => braces(groupMembers(group)), TOP);
  yield* listIfAny('zones', scene.zones, (zone) => braces(zoneMembers(zone)), TOP);
  yield* list('lights', scene.lights, lightText, TOP);
  yield* list('hulls', scene.hulls, hullText, TOP);
  yield* list('layers', scene.layers, layerChunks, TOP);
  yield '\n}\n';
}

/** The scene file's text: one entity a line, in the scene's own order. Parsing and writing it again changes no byte. */
export function serialiseScene(scene: Scene): string {
  return [...sceneChunks(scene)].join('');
}
