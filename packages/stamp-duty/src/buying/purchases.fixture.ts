import { addDays } from "@reckoner/values";
import fc from "fast-check";
import { assessPurchase } from "../index.ts";
import { PROFILES } from "./buyer.ts";

const sometimes = (values) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, values);

const cents = fc.oneof(
  fc.integer({ min: 2, max: 20_000 }),
  fc.integer({ min: 10_000_000, max: 500_000_000 }),
  fc.bigInt(2n, 10n ** 13n).map(Number),
);
const CHANGES = [
  "2018-02-20",
  "2018-07-06",
  "2021-12-16",
  "2022-05-09",
  "2023-02-15",
  "2023-04-27",
];
const date = fc.oneof(
  fc.nat(5000).map((days) => addDays("2014-02-22", days)),
  fc
    .tuple(fc.constantFrom(...CHANGES), fc.integer({ min: -3, max: 25 }))
    .map(([change, days]) => addDays(change, days)),
);
const profile = fc.oneof(fc.constantFrom("citizen", "pr"), fc.constantFrom(...PROFILES));

/** Possible purchases of every kind, many of them near a change in the rates. */
export const anyPurchase = fc
  .record({
    cents,
    date,
    buyers: fc.array(fc.record({ profile, owned: fc.nat(2) }), { minLength: 1, maxLength: 2 }),
    type: fc.constantFrom("residential", "residential", "non-residential", "industrial", "mixed"),
    homeShare: fc.integer({ min: 1, max: 100 }),
    optionAge: sometimes(fc.nat(30)),
    housing: sometimes(fc.constantFrom("hdb", "new-ec")),
    married: sometimes(fc.constant(true)),
    singleSenior: sometimes(fc.constant(true)),
    coOwner: sometimes(fc.constant(true)),
  })
  .map(({ cents, homeShare, optionAge, ...terms }) => ({
    ...terms,
    price: cents / 100,
    residentialValue:
      terms.type === "mixed" ? Math.ceil((cents * homeShare) / 100) / 100 : undefined,
    optionDate: optionAge === undefined ? undefined : addDays(terms.date, -optionAge),
  }))
  .filter((purchase) => assessPurchase(purchase).ok);
