import { strFromU8 } from 'fflate';
import { SceneError } from '../../scene/error';
import { blendOf, draw, type Bitmap } from './blend';
import { blankBitmap, holdsTiles, isDrawable, storedPixels, toRgba } from './cels';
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

/** The file lists layers depth first, each with its depth. */
function layerTree(chunks: readonly Chunk[], header: Header): Layer[] {
  const cels = new Map(chunks.filter(({ type }) => type === CHUNKS.cel).map((cel) => [cel.word(0), cel]));
  const roots: Layer[] = [];
  const lists = [roots];
  for (const [index, chunk] of chunks.filter(({ type }) => type === CHUNKS.layer).entries()) {
    const [flags, kind, depth, nameLength] = [chunk.word(0), chunk.word(2), chunk.word(4), chunk.word(16)];
    const siblings = lists.at(depth);
    if (!siblings) throw damaged('a layer is in a group that does not exist');
    if (depth > MAX_GROUP_DEPTH)
      throw new SceneError(`The Aseprite file nests groups more than ${MAX_GROUP_DEPTH} deep`);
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

function tilesetOf({ tilesetId }: Layer, chunks: readonly Chunk[]): Chunk | undefined {
  return chunks.find((chunk) => chunk.type === CHUNKS.tileset && chunk.dword(0) === tilesetId && holdsTiles(chunk));
}

/** Why the layer cannot be drawn. */
function problemOf(layer: Layer, chunks: readonly Chunk[]): string | undefined {
  if (!blendOf(layer.blend)) return `blend mode ${layer.blend} is not supported`;
  if (layer.tilesetId !== undefined && !tilesetOf(layer, chunks)) return 'its tileset is in another file';
  if (layer.cel && !isDrawable(layer.cel)) return `cel type ${layer.cel.word(7)} is not supported`;
  return undefined;
}

/** Names each visible layer that `decodeAseprite` leaves out. It decodes no pixels. */
export function asepriteWarnings(bytes: Uint8Array): string[] {
  const header = readHeader(bytes);
  const chunks = firstFrame(bytes);
  const warningsOf = (layers: readonly Layer[]): string[] =>
    drawOrder(layers, header).flatMap((layer) => {
      const problem = problemOf(layer, chunks);
      return problem ? [`layer "${layer.name}" is not drawn: ${problem}`] : warningsOf(layer.children ?? []);
    });
  return warningsOf(layerTree(chunks, header));
}

/** The visible layers of the first frame, flattened: what LDtk takes for an atlas. */
export function decodeAseprite(bytes: Uint8Array): Bitmap {
  const header = readHeader(bytes);
  const chunks = firstFrame(bytes);
  const palette = readPalette(chunks);

  function pictureOf(layer: Layer): Bitmap | undefined {
    if (layer.children) return flatten(layer.children);
    const stored = layer.cel && storedPixels(layer.cel, header, tilesetOf(layer, chunks));
    const clearIndex = layer.background ? undefined : header.transparentIndex;
    return stored && toRgba(stored, header.pixelBytes, palette, clearIndex);
  }

  function flatten(layers: readonly Layer[]): Bitmap {
    const canvas = blankBitmap(header.width, header.height);
    for (const layer of drawOrder(layers, header)) {
      const { cel } = layer;
      const blend = blendOf(layer.blend);
      const picture = blend && pictureOf(layer);
      const opacity = (layer.opacity * (cel?.byte(6) ?? 255)) / 255;
      if (picture) draw(canvas, picture, cel?.short(2) ?? 0, cel?.short(4) ?? 0, opacity, blend);
    }
    return canvas;
  }

  return flatten(layerTree(chunks, header));
}
