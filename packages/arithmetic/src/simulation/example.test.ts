import { expect, test } from "vitest";
import { reportOnPupil } from "../reports/pupil.ts";
import { exampleProfile } from "./example.ts";

test("the example pupil has something to show in each part of a report", () => {
  const { patterns, facts, days } = reportOnPupil(exampleProfile());
  expect(patterns.map(({ id }) => id)).toEqual(["borrow-stops-at-zero"]);
  expect(new Set(facts.map(({ status }) => status))).toEqual(
    new Set(["known", "learning", "weak"]),
  );
  expect(days).toHaveLength(10);
});
