import { messageOf } from '../../shared/scene/error';
import { decodeImage } from '../engine/decode';

export interface FetchOptions {
  /** Stands in for the browser's `fetch`, as to read from an archive. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Cancels the loading. */
  readonly signal?: AbortSignal;
}

/** Every failure names the file, but a cancellation stays what it is. */
async function fetchAs<Value>(
  url: string | URL,
  options: FetchOptions,
  cache: RequestCache,
  read: (response: Response) => Promise<Value>,
): Promise<Value> {
  const { fetch = globalThis.fetch, signal } = options;
  try {
    const response = await fetch(String(url), { signal, cache });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await read(response);
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error(`Cannot load ${url}: ${messageOf(cause)}`, { cause });
  }
}

export function fetchImage(url: string | URL, options: FetchOptions): Promise<ImageBitmap> {
  return fetchAs(url, options, 'default', async (response) => decodeImage(await response.blob()));
}

export function fetchBlob(url: URL, options: FetchOptions): Promise<Blob> {
  return fetchAs(url, options, 'default', (response) => response.blob());
}

/** Always revalidated: the JSON files keep their names, and a stale one would list pages that are gone. */
export function fetchJson(url: URL, options: FetchOptions): Promise<unknown> {
  return fetchAs(url, options, 'no-cache', (response) => response.json());
}
