import { strFromU8 } from 'fflate';
import { BLENDS, draw, type Bitmap } from './blend';
import { blankBitmap, readTileset, storedPixels, toRgba } from './cels';
import { damaged, firstFrame, readHeader, type Chunk, type Header } from './chunks';
import { readPalette } from './palette';

const CHUNKS = { layer: 0x2004, cel: 0x2005, tileset: 0x2023 };
const FLAGS = { visible: 1, background: 8, reference: 64 };
const KINDS = { group: 1, tilemap: 2 };
const MAX_GROUP_DEPTH = 64;

interface Layer {
  readonly name: string;
  readonly index: number;
  readonly shown: boolean;
  readonly background: boolean;
  readonly blend: number;
  readonly opacity: number;
  readonly tilesetId: number | undefined;
  readonly cel: Chunk | undefined;
  /** Of a group, from the bottom up. */
  readonly children: Layer[] | undefined;
}

export function isAsepritePath(path: string): boolean {
  return /\.(ase|aseprite)$/i.test(path);
}

export function asepriteSize(bytes: Uint8Array): [width: number, height: number] {
  const { width, height } = readHeader(bytes);
  return [width, height];
}

/** The file lists layers depth first, each with its depth. */
function layerTree(chunks: readonly Chunk[], header: Header): Layer[] {
  const cels = new Map(chunks.filter(({ type }) => type === CHUNKS.cel).map((cel) => [cel.word(0), cel]));
  const roots: Layer[] = [];
  const lists = [roots];
  for (const [index, chunk] of chunks.filter(({ type }) => type === CHUNKS.layer).entries()) {
    const [flags, kind, depth, nameLength] = [chunk.word(0), chunk.word(2), chunk.word(4), chunk.word(16)];
    const siblings = lists[depth];
    if (!siblings || depth > MAX_GROUP_DEPTH) throw damaged('a layer is in a group that does not exist');
    const children = kind === KINDS.group ? [] : undefined;
    if (children) lists[depth + 1] = children;
    siblings.push({
      name: strFromU8(chunk.bytes(18, nameLength)),
      index,
      shown: (flags & (FLAGS.visible | FLAGS.reference)) === FLAGS.visible,
      background: (flags & FLAGS.background) !== 0,
      blend: chunk.word(10),
      opacity: header.layersHaveOpacity ? chunk.byte(12) / 255 : 1,
      tilesetId: kind === KINDS.tilemap ? chunk.dword(18 + nameLength) : undefined,
      cel: cels.get(index),
      children,
    });
  }
  return roots;
}

/** What is shown, bottom first. A group that has no opacity of its own gives way to its layers. */
function drawOrder(layers: readonly Layer[], header: Header): Layer[] {
  const zIndex = (layer: Layer): number => layer.cel?.short(9) ?? 0;
  return layers
    .filter((layer) => layer.shown)
    .flatMap((layer) => (layer.children && !header.groupsHaveOpacity ? drawOrder(layer.children, header) : [layer]))
    .sort((a, b) => a.index + zIndex(a) - (b.index + zIndex(b)) || zIndex(a) - zIndex(b));
}

/** The visible layers of the first frame, flattened: what LDtk takes for an atlas. */
export function decodeAseprite(bytes: Uint8Array): Bitmap & { readonly warnings: string[] } {
  const header = readHeader(bytes);
  const chunks = firstFrame(bytes);
  const palette = readPalette(chunks);
  const tilesets = new Map(chunks.filter(({ type }) => type === CHUNKS.tileset).map((set) => [set.dword(0), set]));
  const warnings: string[] = [];

  function pictureOf({ name, cel, children, tilesetId, background }: Layer): Bitmap | undefined {
    if (children) return flatten(children);
    if (!cel) return undefined;
    const tileset = tilesetId === undefined ? undefined : tilesets.get(tilesetId);
    const stored = storedPixels(cel, header, tileset && readTileset(tileset, header));
    if (stored) return toRgba(stored, header.pixelBytes, palette, background ? undefined : header.transparentIndex);
    const reason =
      tilesetId === undefined ? `cel type ${cel.word(7)} is not supported` : 'its tileset is in another file';
    warnings.push(`Aseprite layer "${name}" is not drawn: ${reason}`);
    return undefined;
  }

  function flatten(layers: readonly Layer[]): Bitmap {
    const canvas = blankBitmap(header.width, header.height);
    for (const layer of drawOrder(layers, header)) {
      const { cel, name } = layer;
      const blend = BLENDS[layer.blend];
      if (!blend) warnings.push(`Aseprite layer "${name}" is not drawn: blend mode ${layer.blend} is not supported`);
      const picture = blend && pictureOf(layer);
      const opacity = (layer.opacity * (cel?.byte(6) ?? 255)) / 255;
      if (picture) draw(canvas, picture, cel?.short(2) ?? 0, cel?.short(4) ?? 0, opacity, blend);
    }
    return canvas;
  }

  return { ...flatten(layerTree(chunks, header)), warnings };
}
