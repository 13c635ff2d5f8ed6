import { memoryFile } from "@reckoner/io";
import { expect, test } from "vitest";
import { listingOf } from "./listing.ts";
import { readOverview } from "./overview.ts";

const open = (text) => readOverview(memoryFile(text));

test("an overview shows quiet months, and says what its timeline leaves out", async () => {
  const { overview } = await open(
    "A 1 date=2025-12-31\nVAN 7\nA 2 date=2026-02-01\nB 9\nB -9 voids=4\njunk\n",
  );
  expect(overview).toMatchObject({
    overall: { claims: 3, total: 10 },
    voided: 1,
    nextNumber: 6,
    policyNames: ["A", "B", "C", "VAN"],
    policies: [{ group: "VAN" }, { group: "A" }],
    undated: { claims: 1, total: 7 },
    timeline: {
      by: "month",
      periods: [
        { period: "2025-12", total: 1 },
        { period: "2026-01", total: 0 },
        { period: "2026-02", total: 2 },
      ],
    },
  });
});

test("a timeline of over four years goes by year", async () => {
  const { overview } = await open("A 1 date=2022-01-01\nA 2 date=2026-01-01\n");
  const { by, periods } = overview.timeline;
  expect([by, periods.map(({ total }) => total)]).toEqual(["year", [1, 0, 0, 0, 2]]);
});

test.each([
  ["newest", 0, [5, 4]],
  ["oldest", 1, [3, 4]],
  ["largest", 0, [2, 4]],
  ["oldest", 99, [5]],
])("listed %s first, page %i", async (order, page, numbers) => {
  const { claims } = await open("A 1\nA 5\nA 2\nA 4\nA 3\n");
  const listing = listingOf(claims, {}, { order, page, size: 2, by: "policy" });
  expect(listing.claims.map(({ number }) => number)).toEqual(numbers);
  expect(listing.report.overall.total).toBe(15);
});
