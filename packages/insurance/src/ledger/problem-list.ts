import { type Problem, plural } from "@reckoner/values";
import type { ProblemCode } from "../problems.ts";

/** Keeps the first problems and counts the rest, so that a file of junk takes no more memory. */
export class ProblemList {
  count = 0;
  readonly #kept: Problem<ProblemCode>[] = [];
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(problem: Problem<ProblemCode>): void {
    this.count += 1;
    if (this.count <= this.#limit) this.#kept.push(problem);
  }

  /** In the order of their lines. If some were not kept, the last says how many. */
  toArray(): Problem<ProblemCode>[] {
    const problems = this.#kept.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
    const more = this.count - problems.length;
    if (more === 0) return problems;
    const message = `${plural(more, "more line has", "more lines have")} a problem.`;
    return [...problems, { code: "more-problems", message }];
  }
}
