// Adds to a map that is XML by editing its text, so that all else in it, known to Gloam or not, stays as it was.
import { parseXml } from '@rgrove/parse-xml';
import { NOT_LAYERS } from '../../tiled/xml';
import { escaped, layerLines, tilesetLines } from './elements';
import type { MapRewriter } from './model';

/** A comment, CDATA, a declaration, or a tag with its name. The map has been read once, so it is well formed. */
const MARKUP = /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<[?!][^>]*>|<\/?([^\s/>]+)(?:"[^"]*"|'[^']*'|[^'">])*>/g;
const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;

const PATH_ATTRIBUTES = new Map([
  ['tileset', 'source'],
  ['image', 'source'],
  ['object', 'template'],
  ['property', 'value'],
  ['item', 'value'],
]);

function withAttribute(tag: string, key: string, value: unknown): string {
  const written = `${key}="${escaped(value)}"`;
  const found = [...tag.matchAll(ATTRIBUTE)].find(([, name]) => name === key);
  if (!found) return tag.replace(/\/?>$/, (end) => ` ${written}${end}`);
  return tag.slice(0, found.index) + written + tag.slice(found.index + found[0].length);
}

function withPathMoved(tag: string, name: string, moved: (path: string) => string): string {
  const key = PATH_ATTRIBUTES.get(name);
  if (key === undefined || !tag.includes(key)) return tag;
  const alone = tag.replace(/\/?>$/, '/>');
  const { [key]: path, type } = parseXml(alone, { ignoreUndefinedEntities: true }).root?.attributes ?? {};
  return path && (key !== 'value' || type === 'file') ? withAttribute(tag, key, moved(path)) : tag;
}

export const rewriteXml: MapRewriter = (text, { fields, tilesets, layers }, moved) => {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  let depth = 0;
  let passed = 0;

  /** What goes before the map's next layer, or before its end. Tiled needs every tileset before the first layer. */
  function added(isEnd: boolean): string[] {
    const due = layers.filter(({ above }) => (isEnd ? above >= passed : above === passed));
    return [
      ...(passed++ === 0 ? tilesets.flatMap(tilesetLines) : []),
      ...due.flatMap(({ layer }) => layerLines(layer)),
    ];
  }
  const ending = (): string => [...added(true).map((line) => ` ${line}`), '</map>'].join(newline);

  return text.replace(MARKUP, (tag, name: string | undefined) => {
    if (name === undefined) return tag;
    if (tag.startsWith('</')) return --depth === 0 ? ending() : tag;
    const isEmpty = tag.endsWith('/>');
    const level = isEmpty ? depth : depth++;
    if (level === 0) {
      const root = Object.entries(fields).reduce((now, [key, value]) => withAttribute(now, key, value), tag);
      return isEmpty ? `${root.slice(0, -2)}>${newline}${ending()}` : root;
    }
    const before = level === 1 && !NOT_LAYERS.has(name) ? added(false) : [];
    return [...before, withPathMoved(tag, name, moved)].join(`${newline} `);
  });
};
