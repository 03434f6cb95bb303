import { readObj } from '../../shared/formats/obj/read';
import type { Scene } from '../../shared/scene/schema';
import { readHeightmap } from '../../shared/world/heightmap';
import type { Mesh } from '../../shared/world/mesh';
import { decodeImage } from '../engine/decode';
import type { WorldAssets } from '../engine/frame';
import type { LoadedWorld } from '../engine/world';

/**
 * Reads the models and the heightmap that a scene names. A broken or missing one throws; a missing material or
 * texture leaves a plain surface, with a warning.
 */
export async function loadWorld(scene: Scene, read: (path: string) => Promise<Blob>): Promise<LoadedWorld> {
  const bytes = async (path: string): Promise<Uint8Array> => new Uint8Array(await (await read(path)).arrayBuffer());
  const decoding = new Map<string, Promise<ImageBitmap>>();
  const images = new Map<string, ImageBitmap>();
  const warnings: string[] = [];

  async function imageSize(path: string): Promise<[number, number]> {
    const decoded = decoding.get(path) ?? read(path).then(decodeImage);
    decoding.set(path, decoded);
    const image = await decoded;
    images.set(path, image);
    return [image.width, image.height];
  }

  async function model(path: string): Promise<[string, Mesh]> {
    const reading = await readObj(path, { bytes, imageSize });
    warnings.push(...reading.warnings);
    return [path, reading.mesh];
  }

  const models = new Map(await Promise.all([...new Set(scene.props.map((prop) => prop.model))].map(model)));
  const source = scene.terrain?.heightmap;
  const heightmap = source && readHeightmap(await bytes(source.file), source);
  return { assets: { models, heightmap }, images, warnings };
}

/** The images that models name. */
export function modelImages(models: WorldAssets['models']): string[] {
  return [...models.values()].flatMap(({ parts }) =>
    parts.flatMap(({ texture }) => (typeof texture === 'string' ? texture : [])),
  );
}
