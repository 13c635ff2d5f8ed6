/** Complex numbers, each a real part followed by an imaginary one. */
export type Signal = Float64Array;

/** Rounding builds up as a `Turn` is multiplied along, so this often it is worked out afresh. */
const STEPS_BETWEEN_FIXES = 64;

/** A point that goes clockwise round the unit circle in equal steps, with no table to store. */
export class Turn {
  real = 1;
  imaginary = 0;
  private taken = 0;
  private readonly angle: number;
  private readonly stepReal: number;
  private readonly stepImaginary: number;

  constructor(steps: number) {
    this.angle = (-2 * Math.PI) / steps;
    this.stepReal = Math.cos(this.angle);
    this.stepImaginary = Math.sin(this.angle);
  }

  advance(): void {
    const { real, imaginary } = this;
    if (++this.taken % STEPS_BETWEEN_FIXES === 0) {
      this.real = Math.cos(this.angle * this.taken);
      this.imaginary = Math.sin(this.angle * this.taken);
    } else {
      this.real = real * this.stepReal - imaginary * this.stepImaginary;
      this.imaginary = real * this.stepImaginary + imaginary * this.stepReal;
    }
  }
}

export function storeProduct(
  signal: Signal,
  index: number,
  real: number,
  imaginary: number,
  byReal: number,
  byImaginary: number,
): void {
  signal[index] = real * byReal - imaginary * byImaginary;
  signal[index + 1] = real * byImaginary + imaginary * byReal;
}
