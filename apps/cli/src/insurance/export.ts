import { Selector } from "@reckoner/insurance/internal";
import { tableFormatOf, writeLossRun } from "@reckoner/insurance/internal/tables";
import { toned } from "@reckoner/io";
import { inputFile } from "@reckoner/io-node/internal";
import { formatDollars, plural } from "@reckoner/values";
import { orUsageError, usageError } from "../shell/errors.ts";
import { printResult } from "../shell/output.ts";
import { writeOutput } from "../shell/output-file.ts";
import { mentionPassedOver, openLedger, type SelectionFlags, selectionOf } from "./reading.ts";

export async function exportTable(
  flags: SelectionFlags & { readonly output: string },
): Promise<void> {
  const { output } = flags;
  const format = orUsageError(tableFormatOf(output), "--output");
  const selector = new Selector({ ...selectionOf(flags), liveOnly: true });
  if (output === "-" && flags.json) {
    throw usageError("The table and the JSON cannot share standard output. Name a file.");
  }

  // A mistyped --file must not replace last month's loss run with an empty one.
  const input = await inputFile(flags.file);
  // Nor must a loss run replace some other ledger.
  if (/\.txt$/i.test(output) && !(await input.isAt(output))) {
    throw usageError(
      "Ledgers end in .txt, so a table may not. Use .csv, .tsv or .xlsx.",
      "--output",
    );
  }
  const ledger = await openLedger(flags);
  const table = writeLossRun(ledger.select(selector), { format, byteOrderMark: output !== "-" });
  await writeOutput(output, table, [input]);

  const { claims, total } = selector.live;
  const done = `${plural(claims, "claim")} for ${formatDollars(total, "always")} to ${output}.`;
  const result = { output, claims, total, passedOver: selector.passedOver };
  if (output !== "-") printResult(result, () => [[toned("good", "Exported "), done]], flags);
  mentionPassedOver(selector);
}
