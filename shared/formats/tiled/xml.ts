// Rewrites Tiled's XML into the shape of its JSON, so that one reader serves both.
import { XmlElement } from '@rgrove/parse-xml';

type Fields = Record<string, unknown>;

const elements = (parent: XmlElement | undefined): XmlElement[] =>
  parent?.children.filter((node) => node instanceof XmlElement) ?? [];
const all = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  elements(parent).filter((element) => element.name === name);
const first = (parent: XmlElement, name: string): XmlElement | undefined => all(parent, name).at(0);

function property(element: XmlElement): Fields {
  const { name, type, value } = element.attributes;
  if (type === 'class') return { name, type, value: properties(element) };
  if (type === 'list') return { name, type, value: all(element, 'item').map(property) };
  // Text of several lines is the element's content.
  return { name, type, value: value ?? element.text };
}

const properties = (owner: XmlElement): Fields[] => all(first(owner, 'properties'), 'property').map(property);

const fields = (element: XmlElement): Fields => ({ ...element.attributes, properties: properties(element) });

function picture(owner: XmlElement): Fields {
  const image = first(owner, 'image');
  if (!image) return {};
  const { source, width, height, trans } = image.attributes;
  const embeddedimage = first(image, 'data') !== undefined;
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans, embeddedimage };
}

function object(element: XmlElement): Fields {
  const result = fields(element);
  for (const shape of elements(element)) {
    const { name, attributes } = shape;
    if (name === 'point' || name === 'ellipse' || name === 'capsule') result[name] = true;
    if (name === 'text') result.text = { text: shape.text };
    if (name === 'polygon' || name === 'polyline') {
      const pairs = (attributes.points ?? '').match(/\S+/g) ?? [];
      result[name] = pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
    }
  }
  return result;
}

function cells(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const content = (holder: XmlElement): unknown =>
    encoding ? holder.text : all(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: content(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: content(data) }) };
}

export const NOT_LAYERS = new Set(['properties', 'tileset', 'editorsettings']);

/** An element that is not known becomes a layer of an unknown type, which the reader warns of. */
function layers(parent: XmlElement): Fields[] {
  return elements(parent)
    .filter(({ name }) => !NOT_LAYERS.has(name))
    .map((element) => ({
      ...fields(element),
      ...picture(element),
      ...cells(first(element, 'data')),
      type: element.name === 'layer' ? 'tilelayer' : element.name,
      objects: all(element, 'object').map(object),
      layers: element.name === 'group' ? layers(element) : [],
    }));
}

const tile = (element: XmlElement): Fields => ({
  ...fields(element),
  ...picture(element),
  objectgroup: { objects: all(first(element, 'objectgroup'), 'object').map(object) },
  animation: all(first(element, 'animation'), 'frame').map(({ attributes }) => attributes),
});

const tileset = (element: XmlElement): Fields => ({
  ...fields(element),
  ...picture(element),
  tileoffset: first(element, 'tileoffset')?.attributes,
  tiles: all(element, 'tile').map(tile),
});

/**
 * Rewrites cells that are an element each, in the form that Tiled writes, as CSV on the same lines. As elements, a
 * large map's would take gigabytes to parse.
 */
export function withCellsAsCsv(text: string): string {
  const [head, ...parts] = text.split('<data>');
  const rewritten = parts.map((part) => {
    const end = part.indexOf('</data>');
    // The leading zero stands for a missing `gid`.
    const csv = part.slice(0, Math.max(0, end)).replace(/<tile(?: gid="(\d+)")? ?\/>/g, '0$1,');
    return end < 0 || csv.includes('<tile') ? `<data>${part}` : `<data encoding="csv">${csv}${part.slice(end)}`;
  });
  return head + rewritten.join('');
}

/** A map, tileset or template. `type` says which, as it does in JSON. */
export function asJson(root: XmlElement): Fields {
  const type = root.name;
  const tilesets = all(root, 'tileset').map(tileset);
  if (type === 'map') return { ...fields(root), type, tilesets, layers: layers(root) };
  if (type === 'tileset') return { ...tileset(root), type };
  return { type, tileset: tilesets.at(0), object: all(root, 'object').map(object).at(0) };
}
