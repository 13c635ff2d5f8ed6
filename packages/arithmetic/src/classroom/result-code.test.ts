import fc from "fast-check";
import { expect, test } from "vitest";
import { attempts } from "../mistakes/attempts.fixture.ts";
import { makeWorksheet } from "../worksheets/worksheet.ts";
import { collectResults } from "./class-results.ts";
import { setExercise } from "./exercise.ts";
import { parseResultCode, resultCode } from "./result-code.ts";

const ANSWERS = attempts("74 + 56 = 1210", "27 x 4 = 828", "47 + 38 = 715", "2 + 2 = 4");
const CODE = resultCode("Ann O'Tan", 700, ANSWERS);

test("a code of version 1 opens", () => {
  expect(CODE).toBe("Ann-O-Tan-6QG4-080G-0S9E");
  expect(parseResultCode(CODE.toLowerCase().replaceAll("0", "o")).value).toMatchObject({
    name: "ann o tan",
    tag: 700,
    asked: 4,
    correct: 1,
    patterns: [{ id: "whole-columns" }],
  });
});

test("every single wrong symbol is caught, and so is a borrowed code", () => {
  const copies = [...CODE].flatMap((_, at) =>
    at < "Ann-O-Tan".length
      ? []
      : [..."0123456789ABCDEFGHJKMNPQRSTUVWXYZ"].map(
          (symbol) => CODE.slice(0, at) + symbol + CODE.slice(at + 1),
        ),
  );
  expect(copies.filter((copy) => copy !== CODE && parseResultCode(copy).ok)).toEqual([]);
  expect(parseResultCode(CODE.replace("Ann", "Ben")).ok).toBe(false);
});

test("a code is found again whatever the name and the text around it", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "grapheme" }),
      fc.string({ unit: "binary" }),
      fc.nat(1023),
      (name, chatter, tag) => {
        const { pupils } = collectResults(
          `${chatter} ${resultCode(name, tag, ANSWERS)}, ${chatter}`,
        );
        expect(pupils).toMatchObject([{ tag, asked: 4, correct: 1 }]);
      },
    ),
  );
});

test("a pasted chat becomes one table, and says what it could not use", () => {
  const chat = [
    `[10:02] Mrs Tan: ${CODE}`,
    resultCode("陈美", 700, ANSWERS.slice(2)),
    "thank you!",
    CODE,
    resultCode("Ben", 3, ANSWERS),
    CODE.replace("Ann", "Dev"),
  ];
  expect(collectResults(chat.join("\n"))).toMatchObject({
    groups: [{ id: "whole-columns", pupils: ["Ann O Tan", "Ben"] }],
    noPattern: ["陈美"],
    strays: ["Ben"],
    problems: [
      { code: "no-code", line: 3 },
      { code: "damaged-code", line: 6 },
    ],
  });
});

test("an exercise is the worksheet of the same seed, and another seed has another tag", () => {
  const { questions, tag } = setExercise({ level: 3, seed: 9 }).value;
  expect(questions).toEqual(
    makeWorksheet({ level: 3, seed: 9, versions: 3 }).value.versions[0].questions,
  );
  expect(setExercise({ level: 3, seed: 10 }).value.tag).not.toBe(tag);
});
