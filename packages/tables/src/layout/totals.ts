import { isFilled, isWords, textOf, type Value } from "../cell.ts";

const LABEL =
  /^(?:(?:grand |sub[- ]?)?totals?|sum)(?: (?:(?:of |for )?all.*|amounts?|claims?|paid|prices?|values?|\(.*\)))? ?:?$/i;

/** Cheap, and true of every line of CSV that is empty or a total: words start the exceptions. */
export const MAYBE_NOT_A_RECORD = /^[^\p{L}\d]*(?:$|total|grand|sub|sum)/iu;

/** Whether a row starts with a label such as `Total`, and has only figures after it. */
export function looksLikeTotal(cells: readonly Value[]): boolean {
  const label = cells.findIndex(isFilled);
  if (!LABEL.test(textOf(cells[label]))) return false;
  return cells
    .slice(label + 1)
    .every((cell) => !isWords(cell) || /^(?:-|\d+ \w+)$/.test(textOf(cell)));
}
