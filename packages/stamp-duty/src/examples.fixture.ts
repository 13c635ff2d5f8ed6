import { orThrow } from "@reckoner/values";
import { assessPurchase, parseBuyer } from "./index.ts";

/** `"citizen:1 pr:0"` as two buyers. */
export const buyers = (text) => text.split(" ").map((word) => orThrow(parseBuyer(word)));

/** A purchase of $1,000,000 on 1 March 2025, but for the changes. */
export const purchase = (who, changes = {}) => ({
  price: 1_000_000,
  date: "2025-03-01",
  buyers: who ? buyers(who) : undefined,
  ...changes,
});

export const buy = (who, changes) => orThrow(assessPurchase(purchase(who, changes)));

export const codes = (notes) => notes.map(({ code }) => code);
