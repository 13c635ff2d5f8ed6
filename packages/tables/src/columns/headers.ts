import { plainTyping } from "@reckoner/values";
import { splitCurrency } from "../currency.ts";

/** A column that a job needs, and how to know it. */
export interface WantedColumn {
  /** What it holds, as a message would say it: `"price"`. */
  readonly what: string;
  /** Ways to know its header, the surest first. A later one is tried only if no header fits. */
  readonly headers: readonly Headers[];
  /** The job's option that names it, if it has one: `"priceColumn"`. */
  readonly option?: string;
  /** The user's own choice: a header, a position from 1, or `NO_COLUMN`. */
  readonly chosen?: string | undefined;
  /** Whether a table may add it up, in rows of totals. */
  readonly isSummed?: boolean;
}

/** Whole headers, in which case, spaces, punctuation and `($)` do not count; or their words. */
export type Headers = readonly string[] | Vocabulary;

/**
 * A header fits only if every word of it is known. So "Resale Registration Date" is the date of a
 * sale, and no list of exceptions is needed to tell that "Lease Commencement Date" is not.
 */
interface Vocabulary {
  /** It has one word from each of these. The words of each are separated by spaces. */
  readonly needs: readonly string[];
  readonly allows: string;
}

/** The choice that leaves a column unread. */
export const NO_COLUMN = "none";

const HOME_CURRENCY = /(?<![a-z])(?:s\$|(?:in )?sgd(?![a-z]))/g;
const LONGEST_HEADER = 200;
const FILLERS = new Set("of the in on at to dd mm mmm yy yyyy incl excl gst".split(" "));
const ABBREVIATIONS = new Map(
  Object.entries({
    "#": "number",
    amt: "amount",
    clm: "claim",
    desc: "description",
    dt: "date",
    no: "number",
    num: "number",
    pol: "policy",
    ref: "reference",
    reg: "registration",
    regn: "registration",
    tot: "total",
    trans: "transaction",
    txn: "transaction",
    veh: "vehicle",
  }),
);

/** A header in the two forms in which it is compared. */
export interface Header {
  readonly key: string;
  readonly words: readonly string[];
}

export function parseHeader(text: string): Header {
  return { key: keyOf(text), words: wordsOf(text) };
}

export function fitting(headers: Headers): (header: Header) => boolean {
  if (!("needs" in headers)) {
    const keys = new Set(headers.map(keyOf));
    return ({ key }) => key !== "" && keys.has(key);
  }
  const needs = headers.needs.map((words) => words.split(" "));
  const known = new Set([...needs.flat(), ...headers.allows.split(" ")]);
  return ({ words }) =>
    words.every((word) => known.has(word)) &&
    needs.every((choices) => words.some((word) => choices.includes(word)));
}

/** `Transacted Price ($)`, `transacted_price` and `TransactedPrice` all have one key. */
export function keyOf(header: string): string {
  if (header.length > LONGEST_HEADER) return header;
  return plainTyping(header)
    .toLowerCase()
    .replace(HOME_CURRENCY, "")
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}%#]/gu, "");
}

/** Takes the currency off a header, and keeps its words apart: `PriceUSD`, `Price US$ paid`. */
export function splitHeader(header: string): ReturnType<typeof splitCurrency> {
  return splitCurrency(plainTyping(header).replace(/(?<=[a-z])(?=[A-Z])| /g, "_"));
}

function wordsOf(header: string): string[] {
  if (header.length > LONGEST_HEADER) return [];
  const words =
    splitHeader(header)
      .figure.toLowerCase()
      .match(/[\p{L}\p{N}]+|[%#]/gu) ?? [];
  return words.filter((word) => !FILLERS.has(word)).map((word) => ABBREVIATIONS.get(word) ?? word);
}
