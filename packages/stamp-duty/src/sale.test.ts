import { orThrow } from "@reckoner/values";
import { expect, test } from "vitest";
import { codes } from "./examples.fixture.ts";
import { assessSale } from "./index.ts";

const sell = (bought, date, more) => orThrow(assessSale({ price: 1e6, bought, date, ...more }));

test.each([
  ["residential", "2011-01-13", [0], "2011-01-13"],
  ["residential", "2011-01-14", [16, 12, 8, 4, 0], "2015-01-14"],
  ["residential", "2017-03-10", [16, 12, 8, 4, 0], "2021-03-10"],
  ["residential", "2017-03-11", [12, 8, 4, 0], "2020-03-11"],
  ["residential", "2025-07-03", [12, 8, 4, 0], "2028-07-03"],
  ["residential", "2025-07-04", [16, 12, 8, 4, 0], "2029-07-04"],
  ["industrial", "2013-01-11", [0], "2013-01-11"],
  ["industrial", "2013-01-12", [15, 10, 5, 0], "2016-01-12"],
  ["non-residential", "2025-07-04", [0], "2025-07-04"],
])("%s property bought on %s steps through %j", (type, bought, percents, freeFrom) => {
  const duty = sell(bought, "2026-01-01", { type });
  expect(duty.steps.map(({ ssd }) => ssd / 10_000)).toEqual(percents);
  expect(duty.freeFrom).toBe(freeFrom);
});

test.each([
  ["2025-07-07", "2025-07-07", 16],
  ["2025-07-07", "2026-07-06", 16],
  ["2025-07-07", "2026-07-07", 12],
  ["2025-07-07", "2029-07-06", 4],
  ["2025-07-07", "2029-07-07", 0],
  ["2024-02-29", "2025-02-28", 12],
  ["2024-02-29", "2025-03-01", 8],
  ["2016-02-29", "2020-02-28", 4],
  ["2016-02-29", "2020-02-29", 0],
])("bought on %s and sold on %s pays %d%%", (bought, date, percent) => {
  const duty = sell(bought, date);
  expect(duty.ssd).toBe(percent * 10_000);
  expect(duty.steps.filter(({ isCurrent }) => isCurrent)).toMatchObject([{ percent }]);
});

test("a step within 90 days, on either side, is pointed out", () => {
  const near = (date) => sell("2022-06-01", date).notes.map(({ message }) => message);
  expect(near("2023-03-02")).toEqual([]);
  expect(near("2023-03-03")).toEqual([
    "90 days later, on 1 June 2023, the rate falls to 8%: $80,000, which saves $40,000.",
  ]);
  expect(near("2023-06-01")).toEqual([
    "The rate fell that very day. An option exercised before then pays 12%: $120,000.",
    expect.stringContaining("No source confirms"),
  ]);
  expect(near("2023-08-30")).toEqual([expect.stringContaining("90 days earlier, on 1 June 2023")]);
  expect(near("2023-08-31")).toEqual([]);
  expect(near("2022-06-02")).toEqual([]);
});

test("only the anniversaries before the last are marked as unconfirmed", () => {
  const days = ["2022-06-01", "2023-06-01", "2023-06-02", "2024-06-01", "2025-06-01"];
  const isMarked = (date) => codes(sell("2022-06-01", date).notes).includes("unconfirmed");
  expect(days.filter(isMarked)).toEqual(["2023-06-01", "2024-06-01"]);
});

test("the market value, or the residential part, is what is charged", () => {
  const above = sell("2024-01-01", "2024-06-01", { marketValue: 1_200_000.5 });
  expect(above.ssd).toBe(144_000);
  expect(codes(above.notes)).toEqual(["market-value", "rounded"]);
  const mixed = { type: "mixed", residentialValue: 250_000 };
  expect(sell("2024-01-01", "2024-06-01", mixed).ssd).toBe(30_000);
});

test.each([
  ["2024-06-02", "2024-06-01", "sale-before-purchase", "bought"],
  ["2023-02-29", "2024-06-01", "not-date", "bought"],
  ["2012-01-01", "2014-02-21", "date-not-covered", "date"],
])("bought on %s and sold on %s is refused", (bought, date, code, field) => {
  expect(assessSale({ price: 1e6, bought, date }).problem).toMatchObject({ code, field });
});
