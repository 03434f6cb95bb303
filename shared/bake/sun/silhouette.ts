import { memoised } from '../../scene/memo';
import type { Mesh, MeshTexture } from '../../world/mesh';
import { sharedBytes } from '../shared-bytes';
import type { Silhouette } from './job';

/** Undefined for a texture with no holes. Shared memory is not copied into each page's job. */
const cutOutOf = memoised((texture: MeshTexture): MeshTexture | undefined => {
  const hasHoles = texture.data.some((value, i) => i % 4 === 3 && value < 128);
  return hasHoles ? { ...texture, data: new Uint8Array(shared(texture.data)) } : undefined;
});

function shared({ buffer, byteOffset, byteLength }: ArrayBufferView): ArrayBufferLike {
  const copy = sharedBytes(byteLength);
  new Uint8Array(copy).set(new Uint8Array(buffer, byteOffset, byteLength));
  return copy;
}

/** `images` holds the textures that the mesh names by path. */
export function silhouetteOf(key: string, mesh: Mesh, images?: ReadonlyMap<string, MeshTexture>): Silhouette {
  return {
    key,
    positions: new Float32Array(shared(mesh.positions)),
    uvs: new Float32Array(shared(mesh.uvs)),
    indices: new Uint32Array(shared(mesh.indices)),
    parts: mesh.parts.map(({ start, count, casting = count, texture }) => {
      const texels = typeof texture === 'string' ? images?.get(texture) : texture;
      const cutOut = texels && cutOutOf(texels);
      return { start, count: casting, ...(cutOut && { cutOut }) };
    }),
    radius: mesh.radius,
    bottom: mesh.positions.reduce((least, value, i) => (i % 3 === 2 ? Math.min(least, value) : least), 0),
    height: mesh.height,
  };
}
