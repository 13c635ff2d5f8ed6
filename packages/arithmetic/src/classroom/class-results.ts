import { formatCount, type Problem, plainTyping, quote } from "@reckoner/values";
import type { ProblemCode } from "../problems.ts";
import { type Grouping, groupByMistake, inOrderOfName } from "../reports/class.ts";
import { looksLikeCode, type PupilResult, parseResultCode } from "./result-code.ts";

/** What `collectResults` found. */
export interface ClassResults extends Grouping {
  readonly pupils: readonly PupilResult[];
  /** Lines that gave no result, and why. */
  readonly problems: readonly Problem<ProblemCode>[];
  /** Those whose code is not for the exercise that most of the class did. */
  readonly strays: readonly string[];
}

const LONGEST_PASTE = 100_000;
const LONGEST_WORD = 200;

/** Finds the result codes in whatever a teacher pastes, such as a list or a chat. */
export function collectResults(pasted: string): ClassResults {
  const results = new Map<string, PupilResult>();
  const problems: Problem<ProblemCode>[] = [];
  if (pasted.length > LONGEST_PASTE) {
    problems.push({
      code: "too-long",
      message: `Only the first ${formatCount(LONGEST_PASTE)} characters are read.`,
    });
  }

  for (const [index, text] of pasted
    .slice(0, LONGEST_PASTE)
    .split(/\r\n?|\n/)
    .entries()) {
    const line = index + 1;
    const words = plainTyping(text).split(/[^-\p{L}\p{M}\p{N}]+/u);
    const codes = words.filter((word) => word.length <= LONGEST_WORD && looksLikeCode(word));
    if (codes.length === 0 && text.trim() !== "") {
      problems.push({
        code: "no-code",
        message: `There is no result code in ${quote(text.trim())}.`,
        line,
      });
    }
    for (const result of codes.map(parseResultCode)) {
      if (result.ok) results.set(JSON.stringify(result.value).toLowerCase(), result.value);
      else problems.push({ ...result.problem, line });
    }
  }

  const pupils = inOrderOfName([...results.values()]);
  const usualTag = commonest(pupils.map(({ tag }) => tag));
  const strays = pupils.filter(({ tag }) => tag !== usualTag).map(({ name }) => name);
  return { pupils, ...groupByMistake(pupils), problems, strays };
}

function commonest(tags: readonly number[]): number | undefined {
  const countOf = (tag: number): number => tags.filter((other) => other === tag).length;
  return [...new Set(tags)].sort((one, other) => countOf(other) - countOf(one))[0];
}
