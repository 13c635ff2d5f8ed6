// Answers to the exercises, for the tests and benchmarks of every package.
import { readFileSync } from "node:fs";

/** The right answers of a whole program: `1.py`, `2.py`, `1.ts` and `2.ts`. */
export function rightAnswer(id, file) {
  return readFileSync(new URL(`tasks/${id}/answers/${file}.txt`, import.meta.url), "utf8");
}

/** An answer with one slip made in it. */
export function withSlip(code, right, wrong) {
  if (!code.includes(right)) throw new Error(`The answer has no ${right}`);
  return code.replace(right, () => wrong);
}
