import type { Figures, Grouping, Report } from "@reckoner/insurance";
import { type Column, layOutColumns, textBar } from "@reckoner/io";
import { formatCount } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { figure } from "./figures.ts";
import { ledgerToRead, mentionPassedOver, type SelectionFlags, selectionOf } from "./reading.ts";

const HEADINGS = { policy: "Policy", month: "Month", year: "Year", vehicle: "Vehicle" };
const FIGURES = ["Claims", "Total ($)", "Mean ($)", "Median ($)", "Largest ($)"];
const BAR_WIDTH = 12;

export async function report(flags: SelectionFlags & { readonly by: Grouping }): Promise<void> {
  const selection = selectionOf(flags);
  const result = await (await ledgerToRead(flags)).report(selection, flags.by);
  printResult(result, () => describe(result, flags.by), flags);
  mentionPassedOver(result);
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
