import { formatDollars } from "@reckoner/values";

/** An amount under a heading that already says `($)`. */
export function figure(dollars: number): string {
  return formatDollars(dollars, "always").slice(1);
}
