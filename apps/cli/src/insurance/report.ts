import type { Figures, Grouping, Report } from "@reckoner/insurance";
import { Grouper, Selector } from "@reckoner/insurance/internal";
import { type Column, layOutColumns, textBar } from "@reckoner/io";
import { formatCount } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { figure } from "./figures.ts";
import { mentionPassedOver, openLedger, type SelectionFlags, selectionOf } from "./reading.ts";

const HEADINGS = { policy: "Policy", month: "Month", year: "Year", vehicle: "Vehicle" };
const FIGURES = ["Claims", "Total ($)", "Mean ($)", "Median ($)", "Largest ($)"];
const BAR_WIDTH = 12;

export async function report(flags: SelectionFlags & { readonly by: Grouping }): Promise<void> {
  const selector = new Selector({ ...selectionOf(flags), liveOnly: true });
  const ledger = await openLedger(flags);
  const grouper = new Grouper(flags.by);
  for await (const claims of ledger.select(selector)) grouper.add(claims);

  const result = { ...grouper.report(), passedOver: selector.passedOver };
  printResult(result, () => describe(result, flags.by), flags);
  mentionPassedOver(selector);
}

function describe({ groups, overall }: Report, by: Grouping): string[] {
  if (groups.length === 0) return ["No claims found."];
  const columns: Column[] = [
    { heading: HEADINGS[by] },
    ...FIGURES.map((heading): Column => ({ heading, align: "right" })),
    { heading: "" },
  ];
  const greatest = groups.reduce((most, { total }) => Math.max(most, total), 0);
  const rows = groups.map((it) => [
    it.group,
    ...cellsOf(it),
    textBar(it.total, greatest, BAR_WIDTH),
  ]);
  return layOutColumns(columns, [...rows, ["All", ...cellsOf(overall)]]);
}

function cellsOf({ claims, total, mean, median, largest }: Figures): string[] {
  return [formatCount(claims), ...[total, mean, median, largest].map(figure)];
}
