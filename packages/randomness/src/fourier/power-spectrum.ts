// biome-ignore-all lint/style/noNonNullAssertion: hot loops, whose indices are in range by design
import { butterflyPass } from "./butterflies.ts";
import { type Signal, storeProduct, Turn } from "./complex.ts";

/** A length with a larger prime factor is quicker by Bluestein's method. */
const LARGEST_RADIX = 43;

/** The squared size of each of the first half of the frequencies in real values. It uses them up. */
export function powerSpectrum(values: Float64Array): Float64Array {
  const { length } = values;
  const half = Math.floor(length / 2);
  const power = new Float64Array(half);
  if (length % 2 === 1) {
    const signal = new Float64Array(2 * length);
    for (let index = 0; index < length; index++) signal[2 * index] = values[index]!;
    const spectrum = transform(signal, half);
    return power.map((_, index) => spectrum[2 * index]! ** 2 + spectrum[2 * index + 1]! ** 2);
  }

  // Read as complex numbers the values are half as many. Their spectrum then comes apart again.
  const spectrum = transform(values, half);
  const turn = new Turn(length);
  for (let index = 0; index < half; index++, turn.advance()) {
    const mirror = index === 0 ? 0 : half - index;
    const real = spectrum[2 * index]!;
    const imaginary = spectrum[2 * index + 1]!;
    const mirrorReal = spectrum[2 * mirror]!;
    const mirrorImaginary = spectrum[2 * mirror + 1]!;
    const oddReal = imaginary + mirrorImaginary;
    const oddImaginary = mirrorReal - real;
    const twiceReal = real + mirrorReal + oddReal * turn.real - oddImaginary * turn.imaginary;
    const twiceImaginary =
      imaginary - mirrorImaginary + oddReal * turn.imaginary + oddImaginary * turn.real;
    power[index] = (twiceReal * twiceReal + twiceImaginary * twiceImaginary) / 4;
  }
  return power;
}

/** The discrete Fourier transform, at least as far as `wanted` frequencies. It uses up `signal`. */
function transform(signal: Signal, wanted: number): Signal {
  const radices = radicesOf(signal.length / 2);
  if (radices.some((radix) => radix > LARGEST_RADIX)) return byConvolution(signal, wanted);
  return inPasses(signal, new Float64Array(signal.length))[0];
}

/** Stockham's method. It returns the result, and whichever of the two arrays is left spare. */
function inPasses(signal: Signal, spare: Signal): [result: Signal, spare: Signal] {
  let [from, to] = [signal, spare];
  let stride = 1;
  for (const radix of radicesOf(signal.length / 2)) {
    butterflyPass(radix, stride, from, to);
    [from, to] = [to, from];
    stride *= radix;
  }
  return [from, to];
}

function radicesOf(length: number): number[] {
  const radices: number[] = [];
  let rest = length;
  for (; rest % 4 === 0; rest /= 4) radices.push(4);
  for (let factor = 2; factor <= LARGEST_RADIX; factor++) {
    for (; rest % factor === 0; rest /= factor) radices.push(factor);
  }
  return rest === 1 ? radices : [...radices, rest];
}

/** Bluestein's method: any length becomes a convolution of a length that suits the passes. */
function byConvolution(signal: Signal, wanted: number): Signal {
  const length = signal.length / 2;
  const padded = easyLengthFrom(length + wanted);
  const chirp = new Float64Array(2 * length);
  const kernel = new Float64Array(2 * padded);
  for (let index = 0; index < length; index++) {
    const angle = (Math.PI * ((index * index) % (2 * length))) / length;
    const [real, imaginary] = [Math.cos(angle), Math.sin(angle)];
    chirp[2 * index] = real;
    chirp[2 * index + 1] = -imaginary;
    if (index < wanted) storeProduct(kernel, 2 * index, real, imaginary, 1, 0);
    if (index > 0) storeProduct(kernel, 2 * (padded - index), real, imaginary, 1, 0);
  }

  const [kernelSpectrum, spare] = inPasses(kernel, new Float64Array(2 * padded));
  const chirped = new Float64Array(2 * padded);
  chirped.set(multiply(signal, chirp));
  const [spectrum, unused] = inPasses(chirped, spare);
  // A transform of the conjugate, conjugated again, is the inverse transform.
  const [convolved] = inPasses(conjugate(multiply(spectrum, kernelSpectrum), 1), unused);
  return multiply(conjugate(convolved.subarray(0, 2 * wanted), 1 / padded), chirp);
}

/** The first length from `least` up that has only twos and fives in it. */
function easyLengthFrom(least: number): number {
  let best = Number.POSITIVE_INFINITY;
  for (let fives = 1; fives < 5 * least; fives *= 5) {
    best = Math.min(best, fives * 2 ** Math.max(0, Math.ceil(Math.log2(least / fives))));
  }
  return best;
}

function multiply(signal: Signal, by: Signal): Signal {
  for (let index = 0; index < signal.length; index += 2) {
    storeProduct(signal, index, signal[index]!, signal[index + 1]!, by[index]!, by[index + 1]!);
  }
  return signal;
}

function conjugate(signal: Signal, scale: number): Signal {
  for (let index = 0; index < signal.length; index++) {
    signal[index] = signal[index]! * (index % 2 === 0 ? scale : -scale);
  }
  return signal;
}
