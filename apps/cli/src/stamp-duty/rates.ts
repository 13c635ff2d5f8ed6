import { type Line, layOutColumns, toned } from "@reckoner/io";
import { type Rates, ratesOn } from "@reckoner/stamp-duty";
import { type RateTable, rateTables } from "@reckoner/stamp-duty/text";
import { formatDate } from "@reckoner/values";
import { printResult } from "../shell/output.ts";
import { type FlagsFor, inputFrom, orBadFlag } from "./inputs.ts";
import { section, wrapped } from "./layout.ts";

export function rates(flags: FlagsFor<unknown>): void {
  printResult(orBadFlag(ratesOn(inputFrom(flags).date)), ratesLines, flags);
}

function ratesLines(inForce: Rates): Line[] {
  const messages = inForce.notes.map(({ message }) => message);
  return [
    `Rates in force on ${formatDate(inForce.date)}`,
    ...rateTables(inForce).flatMap(tableLines),
    ...section("Notes:", messages),
  ];
}

function tableLines({ title, header, rows, footnotes }: RateTable): Line[] {
  const columns = header.map((heading, index) =>
    index === 0 ? { heading } : ({ heading, align: "right" } as const),
  );
  return [
    "",
    toned("strong", title),
    ...layOutColumns(columns, rows).map((line) => `  ${line}`),
    ...footnotes.flatMap((note) => wrapped(note, "  ")).map((line) => toned("quiet", line)),
  ];
}
