import type { Attempt, Operator, Sum } from "../questions/question.ts";

/** A wrong procedure that children are known to follow faithfully. */
export type MistakeId =
  | "smaller-from-larger"
  | "borrow-without-decrement"
  | "zero-instead-of-borrow"
  | "borrow-stops-at-nine"
  | "borrow-stops-at-zero"
  | "borrow-skips-zero"
  | "zero-minus-digit"
  | "dropped-carry"
  | "whole-columns"
  | "swapped-carry"
  | "dropped-last-carry"
  | "carry-before-multiply"
  | "wrong-operator"
  | "neighbouring-fact";

export interface Mistake {
  readonly id: MistakeId;
  /** What the pupil does, for a parent or a teacher. */
  readonly habit: string;
  readonly operators: readonly Operator[];
  /** What a child with this habit may write, right or wrong: nothing if the procedure is stuck. */
  answers(sum: Sum): readonly number[];
  /** To the child, about a wrong answer that the procedure gives. It starts with "Perhaps". */
  hint(attempt: Attempt): string;
}
