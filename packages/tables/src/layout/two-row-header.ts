import { isFigure, isFilled, type Value } from "../cell.ts";
import type { SplitEntry } from "../entry.ts";

interface TwoRows {
  readonly upper: SplitEntry;
  readonly lower: SplitEntry;
}

/**
 * The two rows of a header that `found` is one of, with the gaps filled in. A merged cell is
 * repeated in a workbook and leaves a gap in CSV, and either will do:
 *
 *     Policy, Claim No, Amounts,
 *           ,         , Paid,    Reserve
 */
export function twoRowHeader(
  rows: readonly SplitEntry[],
  found: SplitEntry | undefined,
): TwoRows | undefined {
  if (found === undefined) return undefined;
  const [above, below] = [-1, 1].map((step) => rows.find(({ line }) => line === found.line + step));
  if (below && isOneHeader(found, below)) return filledIn(found, below);
  return above && isOneHeader(above, found) ? filledIn(above, found) : undefined;
}

function isOneHeader(upper: SplitEntry, lower: SplitEntry): boolean {
  return groups(upper, lower) && (sharesCell(upper, lower) || repeatsCell(upper));
}

/** Whether a cell of the upper row stands over two different ones of the lower, and all are words. */
function groups({ content: upper }: SplitEntry, { content: lower }: SplitEntry): boolean {
  if ([...upper, ...lower].some(isFigure)) return false;
  return upper.some((group, index) => {
    const [left = "", right = ""] = lower.slice(index);
    const isWide = isFilled(group) && continues(upper[index + 1], group);
    return isWide && isFilled(left) && isFilled(right) && left !== right;
  });
}

/** Whether some cell is as tall as both rows. */
function sharesCell(upper: SplitEntry, lower: SplitEntry): boolean {
  return upper.content.some(
    (cell, index) => isFilled(cell) && continues(lower.content[index], cell),
  );
}

function repeatsCell({ content }: SplitEntry): boolean {
  return content.some((cell, index) => isFilled(cell) && cell === content[index + 1]);
}

function continues(cell: Value | undefined, merged: Value): boolean {
  return cell === undefined || cell === "" || cell === merged;
}

function filledIn(upper: SplitEntry, lower: SplitEntry): TwoRows {
  const length = Math.max(upper.content.length, lower.content.length);
  const [over, under]: [Value[], Value[]] = [[], []];
  for (let index = 0; index < length; index++) {
    const isUnderGroup = lower.content[index] && under[index - 1] !== over[index - 1];
    over.push(upper.content[index] || (isUnderGroup && over[index - 1]) || "");
    under.push(lower.content[index] || upper.content[index] || "");
  }
  return { upper: { ...upper, content: over }, lower: { ...lower, content: under } };
}
