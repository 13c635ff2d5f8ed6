import fc from "fast-check";
import { expect, test } from "vitest";
import { getExpression } from "../questions/expression.ts";
import { parseQuestion } from "../questions/parse-question.ts";
import { allAdvice } from "./advice.ts";
import { diagnose, MISTAKES, wrongAnswers } from "./diagnose.ts";

const sum = (text) => parseQuestion(text).value;
const idsFor = (text, given) => diagnose(sum(text), given).map(({ id }) => id);
const anyQuestion = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom("+", "-", "*"), fc.nat())
  .map((settings) => sum(getExpression(...settings)[0]));

const EXAMPLES = [
  ["smaller-from-larger", "253 - 118", 145, "did 8 - 3"],
  ["borrow-without-decrement", "143 - 28", 125, "to make 13"],
  ["zero-instead-of-borrow", "542 - 389", 200, "12 - 9"],
  ["borrow-stops-at-nine", "1300 - 522", 878, "changed the 0 to a 9"],
  ["borrow-stops-at-zero", "305 - 117", 198, "left it as it was"],
  ["borrow-stops-at-zero", "1300 - 522", 788, "left it as it was"],
  ["borrow-skips-zero", "305 - 117", 98, "jumped over the 0"],
  ["borrow-skips-zero", "1300 - 522", 688, "jumped over the 0"],
  ["zero-minus-digit", "140 - 21", 121, "copied the digit"],
  ["dropped-carry", "47 + 38", 75, "The ones make 15, so 1 goes to the tens"],
  ["dropped-carry", "89 x 4", 326, "The ones make 36, so 3 goes to the tens"],
  ["whole-columns", "74 + 56", 1210, "all of 10 under the ones"],
  ["whole-columns", "27 x 4", 828, "write the 8 and carry the 2"],
  ["swapped-carry", "47 + 38", 121, "wrote the 1 of 15 and carried the 5"],
  ["swapped-carry", "97 x 3", 282, "wrote the 2 of 21 and carried the 1"],
  ["dropped-last-carry", "76 + 58", 34, "the whole of 13"],
  ["carry-before-multiply", "27 x 4", 168, "Multiply first, 2 x 4"],
  ["wrong-operator", "12 x 3", 15, "you added"],
  ["neighbouring-fact", "7 x 8", 49, "7 x 7, which is 49. That is one step away: 7 x 8 is 7 more"],
];

test.each(EXAMPLES)("%s gives %s = %i", (id, text, given, words) => {
  expect(diagnose(sum(text), given).find((diagnosis) => diagnosis.id === id).hint).toContain(words);
});

test("there are fourteen, in a fixed order", () => {
  expect(MISTAKES.map(({ id }) => id)).toEqual([...new Set(EXAMPLES.map(([id]) => id))]);
  expect(MISTAKES).toHaveLength(14);
});

test("an answer may fit several habits, or none", () => {
  expect(idsFor("140 - 21", 121)).toEqual(["smaller-from-larger", "zero-minus-digit"]);
  expect(allAdvice(diagnose(sum("140 - 21"), 121))[1]).toMatch(/^Or perhaps/);
  expect(idsFor("47 + 38", 86)).toEqual([]);
  expect(idsFor("4 x 27", 168)).toEqual(["carry-before-multiply"]);
});

test("a child who skips the zero and runs out of digits is stuck, and predicts nothing", () => {
  expect(
    wrongAnswers(
      MISTAKES.find(({ id }) => id === "borrow-skips-zero"),
      sum("205 - 197"),
    ),
  ).toEqual([]);
});

test("a right answer is never diagnosed, and every predicted one is, in whole words", () => {
  fc.assert(
    fc.property(anyQuestion, (question) => {
      expect(diagnose(question, question.answer)).toEqual([]);
      for (const mistake of MISTAKES) {
        for (const given of wrongAnswers(mistake, question)) {
          const { hint } = diagnose(question, given).find(({ id }) => id === mistake.id);
          expect(hint).toMatch(/^Perhaps (?!.*(undefined|NaN|-\d)).*\.$/);
        }
      }
    }),
    { numRuns: 400 },
  );
});
