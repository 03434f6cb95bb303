// A model in an export. Its copies name each other by their hashed names, so a change to any part renames the OBJ.
import { posix } from 'node:path';
import { readMaterials } from '../../../shared/formats/obj/materials';
import { statementsOf } from '../../../shared/formats/obj/statements';
import { hasExtension } from '../../../shared/host/paths';
import { extensionOf, imageTypeOf } from '../image-type';
import type { Model } from '../models';
import { addArt } from './art';
import type { BakeFolder } from './folder';

/** Returns the name of the OBJ's copy. Its libraries become one. */
export async function copyModel(path: string, { files }: Model, folder: BakeFolder): Promise<string> {
  const add = (lines: string[], extension: string): Promise<string> =>
    addArt(folder, path, Buffer.from(`${lines.join('\n')}\n`), extension);
  const materials: string[] = [];
  for (const [library, bytes] of files) {
    if (!hasExtension(library, ['.mtl'])) continue;
    // Reading the model has given the warnings.
    const defined = readMaterials(library, bytes, () => undefined);
    // Its name alone does not make it a library, and another file's text must stay out of the export.
    if (defined.size === 0) continue;
    for (const { keyword, rest } of statementsOf(bytes)) {
      if (!/^(map_|(bump|disp|decal|refl|norm)$)/i.test(keyword)) materials.push(`${keyword} ${rest}`);
      const texture = keyword === 'newmtl' && defined.get(rest)?.texture;
      const image = texture && files.get(texture);
      // A texture may name one of the model's text files.
      const type = image && imageTypeOf(Buffer.from(image));
      if (!type) continue;
      const copy = await addArt(folder, texture, image, extensionOf(type));
      materials.push(`map_Kd ${posix.basename(copy)}`);
    }
  }
  const lines = materials.length > 0 ? [`mtllib ${posix.basename(await add(materials, 'mtl'))}`] : [];
  for (const { keyword, rest } of statementsOf(files.get(path) ?? new Uint8Array())) {
    if (keyword !== 'mtllib') lines.push(`${keyword} ${rest}`);
  }
  return add(lines, 'obj');
}
