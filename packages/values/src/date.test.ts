import { expect, test } from "vitest";
import { addDays, addMonths, daysBetween, formatDate, isIsoDate, singaporeDate } from "./date.ts";

test("isIsoDate accepts only days that exist, written in full", () => {
  expect(["2024-02-29", "2000-02-29"].every(isIsoDate)).toBe(true);
  const others = ["2023-02-29", "1900-02-29", "2023-13-01", "2023-4-27", "0099-01-01", 20230427];
  expect(others.filter(isIsoDate)).toEqual([]);
});

test.each([
  ["2023-12-25", 14, "2024-01-08"],
  ["2024-03-01", -1, "2024-02-29"],
  ["2024-01-01", 366, "2025-01-01"],
])("%s and %d days is %s", (from, days, to) => {
  expect(addDays(from, days)).toBe(to);
  expect(daysBetween(from, to)).toBe(days);
});

test.each([
  ["2023-01-31", 1, "2023-02-28"],
  ["2024-02-29", 12, "2025-02-28"],
  ["2023-08-31", 6, "2024-02-29"],
  ["2023-03-31", -4, "2022-11-30"],
])("%s and %d months is %s", (from, months, to) => {
  expect(addMonths(from, months)).toBe(to);
});

test("formatDate names the month", () => {
  expect(formatDate("2021-12-06")).toBe("6 December 2021");
});

test("Singapore's day starts at 16:00 UTC", () => {
  expect(singaporeDate(Date.parse("2023-04-26T15:59:59.999Z"))).toBe("2023-04-26");
  expect(singaporeDate(Date.parse("2023-04-26T16:00:00Z"))).toBe("2023-04-27");
});
