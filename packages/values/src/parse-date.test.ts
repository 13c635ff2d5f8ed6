import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDate, isIsoDate } from "./date.ts";
import { parseDate } from "./parse-date.ts";
import { printable } from "./text.ts";

test.each([
  "2023-04-27",
  "2023/4/27",
  "27/04/2023",
  "27.4.2023",
  "27-04-23",
  "27 Apr 2023",
  "27-Apr-23",
  "27APR2023",
  "27th April, 2023",
  "April 27, 2023",
  "Apr. 27th 2023",
  " ２７／０４／２０２３ ",
])("reads %j", (text) => {
  expect(parseDate(text)).toEqual({ ok: true, value: "2023-04-27" });
});

test("puts the day first unless told otherwise", () => {
  expect(parseDate("03/04/2023").value).toBe("2023-04-03");
  expect(parseDate("03/04/2023", "mdy").value).toBe("2023-03-04");
});

test("takes two-digit years from 1969 to 2068", () => {
  expect([parseDate("1/1/69").value, parseDate("1/1/68").value]).toEqual([
    "1969-01-01",
    "2068-01-01",
  ]);
});

test.each([
  ["", "empty", "Please enter a date"],
  ["2023-02-30", "no-such-date", "February 2023 has days 1 to 28"],
  ["29/02/2100", "no-such-date", "February 2100 has days 1 to 28"],
  ["0 Jan 2023", "no-such-date", "January 2023 has days 1 to 31"],
  ["04/27/2023", "no-such-date", "there is no month 27. Put the day first"],
  ["27/04-2023", "not-date", "Write it like 2023-04-27"],
  ["27 Ju 2023", "not-date", "Write it like"],
  ["27/04/0023", "not-date", "Write it like"],
  ["27/04", "not-date", "Write it like"],
  ["tomorrow", "not-date", "Write it like"],
])("refuses %j as %s", (text, code, reason) => {
  expect(parseDate(text).problem).toEqual({ code, message: expect.stringContaining(reason) });
});

test("reads back any date, in each way that it is written", () => {
  const days = fc.date({
    min: new Date("1000-01-01"),
    max: new Date("9999-12-31"),
    noInvalidDate: true,
  });
  const formats = [
    ["en-GB", "dmy", {}],
    ["de-DE", "dmy", {}],
    ["en-US", "mdy", {}],
    ["en-GB", "dmy", { dateStyle: "medium" }],
    ["en-US", "dmy", { dateStyle: "long" }],
  ].map(([locale, order, style]) => {
    return { order, intl: new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC" }) };
  });
  fc.assert(
    fc.property(days, (day) => {
      const date = day.toISOString().slice(0, 10);
      expect(parseDate(formatDate(date)).value).toBe(date);
      for (const { order, intl } of formats) {
        expect(parseDate(intl.format(day), order).value).toBe(date);
      }
    }),
  );
});

test("turns any text into a day that exists, or a printable reason", () => {
  const part = fc.constantFrom("0", "2", "13", "29", "31", "2023", "2024", "0000", "feb", "x", "");
  const mark = fc.constantFrom("-", "-", "/", "/", ".", " ", ", ", "", "\u001b");
  fc.assert(
    fc.property(fc.tuple(part, mark, part, mark, part), (pieces) => {
      const { ok, value, problem } = parseDate(pieces.join(""));
      return ok
        ? isIsoDate(value) && new Date(value).toISOString().startsWith(value)
        : printable(problem.message) === problem.message;
    }),
    { numRuns: 5000 },
  );
});
