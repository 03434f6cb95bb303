// The XML of what an export adds to a map.
import type { MaybeImage, MapLayer, MapObject, MapTileset, Property, TileContent, Vertex } from './model';

/** XML cannot hold most control characters at all, even as references, so they become U+FFFD. */
export function escaped(value: unknown): string {
  return String(value)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

type Lines = string[];

function element(name: string, attributes: object, ...children: Lines[]): Lines {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(typeof value === 'boolean' ? Number(value) : value)}"`);
  const inner = children.flat().map((line) => ` ${line}`);
  return inner.length > 0
    ? [`<${name}${written.join('')}>`, ...inner, `</${name}>`]
    : [`<${name}${written.join('')}/>`];
}

function propertyLines(properties: readonly Property[]): Lines {
  const lines = properties.flatMap((property) => element('property', { ...property, value: String(property.value) }));
  return lines.length > 0 ? element('properties', {}, lines) : [];
}

function imageLines({ image, imagewidth, imageheight }: MaybeImage): Lines {
  if (image === undefined) return [];
  return element('image', { source: image, width: imagewidth, height: imageheight });
}

function objectLines({ point, polygon, polyline, properties, width, height, rotation, ...rest }: MapObject): Lines {
  const path = (name: string, vertices: readonly Vertex[] | undefined): Lines =>
    vertices ? element(name, { points: vertices.map(({ x, y }) => `${x},${y}`).join(' ') }) : [];
  return element(
    'object',
    { ...rest, width: width || undefined, height: height || undefined, rotation: rotation || undefined },
    propertyLines(properties),
    point ? element('point', {}) : [],
    path('polygon', polygon),
    path('polyline', polyline),
  );
}

function dataLines({ encoding, compression, data, chunks = [] }: TileContent): Lines {
  const content = data ? [data] : chunks.flatMap(({ data: cells, ...place }) => element('chunk', place, [cells]));
  return element('data', { encoding, compression }, content);
}

export function layerLines(layer: MapLayer): Lines {
  const { id, name, visible, opacity, offsetx, offsety, parallaxx, parallaxy, tintcolor, mode } = layer;
  const common = { id, name, visible, opacity, offsetx, offsety, parallaxx, parallaxy, tintcolor, mode };
  const properties = propertyLines(layer.properties);
  switch (layer.type) {
    case 'imagelayer':
      return element('imagelayer', common, imageLines(layer), properties);
    case 'tilelayer':
      return element('layer', { ...common, width: layer.width, height: layer.height }, properties, dataLines(layer));
    case 'objectgroup':
      return element(
        'objectgroup',
        { ...common, draworder: layer.draworder },
        properties,
        layer.objects.flatMap(objectLines),
      );
  }
}

export function tilesetLines(tileset: MapTileset): Lines {
  const { tileoffset, properties, tiles, image, imagewidth, imageheight, ...attributes } = tileset;
  const tileLines = tiles.flatMap((tile) => {
    const frames = tile.animation?.flatMap((frame) => element('frame', frame));
    return element('tile', { id: tile.id }, imageLines(tile), frames ? element('animation', {}, frames) : []);
  });
  return element(
    'tileset',
    attributes,
    tileoffset ? element('tileoffset', tileoffset) : [],
    propertyLines(properties),
    imageLines({ image, imagewidth, imageheight }),
    tileLines,
  );
}

/** A map with no tileset and no layer. */
export function emptyMapText(attributes: object, properties: readonly Property[]): string {
  // An empty line keeps the element from closing itself.
  const lines = element('map', attributes, propertyLines(properties), ['']).filter((line) => line !== ' ');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}
