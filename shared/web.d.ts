// Node and browsers both have these. Shared code may pass them along but not use them, so they are opaque here.
interface AbortSignal {
  readonly opaque: unique symbol;
}

interface Blob {
  readonly opaque: unique symbol;
}

// Node and browsers both have this too.
declare function btoa(binary: string): string;
