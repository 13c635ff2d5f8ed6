import { type Column, type Line, layOutColumns, textBar, toned } from "@reckoner/io";
import { formatCount } from "@reckoner/values";
import { describeVariant, type Variant } from "../rules/variant.ts";
import type { Strategy } from "../solver/strategy.ts";
import { pegSpans } from "./pegs.ts";

const COLUMNS: readonly Column[] = [
  { heading: "Guesses", align: "right" },
  { heading: "Codes", align: "right" },
  { heading: "" },
];

export function strategyLines(strategy: Strategy, variant: Variant): Line[] {
  const { method, codes, first, total, average, worst, distribution } = strategy;
  const most = Math.max(...distribution);
  const rows = distribution.map((count, index) => [
    String(index + 1),
    formatCount(count),
    textBar(count, most),
  ]);
  return [
    `All ${formatCount(codes)} codes (${describeVariant(variant)}), by ${method}`,
    ["First guess: ", ...pegSpans(first)],
    ...layOutColumns(COLUMNS, rows),
    toned("strong", `Total: ${total} guesses. Average: ${average.toFixed(4)}. Worst: ${worst}.`),
  ];
}
