import type { WrittenDetails } from "./claim.ts";

// The fast path for details: those in the order and spelling in which we write them, without
// escapes. Whatever does not match is left to the full parser.

/** Every day but 29 February. */
const DAY = String.raw`[12]\d{3}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)`;
const VALUE = String.raw`[!#-~]{1,1000}|"[^"\\\n\ufeff]{1,1000}"`;
const DETAILS = String.raw`(?: date=(${DAY}))?(?: ref=(${VALUE}))?(?: vehicle=(${VALUE}))?(?: note=(${VALUE}))?(?: import=(\w{1,64}))?`;
const TO_END_OF_LINE = new RegExp(`${DETAILS}\n`, "y");
const WHOLE_TEXT = new RegExp(`^${DETAILS}$`);

/** Where the line ends, if the rest of it is usual details; or else -1. */
export function endOfUsualDetails(block: string, start: number): number {
  TO_END_OF_LINE.lastIndex = start;
  return TO_END_OF_LINE.test(block) ? TO_END_OF_LINE.lastIndex - 1 : -1;
}

export function usualDetails(text: string): WrittenDetails | undefined {
  const match = WHOLE_TEXT.exec(text);
  if (match === null) return undefined;
  const [, date, ref, vehicle, note, fingerprint] = match;
  const details: WrittenDetails = {};
  if (date) details.date = date;
  if (ref) details.ref = unquoted(ref);
  if (vehicle) details.vehicle = unquoted(vehicle);
  if (note) details.note = unquoted(note);
  if (fingerprint) details.extra = { import: fingerprint };
  return details;
}

function unquoted(value: string): string {
  return value.startsWith('"') ? value.slice(1, -1) : value;
}
