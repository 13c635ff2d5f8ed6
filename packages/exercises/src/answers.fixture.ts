// Answers to the exercises, for the tests and benchmarks of every package.
import { readFileSync } from "node:fs";

/** The right answers of a whole program are `1.py`, `2.py`, `1.ts` and `2.ts`. */
export function rightAnswer(id: string, file: string): string {
  return readFileSync(new URL(`tasks/${id}/answers/${file}.txt`, import.meta.url), "utf8");
}

/** A right answer to any exercise. */
export async function pythonAnswer(id: string): Promise<string> {
  if (id.endsWith("-program")) return rightAnswer(id, "1.py");
  return (await import(`./tasks/${id}/answers.fixture.ts`)).python;
}

/** An answer with one slip made in it. */
export function withSlip(code: string, right: string, wrong: string): string {
  if (!code.includes(right)) throw new Error(`The answer has no ${right}`);
  return code.replace(right, () => wrong);
}
