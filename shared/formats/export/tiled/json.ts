// Adds to a map that is JSON, keeping every field that it has.
import { isObject } from '../../../scene/json';
import type { MapRewriter } from './model';

const PATH_KEYS = new Set(['source', 'image', 'template']);

function withPathsMoved(value: unknown, moved: (path: string) => string): unknown {
  if (Array.isArray(value)) return isObject(value[0]) ? value.map((item) => withPathsMoved(item, moved)) : value;
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, member]) => {
    const isPath = PATH_KEYS.has(key) || (key === 'value' && value.type === 'file');
    if (isPath && typeof member === 'string') return [key, moved(member)];
    // The members of a class, and properties from before Tiled 1.2, are keyed by the user's own names.
    const isUsers = (key === 'value' || key === 'properties' || key === 'tileproperties') && isObject(member);
    return [key, isUsers ? member : withPathsMoved(member, moved)];
  });
  return Object.fromEntries(entries);
}

export const rewriteJson: MapRewriter = (text, additions, moved) => {
  const map = withPathsMoved(JSON.parse(text), moved) as { layers: unknown[]; tilesets?: unknown[] };
  const layers = [...map.layers];
  for (const { above, layer } of additions.layers.toReversed())
    layers.splice(Math.min(above, map.layers.length), 0, layer);
  const tilesets = [...(map.tilesets ?? []), ...additions.tilesets];
  return `${JSON.stringify({ ...map, ...additions.fields, tilesets, layers })}\n`;
};
