import { createGenerator } from "./generator.ts";

const BITS = 1_000_000n;
const GUARD_BITS = 64n;

export function fairBytes(length, seed) {
  const generator = createGenerator(seed);
  const words = new Uint32Array(Math.ceil(length / 4)).map(() => generator.next());
  return new Uint8Array(words.buffer, 0, length);
}

export function fairRolls(count, faces, seed) {
  const generator = createGenerator(seed);
  return Array.from({ length: count }, () => generator.integer(1, faces));
}

/** The same bytes, in pieces of the given sizes in turn. */
export async function* inPieces(bytes, sizes = [65_536]) {
  for (let start = 0, turn = 0; start < bytes.length; turn++) {
    const end = start + sizes[turn % sizes.length];
    yield bytes.subarray(start, end);
    start = end;
  }
}

const known = {};

/** The first million bits of e or pi, whole part included, packed high bit first. */
export function millionBitsOf(constant) {
  known[constant] ??= (constant === "e" ? scaledE : scaledPi)(BITS - 2n + GUARD_BITS) >> GUARD_BITS;
  return new Uint8Array(Buffer.from(known[constant].toString(16), "hex"));
}

/** The sum of 1/k!, by binary splitting. */
function scaledE(places) {
  function split(from, to) {
    if (to - from === 1n) return [1n, to];
    const middle = (from + to) / 2n;
    const [[leftTop, leftBottom], [rightTop, rightBottom]] = [
      split(from, middle),
      split(middle, to),
    ];
    return [leftTop * rightBottom + rightTop, leftBottom * rightBottom];
  }
  const [top, bottom] = split(0n, 70_000n);
  return ((top + bottom) << places) / bottom;
}

/** The Chudnovskys' series, which gives 47 bits a term. */
function scaledPi(places) {
  function split(from, to) {
    if (to - from === 1n) {
      const factor = -(6n * from - 5n) * (2n * from - 1n) * (6n * from - 1n);
      return [factor, 10939058860032000n * from ** 3n, factor * (545140134n * from + 13591409n)];
    }
    const middle = (from + to) / 2n;
    const [left, right] = [split(from, middle), split(middle, to)];
    return [left[0] * right[0], left[1] * right[1], right[1] * left[2] + left[0] * right[2]];
  }
  const [, bottom, top] = split(1n, places / 47n + 2n);
  return (426880n * scaledRoot(10005n, places) * bottom) / (13591409n * bottom + top);
}

/** Newton's method, doubling the places at each step. */
function scaledRoot(square, places) {
  if (places < 40n) return BigInt(Math.floor(Math.sqrt(Number(square)) * 2 ** Number(places)));
  const fewer = places / 2n + 8n;
  const guess = scaledRoot(square, fewer) << (places - fewer);
  return (guess + (square << (2n * places)) / guess) / 2n;
}
