import { formatCents, toCents } from "@reckoner/values";
import type { Claim, WrittenClaim } from "./claim.ts";

const NEEDS_NO_QUOTES = /^[\w.:/@+-]+$/;
/** What JSON leaves bare, though an editor or a terminal would act on it. */
const UNSEEN = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** `C 1000.0`, and then any details. */
export function claimLine(claim: WrittenClaim): string {
  const { policy, amount, date, ref, vehicle, note, extra } = claim;
  return `${policy} ${formatAmount(amount)}${pairs({ date, ref, vehicle, note, ...extra })}`;
}

/** The line that voids a claim. Its amount is negative, so that a plain sum is still right. */
export function reversalLine({ policy, amount, number }: Claim, reason?: string): string {
  return `${policy} ${formatAmount(-amount)}${pairs({ voids: String(number), reason })}`;
}

/** One decimal place, or two if they are needed. */
function formatAmount(dollars: number): string {
  const text = formatCents(toCents(dollars));
  return text.endsWith("0") ? text.slice(0, -1) : text;
}

function pairs(values: Readonly<Record<string, string | undefined>>): string {
  let text = "";
  for (const [key, value] of Object.entries(values)) {
    if (value) text += ` ${key}=${NEEDS_NO_QUOTES.test(value) ? value : quoted(value)}`;
  }
  return text;
}

function quoted(value: string): string {
  return JSON.stringify(value).replace(
    UNSEEN,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
