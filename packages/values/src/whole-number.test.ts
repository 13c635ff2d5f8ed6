import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBigWholeNumber, parseWholeNumber, requireWholeNumber } from "./whole-number.ts";

test.each([
  ["42", 42],
  ["+42", 42],
  ["1,042", 1042],
  ["42.0", 42],
  [" 042 ", 42],
  ["４２", 42],
  ["\u221242", -42],
  ["-0", 0],
])("reads %j as %d", (text, value) => {
  expect(parseWholeNumber(text)).toEqual({ ok: true, value });
});

test.each(["4.5", "18xyz", "1,42", "4 2", "1e3", "0x10", "--4", "-", "NaN"])(
  "refuses %j",
  (text) => {
    expect(parseWholeNumber(text).problem.code).toBe("not-whole-number");
  },
);

test.each([
  [" ", {}, "Please enter a whole number."],
  ["0", { min: 1, max: 1000 }, "Please enter a whole number from 1 to 1,000."],
  ["1001", { min: 1, max: 1000 }, "Please enter a whole number from 1 to 1,000."],
  ["-1", { min: 0 }, "Please enter a whole number of 0 or more."],
  ["6", { max: 5 }, "Please enter a whole number of 5 or less."],
  ["9007199254740992", {}, "Please enter a whole number of 9,007,199,254,740,991 or less."],
])("says what is wanted in place of %j within %o", (text, bounds, message) => {
  expect(parseWholeNumber(text, bounds).problem.message).toBe(message);
});

test("includes both bounds", () => {
  expect(parseWholeNumber("5", { min: 5, max: 5 }).value).toBe(5);
});

test("reads back a number of any size, with or without commas", () => {
  fc.assert(
    fc.property(fc.bigInt(), (value) => {
      expect(parseBigWholeNumber(`${value}`).value).toBe(value);
      expect(parseBigWholeNumber(value.toLocaleString("en-US")).value).toBe(value);
    }),
  );
});

test("never accepts text as another number than JavaScript reads in it", () => {
  const typing = fc.string({ unit: fc.constantFrom(..."0019,.+- ex", "000"), maxLength: 6 });
  fc.assert(
    fc.property(typing, (text) => {
      const { ok, value } = parseWholeNumber(text);
      return !ok || value === Number(text.replaceAll(",", ""));
    }),
    { numRuns: 5000 },
  );
});

test("requireWholeNumber names the argument at fault", () => {
  const bounds = { min: 1, max: 5 };
  expect(() => requireWholeNumber("level", 5, bounds)).not.toThrow();
  expect(() => requireWholeNumber("level", "5", bounds)).toThrow(TypeError);
  for (const value of [0, 6, 1.5, Number.NaN]) {
    expect(() => requireWholeNumber("level", value, bounds)).toThrow(
      new RangeError(`level must be a whole number from 1 to 5, not ${value}.`),
    );
  }
});
