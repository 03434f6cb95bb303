import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useSession, useSessionState } from '../context';
import { decodeKeyed } from './decode-keyed';
import { useLibrary } from './library';
import type { Cell } from './slicing';

/** In device pixels: sharp on a HiDPI screen. */
const SIDE = 112;

/** The last picture that the file decoded to, held while the component is mounted. Null if it never did. */
export function useBitmap(image: string, colorKey?: string): ImageBitmap | null | undefined {
  const { host } = useSession();
  const documentId = useSessionState((state) => state.document.id);
  const reloads = useSessionState((state) => state.imageReloads);
  const revision = useLibrary((library) => library.revisions.get(image));
  const [bitmap, setBitmap] = useState<ImageBitmap | null>();
  useEffect(() => {
    let wanted = true;
    host
      .readImage(documentId, image)
      .then((blob) => decodeKeyed(blob, colorKey))
      .then((next) => (wanted ? setBitmap(next) : next.close()))
      .catch(() => wanted && setBitmap((last) => last ?? null));
    return () => void (wanted = false);
  }, [host, documentId, image, colorKey, revision, reloads]);
  useEffect(() => () => bitmap?.close(), [bitmap]);
  return bitmap;
}

export function Picture({ bitmap, cell }: { bitmap: ImageBitmap; cell?: Cell | undefined }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [x, y, width, height] = cell ?? [0, 0, bitmap.width, bitmap.height];
  useEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (!context || bitmap.width === 0) return;
    const scale = SIDE / Math.max(width, height);
    const [across, down] = [width * scale, height * scale];
    context.clearRect(0, 0, SIDE, SIDE);
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(bitmap, x, y, width, height, (SIDE - across) / 2, (SIDE - down) / 2, across, down);
  }, [bitmap, x, y, width, height]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} />;
}
