import fc from "fast-check";
import { expect, test } from "vitest";
import { purchase } from "../examples.fixture.ts";
import { assessPurchase } from "../index.ts";
import { parseRentStep } from "../lease.ts";
import { formatBuyer, PROFILES, parseBuyer } from "./buyer.ts";

test.each([
  ["", {}, "no-buyer", "buyers"],
  ["citizen", {}, "no-count-of-homes", "buyers"],
  ["foreigner pr", {}, "no-count-of-homes", "buyers"],
  ["citizen:0 foreigner", { married: true }, "no-count-of-homes", "buyers"],
  ["", { buyers: [{ profile: "martian" }] }, "unknown-choice", "buyers"],
  ["", { buyers: [{ profile: "pr", owned: 0.5 }] }, "out-of-range", "buyers"],
  [Array(21).fill("pr:0").join(" "), {}, "too-many-buyers", "buyers"],
  ["trustee", { date: "2022-05-08" }, "trust-too-early", "buyers"],
  ["citizen:0", { married: true }, "not-a-couple", "married"],
  ["citizen:0 pr:0 pr:0", { married: true }, "not-a-couple", "married"],
  ["citizen:0 entity", { married: true }, "not-a-couple", "married"],
  [
    "citizen:1 citizen:1",
    { married: true, singleSenior: true },
    "married-and-single",
    "singleSenior",
  ],
  ["pr:0 foreigner", { housing: "hdb" }, "not-eligible", "housing"],
  ["fta:0", { housing: "hdb" }, "not-eligible", "housing"],
  ["pr:0 pr:0", { housing: "new-ec" }, "not-eligible", "housing"],
  ["citizen:0", { housing: "hdb", type: "industrial" }, "housing-not-residential", "housing"],
  ["citizen:0", { coOwner: true }, "co-owner-owns-none", "coOwner"],
  ["citizen:0", { type: "castle" }, "unknown-choice", "type"],
  ["citizen:0", { type: "mixed" }, "no-residential-value", "residentialValue"],
  ["citizen:0", { residentialValue: 5 }, "not-mixed", "residentialValue"],
  [
    "pr:0",
    { type: "mixed", residentialValue: 1_000_000.01 },
    "part-above-whole",
    "residentialValue",
  ],
  ["citizen:0", { price: -1 }, "not-positive", "price"],
  ["citizen:0", { marketValue: 1e12 }, "too-much-money", "marketValue"],
  ["citizen:0", { date: "2023-02-30" }, "not-date", "date"],
  ["citizen:0", { date: "2014-02-21" }, "date-not-covered", "date"],
  ["citizen:0", { date: "2100-01-01" }, "date-not-covered", "date"],
  ["citizen:0", { optionDate: "2025-03-02" }, "option-after-purchase", "optionDate"],
  ["citizen:0", { receivedDate: "2025-02-28" }, "received-before-signing", "receivedDate"],
])("%s with %j is refused as %s", (who, changes, code, field) => {
  expect(assessPurchase(purchase(who, changes)).problem).toMatchObject({ code, field });
});

test.each([
  ["SC:1", { profile: "citizen", owned: 1 }],
  ["Permanent Resident: 0", { profile: "pr", owned: 0 }],
  ["ｆｔａ：２", { profile: "fta", owned: 2 }],
  ["company", { profile: "entity" }],
])("the buyer %j", (text, buyer) => expect(parseBuyer(text).value).toEqual(buyer));

test.each(["", ":1", "citizen:", "citizen:-1", "citizen:1:2", "citizen1", "non-citizen"])(
  "%j is no buyer",
  (text) => expect(parseBuyer(text).ok).toBe(false),
);

test("a buyer reads back as it was written", () => {
  const owned = fc.option(fc.nat(10_000), { nil: undefined });
  fc.assert(
    fc.property(fc.record({ profile: fc.constantFrom(...PROFILES), owned }), (buyer) => {
      expect(parseBuyer(formatBuyer(buyer)).value).toEqual(buyer);
    }),
  );
});

test("any text is read or refused in one printable line", () => {
  const pieces = fc.constantFrom("pr", ":", "x", "1", "-", ".", "k", "\n", "\u001b", "\u202e", " ");
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces }));
  fc.assert(
    fc.property(text, fc.constantFrom(parseBuyer, parseRentStep), (typed, parse) => {
      const result = parse(typed);
      if (!result.ok) expect(result.problem.message).toMatch(/^[^\p{Cc}\u202e]+$/u);
    }),
    { numRuns: 1000 },
  );
});
