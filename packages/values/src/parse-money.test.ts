import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatCents, formatDollars, MAX_DOLLARS, toCents } from "./money.ts";
import { parseMoney, parsePositiveMoney } from "./parse-money.ts";
import { printable } from "./text.ts";

const anyCents = fc.integer({ min: -MAX_DOLLARS * 100, max: MAX_DOLLARS * 100 });

describe("parseMoney", () => {
  test.each([
    ["1200000", 1_200_000],
    ["1,200,000", 1_200_000],
    ["$1,200,000.00", 1_200_000],
    ["S$ 1 200 000", 1_200_000],
    ["SGD 1200000", 1_200_000],
    ["1\u00a0200\u202f000 sgd", 1_200_000],
    ["1'200'000", 1_200_000],
    ["1.2m", 1_200_000],
    ["1.2 million", 1_200_000],
    ["1.2mil", 1_200_000],
    ["1.005M", 1_005_000],
    ["850k", 850_000],
    ["＄１，２００．５０", 1200.5],
    [" .5 ", 0.5],
    ["1.2300", 1.23],
    ["-$5", -5],
    ["$\u22125", -5],
    ["-0", 0],
    ["100,000,000,000", MAX_DOLLARS],
  ])("reads %j as %d", (text, value) => {
    expect(parseMoney(text)).toEqual({ ok: true, value });
  });

  test.each([
    ["", "empty"],
    ["1,20", "not-money"],
    ["0,500", "not-money"],
    ["1,200 000", "not-money"],
    ["12abc", "not-money"],
    ["NaN", "not-money"],
    ["Infinity", "not-money"],
    ["0x10", "not-money"],
    ["1e+05", "not-money"],
    ["US$5", "not-money"],
    ["-$-5", "not-money"],
    ["$", "not-money"],
    ["k", "not-money"],
    ["850.000", "ambiguous-money"],
    ["1.005", "fraction-of-cent"],
    ["100,000,000,000.01", "too-much-money"],
  ])("refuses %j as %s", (text, code) => {
    expect(parseMoney(text).problem.code).toBe(code);
  });

  test("offers both readings of an amount that has two", () => {
    expect(parseMoney("850.000").problem.message).toContain("Write 850,000 or 850.00.");
  });

  test.each([
    ["1e+05", { exponents: true }, 100_000],
    ["1.5E-1", { exponents: true }, 0.15],
    ["1.200,50", { decimal: "comma" }, 1200.5],
    ["850.000", { decimal: "comma" }, 850_000],
    ["850.000", { decimal: "point" }, 850],
    ["1.005", { round: true }, 1.01],
    ["1.0049999", { round: true }, 1],
  ])("reads %j in a file with %o", (text, spelling, value) => {
    expect(parseMoney(text, spelling)).toEqual({ ok: true, value });
  });

  test("reads back any amount, in each way that it is written", () => {
    fc.assert(
      fc.property(anyCents, (cents) => {
        const dollars = cents / 100;
        const read = [
          parseMoney(formatCents(cents)),
          parseMoney(formatDollars(dollars)),
          parseMoney(dollars.toLocaleString("de-DE"), { decimal: "comma" }),
          parseMoney(dollars.toExponential(), { exponents: true }),
        ];
        expect(read).toEqual(Array(4).fill({ ok: true, value: dollars }));
      }),
    );
  });

  test("turns any text into whole cents within the limit, or a printable reason", () => {
    const unit = fc.constantFrom(..."0011259,,..  -+$kme'\u001b\n１", "S$", "000", "e999");
    const spelling = fc.record({
      decimal: fc.constantFrom(undefined, "point", "comma"),
      exponents: fc.boolean(),
      round: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 8 }), spelling, (text, spelling) => {
        const { ok, value, problem } = parseMoney(text, spelling);
        return ok
          ? Math.abs(toCents(value)) <= MAX_DOLLARS * 100
          : printable(problem.message) === problem.message;
      }),
      { numRuns: 5000 },
    );
  });

  test("does not repeat a megabyte of digits", () => {
    expect(parseMoney("9".repeat(1e6)).problem.message.length).toBeLessThan(100);
  });
});

test("parsePositiveMoney refuses nothing and less", () => {
  expect(parsePositiveMoney("0.01")).toEqual({ ok: true, value: 0.01 });
  expect(["0", "-1", "x"].map((text) => parsePositiveMoney(text).problem.code)).toEqual([
    "not-positive",
    "not-positive",
    "not-money",
  ]);
});
