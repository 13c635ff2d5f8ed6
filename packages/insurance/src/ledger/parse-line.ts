import {
  accept,
  parseDate,
  parseMoney,
  parseWholeNumber,
  quote,
  refuse,
  toCents,
} from "@reckoner/values";
import type { Checked } from "../problems.ts";
import type { WrittenDetails } from "./claim.ts";
import { parsePolicy } from "./policy.ts";

interface Entry<Details> {
  readonly policy: string;
  readonly cents: number;
  readonly details: Details;
}

export interface ReversalEntry {
  readonly policy: string;
  /** The amount of the claim that it voids, so above 0. */
  readonly cents: number;
  readonly voids: number;
  readonly reason: string | undefined;
}

const POLICY_AND_AMOUNT = /^\s*(\S+)\s+((?:(?:s?\$|sgd)\s)?[^\s=]+)(?=\s|$)/i;
const PAIR = /\s+([a-z][\w.-]*)=(?:"([^"\\]*(?:\\.[^"\\]*)*)"|([^\s"]*))(?=\s|$)/isy;
const NOTHING_MORE = /^(?:\s*$|\s+#)/;
const QUOTATION = /"[^"\\]*(?:\\.[^"\\]*)*"?/gs;
const KNOWN_KEYS = new Set(["date", "ref", "vehicle", "note", "import", "voids", "reason"]);

/** What a line is meant to be. Even a damaged one can be told, so mending it renumbers nothing. */
export function kindOfLine(line: string): "claim" | "reversal" | "nothing" {
  if (/^\s*(?:#|$)/.test(line)) return "nothing";
  if (!/voids=/i.test(line)) return "claim";
  const [beforeComment = ""] = line.replace(QUOTATION, "_").split(/\s#/, 1);
  return /\svoids=/i.test(beforeComment) ? "reversal" : "claim";
}

export function parseClaimLine(line: string): Checked<Entry<WrittenDetails>> {
  const entry = parseEntry(line);
  if (!entry.ok) return entry;
  const { policy, cents } = entry.value;
  if (cents <= 0) {
    const message = "A claim must be above $0. A reversal needs voids= and the claim's number.";
    return refuse("not-positive", message);
  }
  const details = parseDetails(entry.value.details);
  return details.ok ? accept({ policy, cents, details: details.value }) : details;
}

export function parseReversalLine(line: string): Checked<ReversalEntry> {
  const entry = parseEntry(line);
  if (!entry.ok) return entry;
  const { policy, cents, details } = entry.value;
  const pairs = parsePairs(details);
  if (!pairs.ok) return pairs;

  const voids = parseWholeNumber(pairs.value.get("voids") ?? "", { min: 1 });
  if (!voids.ok) return refuse("bad-reversal", "Put a claim's number after voids=, as in voids=3.");
  if (cents >= 0) return refuse("bad-reversal", "A reversal's amount needs a minus sign.");
  return accept({ policy, cents: -cents, voids: voids.value, reason: pairs.value.get("reason") });
}

function parseDetails(text: string): Checked<WrittenDetails> {
  const pairs = parsePairs(text);
  if (!pairs.ok) return pairs;

  const details: WrittenDetails = {};
  for (const [key, value] of pairs.value) {
    if (value === "") continue;
    if (key === "date") {
      const date = parseDate(value);
      if (!date.ok) return date;
      details.date = date.value;
    } else if (key === "ref" || key === "vehicle" || key === "note") {
      details[key] = value;
    } else {
      details.extra = { ...details.extra, [key]: value };
    }
  }
  return accept(details);
}

function parseEntry(line: string): Checked<Entry<string>> {
  const [start, policyText = "", amountText = ""] = POLICY_AND_AMOUNT.exec(line) ?? [];
  if (start === undefined) {
    const message = `${quote(line.trim())} is not a claim. Write a policy and an amount, as in C 1000.0.`;
    return refuse("not-claim", message);
  }
  const policy = parsePolicy(policyText);
  if (!policy.ok) return policy;
  const amount = parseMoney(amountText, { exponents: true });
  if (!amount.ok) return amount;
  const details = line.slice(start.length);
  return accept({ policy: policy.value, cents: toCents(amount.value), details });
}

function parsePairs(text: string): Checked<Map<string, string>> {
  const pairs = new Map<string, string>();
  let position = 0;
  while (position < text.length) {
    PAIR.lastIndex = position;
    const [, spelling, inQuotes, bare] = PAIR.exec(text) ?? [];
    if (spelling === undefined) break;
    position = PAIR.lastIndex;

    const key = KNOWN_KEYS.has(spelling.toLowerCase()) ? spelling.toLowerCase() : spelling;
    const value = bare ?? unescaped(inQuotes ?? "");
    if (value === undefined) {
      return refuse(
        "bad-detail",
        `${key}= has a backslash that escapes nothing. Write it as \\\\.`,
      );
    }
    if (pairs.has(key)) return refuse("bad-detail", `${key}= is given twice. Keep one.`);
    pairs.set(key, value);
  }

  const rest = text.slice(position);
  if (NOTHING_MORE.test(rest)) return accept(pairs);
  const message = `${quote(rest.trim())} is not a detail. Write it like ref=CLM-17 or note="rear bumper".`;
  return refuse("bad-detail", message);
}

function unescaped(inQuotes: string): string | undefined {
  if (!inQuotes.includes("\\")) return inQuotes;
  try {
    return JSON.parse(`"${inQuotes.replaceAll("\t", "\\t")}"`);
  } catch {
    return undefined;
  }
}
