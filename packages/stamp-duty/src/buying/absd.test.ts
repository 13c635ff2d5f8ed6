import { describe, expect, test } from "vitest";
import { buy, codes } from "../examples.fixture.ts";
import { calculateAbsd } from "../index.ts";

const percent = (who, changes) => buy(who, changes).absd / 10_000;

const BUYERS = "citizen:0 citizen:1 citizen:2 pr:0 pr:1 pr:2 foreigner entity developer".split(" ");

test.each([
  ["2014-02-22", "2018-07-05", [0, 7, 10, 5, 10, 10, 15, 15, 15]],
  ["2018-07-06", "2021-12-15", [0, 12, 15, 5, 15, 15, 20, 25, 30]],
  ["2021-12-16", "2022-05-08", [0, 17, 25, 5, 25, 30, 30, 35, 40]],
  ["2022-05-09", "2023-04-26", [0, 17, 25, 5, 25, 30, 30, 35, 40]],
  ["2023-04-27", "2026-10-19", [0, 20, 30, 5, 30, 35, 60, 65, 40]],
])("the rates from %s to %s", (first, last, rates) => {
  for (const date of [first, last]) {
    expect(BUYERS.map((who) => percent(who, { date }))).toEqual(rates);
    expect([0, 1, 9].map((owned) => percent(`fta:${owned}`, { date }))).toEqual(rates.slice(0, 3));
  }
});

test("a trustee's rates", () => {
  const dates = ["2022-05-09", "2023-04-26", "2023-04-27"];
  expect(dates.map((date) => percent("trustee", { date }))).toEqual([35, 35, 65]);
});

test("a product that floating point gets wrong", () => {
  expect(calculateAbsd(328_000, { profile: "pr", owned: 2 }, "2024-01-01")).toBe(114_800);
});

test.each([
  ["2018-07-05", "2018-07-06", "2018-07-26", "2018-07-27", 15, 20],
  ["2021-12-15", "2021-12-16", "2022-01-05", "2022-01-06", 20, 30],
  ["2023-04-26", "2023-04-27", "2023-05-17", "2023-05-18", 30, 60],
])("an option granted by %s keeps its rates", (before, change, lastDay, tooLate, kept, raised) => {
  expect(percent("foreigner", { optionDate: before, date: lastDay })).toBe(kept);
  expect(percent("foreigner", { optionDate: before, date: tooLate })).toBe(raised);
  expect(percent("foreigner", { optionDate: change, date: lastDay })).toBe(raised);
});

test.each([
  ["2021-12-15", "2022-01-05", ["earlier-rates"]],
  ["2023-04-26", "2023-05-17", ["earlier-rates", "unconfirmed"]],
])("an option of %s exercised on %s is noted as %j", (optionDate, date, notes) => {
  expect(codes(buy("foreigner", { optionDate, date }).notes)).toEqual(notes);
});

test("a result names the schedules that it used", () => {
  const used = (who, changes) => buy(who, changes).schedules.map(({ duty, from }) => [duty, from]);
  expect(used("pr:0", { optionDate: "2023-04-20", date: "2023-05-01" })).toEqual([
    ["BSD", "2023-02-15"],
    ["ABSD", "2022-05-09"],
  ]);
  expect(used("", { type: "industrial" })).toEqual([["BSD", "2023-02-15"]]);
});

test.each([
  ["citizen:0 pr:1 citizen:1", {}, 30],
  ["citizen:0 foreigner", {}, 60],
  ["citizen:0 foreigner:0", { married: true }, 0],
  ["fta:0 pr:0", { married: true }, 0],
  ["pr:0 pr:0", { married: true }, 5],
  ["citizen:0 foreigner:1", { married: true }, 60],
  ["citizen:1 foreigner", { housing: "hdb" }, 0],
  ["citizen:2 pr:1", { housing: "new-ec" }, 0],
  ["pr:1 pr:0", { housing: "hdb" }, 5],
  ["citizen:1", { coOwner: true }, 0],
  ["citizen:3", { coOwner: true }, 30],
  ["citizen:1 pr:0", { coOwner: true }, 5],
  ["foreigner", { coOwner: true }, 60],
  ["foreigner", { type: "non-residential" }, 0],
])("%s with %j pays %d%%", (who, changes, expected) => {
  expect(percent(who, changes)).toBe(expected);
});

describe("refunds", () => {
  test.each([
    ["citizen:1 foreigner:0", { married: true }, 600_000],
    ["fta:1 pr:1", { married: true }, 300_000],
    ["pr:1 pr:1", { married: true }, 0],
    ["citizen:1 citizen:1", {}, 0],
    ["citizen:1 citizen:0", { singleSenior: true, date: "2024-02-16" }, 200_000],
    ["citizen:2", { singleSenior: true }, 0],
    ["fta:1", { singleSenior: true }, 0],
    ["trustee", {}, 650_000],
    ["trustee pr:0", {}, 600_000],
    ["trustee entity", {}, 0],
    ["developer", { date: "2018-07-05" }, 150_000],
    ["developer", { date: "2018-07-06" }, 250_000],
    ["developer", { date: "2018-07-26", optionDate: "2018-07-01" }, 150_000],
    ["developer entity", {}, 0],
  ])("%s with %j may get back $%d", (who, changes, refundable) => {
    const duty = buy(who, changes);
    expect(duty.refundable).toBe(refundable);
    expect(duty.refund === null).toBe(refundable === 0);
    expect(duty.total).toBe(duty.bsd + duty.absd);
  });

  test.each([
    ["2025-03-01", undefined, "2025-09-01"],
    ["2025-08-31", undefined, "2026-02-28"],
    ["2025-03-01", "2028-01-15", "2028-07-15"],
    ["2025-03-01", "2020-01-15", "2025-09-01"],
  ])("bought on %s with a TOP of %s, the old home goes by %s", (date, topDate, sellBy) => {
    expect(buy("citizen:1 pr:0", { married: true, date, topDate }).refund.sellBy).toBe(sellBy);
  });

  test.each([
    ["pr:0 pr:0", { married: true }, "neither spouse is a citizen"],
    ["citizen:2 pr:0", { married: true }, "more than one home"],
    ["citizen:1", { singleSenior: true, date: "2024-02-15" }, "began on 16 February 2024"],
    ["pr:1", { singleSenior: true }, "must be a citizen"],
  ])("%s with %j is told why there is none", (who, changes, reason) => {
    expect(buy(who, changes).notes).toMatchObject([{ message: expect.stringContaining(reason) }]);
  });
});

test.each([
  ["citizen:0", {}, []],
  ["entity", {}, []],
  ["foreigner", {}, ["free-trade"]],
  ["citizen:1", {}, ["married", "single-senior", "public-housing"]],
  ["citizen:1", { housing: "private", date: "2024-02-15" }, ["married"]],
  ["citizen:0 pr:0", { housing: "private" }, ["married", "free-trade"]],
  ["citizen:1 citizen:1", { married: true, housing: "private" }, []],
  ["entity", { date: "2023-05-17" }, ["earlier-option"]],
  ["entity", { date: "2023-05-18" }, []],
  ["citizen:0", { date: "2023-05-17" }, []],
])("%s with %j is pointed to %j", (who, changes, hints) => {
  expect(codes(buy(who, changes).hints)).toEqual(hints);
});

test("duty is due in 14 days, or 30 after a document arrives from abroad", () => {
  expect(buy("pr:0", { date: "2024-02-20" }).due).toBe("2024-03-05");
  expect(buy("pr:0", { date: "2024-02-20", receivedDate: "2024-03-10" }).due).toBe("2024-04-09");
});
