/** Everything that `ent`'s statistics are worked out from. */
export interface ByteCounts {
  /** How often each byte followed each other, at `256 × earlier + later`. The first follows the last. */
  readonly pairs: Float64Array;
  /** Each six bytes are a point in a square. */
  readonly points: number;
  readonly pointsInCircle: number;
}

const POINT_BYTES = 6;
const SQUARED_RADIUS = (2 ** 24 - 1) ** 2;
/** The quick counters are emptied before any could overflow. */
const BYTES_BETWEEN_CARRIES = 2 ** 30;

/** Counts bytes as they stream past, in a fixed amount of memory. */
export class ByteCounter {
  private readonly recentPairs = new Int32Array(65_536);
  private readonly earlierPairs = new Float64Array(65_536);
  private readonly unfinishedPoint: number[] = [];
  private recentBytes = 0;
  private first: number | undefined;
  /** The last byte of the last whole point. Before any, a 0 stands in, and `counts` takes it out. */
  private previous = 0;
  private points = 0;
  private pointsInCircle = 0;

  add(bytes: Uint8Array): void {
    this.first ??= bytes[0];
    const missing = (POINT_BYTES - this.unfinishedPoint.length) % POINT_BYTES;
    this.unfinishedPoint.push(...bytes.subarray(0, missing));
    if (this.unfinishedPoint.length === POINT_BYTES) {
      this.addPoints(Uint8Array.from(this.unfinishedPoint.splice(0)));
    }

    let rest = bytes.subarray(missing);
    while (rest.length >= POINT_BYTES) {
      const length = Math.min(rest.length, BYTES_BETWEEN_CARRIES);
      const whole = length - (length % POINT_BYTES);
      this.addPoints(rest.subarray(0, whole));
      rest = rest.subarray(whole);
    }
    this.unfinishedPoint.push(...rest);
  }

  counts(): ByteCounts {
    this.carry();
    const pairs = this.earlierPairs.slice();
    if (this.first !== undefined) {
      let earlier = this.previous;
      for (const later of [...this.unfinishedPoint, this.first]) {
        pairs[256 * earlier + later] = (pairs[256 * earlier + later] ?? 0) + 1;
        earlier = later;
      }
      pairs[this.first] = (pairs[this.first] ?? 0) - 1;
    }
    return { pairs, points: this.points, pointsInCircle: this.pointsInCircle };
  }

  private addPoints(bytes: Uint8Array): void {
    if (this.recentBytes + bytes.length > BYTES_BETWEEN_CARRIES) this.carry();
    this.pointsInCircle += countPoints(bytes, this.previous, this.recentPairs);
    this.points += bytes.length / POINT_BYTES;
    this.recentBytes += bytes.length;
    this.previous = bytes[bytes.length - 1] ?? 0;
  }

  private carry(): void {
    const { earlierPairs, recentPairs } = this;
    for (let pair = 0; pair < recentPairs.length; pair++) {
      earlierPairs[pair] = (earlierPairs[pair] ?? 0) + (recentPairs[pair] ?? 0);
    }
    recentPairs.fill(0);
    this.recentBytes = 0;
  }
}

/** The hot loop: counts the pairs in whole points, and returns how many points are in the circle. */
function countPoints(bytes: Uint8Array, lastByte: number, pairs: Int32Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { length } = bytes;
  let previous = lastByte;
  let inCircle = 0;
  for (let start = 0; start < length; start += POINT_BYTES) {
    const front = view.getInt32(start);
    const back = view.getInt32(start + 2);
    bump(pairs, (previous << 8) | (front >>> 24));
    bump(pairs, front >>> 16);
    bump(pairs, (front >>> 8) & 0xffff);
    bump(pairs, front & 0xffff);
    bump(pairs, (back >>> 8) & 0xffff);
    bump(pairs, back & 0xffff);
    previous = back & 0xff;
    const across = front >>> 8;
    const up = back & 0xffffff;
    // Added rather than branched on, because no processor can predict it.
    inCircle += +(across * across + up * up <= SQUARED_RADIUS);
  }
  return inCircle;
}

function bump(counts: Int32Array, index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}
