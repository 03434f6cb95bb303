/** Memory that every worker sees. Most pages in a browser have none to share, and bake on one thread. */
export function sharedBytes(length: number): ArrayBufferLike {
  return typeof SharedArrayBuffer === 'undefined' ? new ArrayBuffer(length) : new SharedArrayBuffer(length);
}
