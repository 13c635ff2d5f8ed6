import { expect, test } from "vitest";
import { formatCount, listOf, plainTyping, plural, printable, quote } from "./text.ts";

test("printable leaves no control character, and all other text", () => {
  const everyCharacter = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
  expect(printable(everyCharacter.join(""))).not.toMatch(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e]/u);
  expect(printable("a\tb\r\nc\u001b[0m Zoë 北 👩‍🔬")).toBe("a b c[0m Zoë 北 👩‍🔬");
});

test("quote cuts long text between characters", () => {
  expect(quote("a\u0007b")).toBe('"ab"');
  expect(quote("😀".repeat(40))).toBe(`"${"😀".repeat(40)}"`);
  expect(quote("😀".repeat(41))).toBe(`"${"😀".repeat(40)}…"`);
});

test("plainTyping undoes what keyboards and word processors do", () => {
  expect(plainTyping("\ufeff ＳＣ\u3000\u00a0\u2013\u200b５ ")).toBe("SC -5");
});

test("counts have commas and their nouns agree", () => {
  expect([0, 999, -1000, 1_234_567n].map(formatCount)).toEqual(["0", "999", "-1,000", "1,234,567"]);
  expect([plural(1, "error"), plural(0, "error"), plural(1000, "guess", "guesses")]).toEqual([
    "1 error",
    "0 errors",
    "1,000 guesses",
  ]);
});

test("listOf joins as a sentence does", () => {
  expect([listOf([]), listOf(["A"]), listOf(["A", "B"]), listOf(["A", "B", "C"], "or")]).toEqual([
    "",
    "A",
    "A and B",
    "A, B or C",
  ]);
});
