import { orThrow } from "@reckoner/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { buyers, purchase } from "../examples.fixture.ts";
import { assessPurchase, calculateBsd, findMaxPrice, pricePurchases } from "../index.ts";
import { acrossSchedules, compareMove } from "./comparisons.ts";
import { anyPurchase } from "./purchases.fixture.ts";

const assess = (input) => orThrow(assessPurchase(input));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const check = (property, numRuns = 300) =>
  fc.assert(fc.property(anyPurchase, property), { numRuns });

test("the working covers the whole value and adds up to each duty", () =>
  check((input) => {
    const duty = assess(input);
    expect(sum(duty.working.bsd.map(({ value }) => Math.round(value * 100))) / 100).toBe(
      duty.value,
    );
    for (const name of ["bsd", "absd"]) {
      const exact = sum(duty.working[name].map(({ amount }) => Math.round(amount * 10_000)));
      expect(duty[name]).toBe(exact === 0 ? 0 : Math.max(1, Math.floor(exact / 10_000)));
    }
    expect(duty.refundable).toBeLessThanOrEqual(duty.absd);
  }));

test("the order of the buyers makes no difference", () =>
  check((input) => {
    const { total, refundable } = assess(input);
    const reversed = assess({ ...input, buyers: input.buyers.toReversed() });
    expect(reversed).toMatchObject({ total, refundable });
  }));

test("no relief raises the duty", () =>
  check((input) => {
    const { price, date, optionDate, type, residentialValue, buyers } = input;
    const plain = assess({ price, date, optionDate, type, residentialValue, buyers });
    expect(assess(input).total).toBeLessThanOrEqual(plain.total);
  }));

test("each duty is its working summed in whole numbers of any size", () =>
  check((input) => {
    const duty = assess(input);
    for (const name of ["bsd", "absd"]) {
      const millionths = duty.working[name]
        .map(({ value, percent }) => BigInt(Math.round(value * 100)) * BigInt(percent * 100))
        .reduce((total, each) => total + each, 0n);
      const dollars = Number(millionths / 1_000_000n);
      expect(duty[name]).toBe(millionths > 0n ? Math.max(1, dollars) : 0);
    }
  }, 1000));

test("a purchase among many pays what it pays alone", () =>
  check((input) => {
    const { bsd, absd, total } = assess(input);
    expect(pricePurchases([input]).rows[0].value).toMatchObject({ bsd, absd, total });
  }));

test("a bad purchase does not stop the rest, and a missing buyer is not guessed", () => {
  const [good, bad, noBuyer] = [purchase("pr:0"), purchase("pr:0", { price: -1 }), purchase()];
  const junk = [Number.NaN, undefined, "1000000", 1000.005].map((price) =>
    purchase("pr:0", { price }),
  );
  expect(pricePurchases([bad, ...junk, good]).totals).toEqual({
    rows: 6,
    rejected: 5,
    bsd: 24_600,
    absd: 50_000,
    total: 74_600,
  });
  expect(pricePurchases([good, noBuyer]).totals).toMatchObject({
    bsd: 49_200,
    absd: null,
    total: null,
  });
});

test("binary noise is taken for the amount that was meant, and a real fraction of a cent is not", () => {
  // 1,800 + 3,600 + 19,200 + 20,000 + 5% of 510,000
  expect(calculateBsd(2.01 * 1e6, "2025-03-01")).toBe(70_100);
  expect(assess(purchase("pr:0", { price: 2.01 * 1e6 })).price).toBe(2_010_000);
  expect(() => calculateBsd(1_000_000.005, "2025-03-01")).toThrow(RangeError);
});

test("the highest price fits its budget, and a dollar more does not", () =>
  check(({ price: budget, ...terms }) => {
    const best = findMaxPrice({ budget, ...terms });
    const cost = (price) => price + assess({ ...terms, price }).total;
    if (!best.ok) {
      expect(cost(Math.ceil(terms.residentialValue ?? 1))).toBeGreaterThan(budget);
      return;
    }
    expect(cost(best.value.price) + best.value.leftOver).toBeCloseTo(budget, 2);
    expect(best.value.leftOver).toBeGreaterThanOrEqual(0);
    expect(cost(best.value.price + 1)).toBeGreaterThan(budget);
  }));

test("the smallest budget", () => {
  const afford = (budget) => findMaxPrice({ budget, date: "2025-03-01", buyers: buyers("pr:0") });
  expect(afford(3).value).toMatchObject({ price: 1, total: 2 });
  expect(afford(2.99).problem).toMatchObject({ code: "budget-too-small", field: "budget" });
});

test("one purchase under every schedule", () => {
  const periods = acrossSchedules(purchase("citizen:1", { price: 2e6, date: "2022-01-31" }));
  expect(periods.map(({ from, duties, isCurrent }) => [from, duties.total, isCurrent])).toEqual([
    ["2014-02-22", 54_600 + 140_000, false],
    ["2018-02-20", 64_600 + 140_000, false],
    ["2018-07-06", 64_600 + 240_000, false],
    ["2021-12-16", 64_600 + 340_000, true],
    ["2022-05-09", 64_600 + 340_000, false],
    ["2023-02-15", 69_600 + 340_000, false],
    ["2023-04-27", 69_600 + 400_000, false],
  ]);
});

test("the current period is the one whose rates an earlier option keeps", () => {
  const kept = purchase("citizen:1", { date: "2023-05-01", optionDate: "2023-04-20" });
  const current = acrossSchedules(kept).filter(({ isCurrent }) => isCurrent);
  expect(current).toMatchObject([{ from: "2023-02-15", duties: { total: 24_600 + 170_000 } }]);
  expect(() => acrossSchedules({ ...kept, price: -1 })).toThrow(RangeError);
});

test("a trust has no duty of its own under the early schedules", () => {
  const known = acrossSchedules(purchase("trustee")).filter(({ duties }) => duties);
  expect(known.map(({ from }) => from)).toEqual(["2022-05-09", "2023-02-15", "2023-04-27"]);
});

test.each([
  ["citizen:1", {}, { extraCash: 200_000, extraCost: 200_000 }],
  ["pr:1", {}, { extraCash: 250_000, extraCost: 250_000 }],
  ["citizen:1 pr:1", { married: true }, { extraCash: 300_000, extraCost: 0 }],
  ["citizen:2 citizen:2", { married: true }, { extraCash: 100_000, extraCost: 300_000 }],
])("buying before selling, for %s with %j", (who, changes, expected) => {
  expect(compareMove(purchase(who, changes))).toMatchObject(expected);
});

test.each([
  ["citizen:0", {}],
  ["citizen:3", {}],
  ["foreigner:1", {}],
  ["citizen:1", { housing: "hdb" }],
  ["citizen:2", { coOwner: true }],
])("selling first changes nothing for %s with %j", (who, changes) => {
  expect(compareMove(purchase(who, changes))).toBeUndefined();
});
