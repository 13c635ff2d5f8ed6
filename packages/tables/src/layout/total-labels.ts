/**
 * How surely a cell marks a row of totals. "Total" is sure. "Motor Total" is as Excel writes a
 * subtotal, but "Home Total" could be a policy. "Total Motor" and "Sum" could well be a firm and a pupil.
 */
export type Label = "sure" | "group" | "statistic" | "maybe";

/** True of every cell that has a label, and cheap. */
export const MAYBE_LABELLED = /total|sum\b|average|mean\b|median|count\b/i;

const LABELS: readonly (readonly [Label, RegExp])[] = [
  [
    "sure",
    /^(?:grand |sub[- ]?)?totals?(?: (?:(?:of |for )?all.*|amounts?|claims?|paid|prices?|values?|result|\(.*\)))? ?:?$/i,
  ],
  ["group", /\S[ -]+(?:sub[- ]?)?totals? ?:?$|^(?:sub[- ]?totals?\b|totals? (?:for|of)\b)/i],
  ["statistic", /(?:^| )(?:sum|average|mean|median|count)(?: of .*)? ?:?$/i],
  ["maybe", /^(?:grand )?totals?\b(?! loss)|^(?:all|overall)\b| result$/i],
];

export function labelOf(words: string): Label | undefined {
  return LABELS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** "12 claims" says nothing of whose row it is. */
export function isCount(words: string): boolean {
  return /^\d+ \w+$/.test(words);
}

/** These are names and ordinary words, except in the rows under a total. */
export function isExtreme(words: string): boolean {
  return /^(?:max|min)(?:imum)?$|^(?:highest|lowest)$/i.test(words);
}
