import { Option } from "@commander-js/extra-typings";
import { inputFile } from "@reckoner/io-node/internal";
import type { Problem, Purchase } from "@reckoner/stamp-duty";
import { columnFlag, INPUTS } from "@reckoner/stamp-duty/internal";
import {
  type Batch,
  type BatchSettings,
  type BatchTotals,
  type ChosenColumns,
  openBatch,
  tableFormatOf,
} from "@reckoner/stamp-duty/internal/tables";
import { formatDollars, isFailure, plural } from "@reckoner/values";
import { orUsageError, reportProblem } from "../shell/errors.ts";
import { notice } from "../shell/output.ts";
import { writeOutput } from "../shell/output-file.ts";
import { readWithProgress } from "../shell/progress.ts";
import { jsonRows } from "./batch-json.ts";
import { badFlag, type FlagsFor, today } from "./inputs.ts";

interface BatchFlags
  extends FlagsFor<Partial<Purchase>>,
    Pick<BatchSettings, "sheet" | "decimal" | "dateOrder"> {
  readonly output?: string;
}

/** The rest are in the table's own `note` column. */
const MOST_PROBLEMS_SHOWN = 20;

export async function batch(path: string, flags: BatchFlags): Promise<void> {
  const { output = "-" } = flags;
  const format = orUsageError(tableFormatOf(output), "--output");
  const file = await inputFile(path);
  const table = await open(readWithProgress(file), flags);

  let problems = 0;
  const onProblem = (problem: Problem): void => {
    if (++problems <= MOST_PROBLEMS_SHOWN) reportProblem(problem, file.name);
  };
  const json = flags.json ? jsonRows(table) : undefined;
  const copy = table.copy({ format, byteOrderMark: output !== "-", onProblem, onRow: json?.add });

  if (json === undefined) await writeOutput(output, copy, [file]);
  else if (output === "-") await json.printInsteadOf(copy);
  else await writeOutput(output, json.printBeside(copy), [file]);
  await json?.finish();

  for (const note of table.notes()) notice(note);
  notice(describeTotals(table.totals()));
  if (output !== "-") notice(`Saved ${output}.`);
}

async function open(bytes: AsyncIterable<Uint8Array>, flags: BatchFlags): Promise<Batch> {
  const defaults = { ...flags, buyers: flags.buyer };
  try {
    return await openBatch(bytes, {
      ...flags,
      defaults,
      columns: columnsIn(flags),
      today: today(),
    });
  } catch (error) {
    throw isFailure(error, "impossible-defaults") ? badFlag(error) : error;
  }
}

function columnsIn(flags: BatchFlags): ChosenColumns {
  const given = new Map(Object.entries(flags));
  return Object.fromEntries(
    INPUTS.map((input) => [input, given.get(new Option(columnFlag(input)).attributeName())]),
  );
}

function describeTotals({ rows, rejected, bsd, absd, total }: BatchTotals): string {
  const sums = Object.entries({ BSD: bsd, ABSD: absd, total }).flatMap(([name, dollars]) =>
    dollars === null ? [] : `${name} ${formatDollars(dollars)}`,
  );
  const priced = `Priced ${plural(rows - rejected, "row")}: ${sums.join(", ")}.`;
  if (rejected === 0) return priced;
  return `${priced} ${plural(rejected, "row")} could not be priced: see the note column.`;
}
