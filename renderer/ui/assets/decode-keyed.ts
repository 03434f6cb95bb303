import { withColorKey } from '../../engine/pixels';

export async function decodeKeyed(file: Blob, colorKey: string | undefined): Promise<ImageBitmap> {
  const plain = await createImageBitmap(file);
  if (!colorKey) return plain;
  const keyed = withColorKey(plain, colorKey);
  plain.close();
  return keyed;
}
