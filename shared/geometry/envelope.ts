/**
 * The upper envelope of line segments over 0 ≤ s ≤ 1, by divide and conquer: O(n log n), crossings included.
 * Heights are positive. The buffers are reused, because this runs four times for every moving light in every frame.
 */
export class Envelope {
  /** After `solve`, piece `i` runs from `ends[i - 1]` (or 0) to `ends[i]` along segment `owners[i]`. */
  ends = new Float64Array(1024);
  owners = new Int32Array(1024);
  /** Start, end, height at the start and slope of each segment. Segment 0 is the floor, of height 0. */
  private segments = new Float64Array(1024);
  private count = 1;

  clear(): void {
    this.count = 1;
  }

  add(start: number, end: number, startHeight: number, endHeight: number): void {
    if (end <= start) return;
    const at = 4 * this.count++;
    if (at === this.segments.length) this.segments = copyInto(new Float64Array(2 * at), this.segments);
    const { segments } = this;
    segments[at] = start;
    segments[at + 1] = end;
    segments[at + 2] = startHeight;
    segments[at + 3] = (endHeight - startHeight) / (end - start);
  }

  height(segment: number, s: number): number {
    const { segments } = this;
    return segments[4 * segment + 2] + (s - segments[4 * segment]) * segments[4 * segment + 3];
  }

  /** Returns the number of pieces. At least one segment must have been added. */
  solve(): number {
    return this.solveRange(1, this.count, 0);
  }

  /** Writes the envelope of segments `from` to `to` at piece `base`, and returns the index after its last piece. */
  private solveRange(from: number, to: number, base: number): number {
    if (to - from > 1) {
      const half = (from + to) >> 1;
      const middle = this.solveRange(from, half, base);
      return this.merge(base, middle, this.solveRange(half, to, middle));
    }
    this.reserve(base + 3);
    const { ends, owners, segments } = this;
    let top = base;
    if (segments[4 * from] > 0) {
      ends[top] = segments[4 * from];
      owners[top++] = 0;
    }
    ends[top] = segments[4 * from + 1];
    owners[top++] = from;
    if (segments[4 * from + 1] < 1) {
      ends[top] = 1;
      owners[top++] = 0;
    }
    return top;
  }

  /** Merges two envelopes that lie side by side in the buffers. The result is built above them and moved down. */
  private merge(base: number, middle: number, top: number): number {
    this.reserve(top + 2 * (top - base));
    const { ends, owners } = this;
    let left = base;
    let right = middle;
    let out = top;
    let last = -1;
    for (let start = 0; start < 1;) {
      const a = owners[left];
      const b = owners[right];
      const end = ends[left] < ends[right] ? ends[left] : ends[right];
      let winner = a + b;
      if (a !== 0 && b !== 0) {
        const leadAtStart = this.height(a, start) - this.height(b, start);
        const leadAtEnd = this.height(a, end) - this.height(b, end);
        winner = leadAtStart + leadAtEnd >= 0 ? a : b;
        if (leadAtStart * leadAtEnd < 0) {
          const crossing = start + ((end - start) * leadAtStart) / (leadAtStart - leadAtEnd);
          if (crossing > start && crossing < end) {
            const first = leadAtStart > 0 ? a : b;
            if (first !== last) owners[out++] = last = first;
            ends[out - 1] = crossing;
            winner = a + b - first;
          }
        }
      }
      if (winner !== last) owners[out++] = last = winner;
      ends[out - 1] = start = end;
      if (ends[left] === end) left++;
      if (ends[right] === end) right++;
    }
    for (let i = top; i < out; i++) {
      ends[base + i - top] = ends[i];
      owners[base + i - top] = owners[i];
    }
    return base + out - top;
  }

  private reserve(pieces: number): void {
    if (pieces <= this.ends.length) return;
    this.ends = copyInto(new Float64Array(2 * pieces), this.ends);
    this.owners = copyInto(new Int32Array(2 * pieces), this.owners);
  }
}

function copyInto<T extends Float64Array | Int32Array>(larger: T, values: T): T {
  larger.set(values);
  return larger;
}
