import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createGenerator } from "@reckoner/randomness";
import { type Figure, formatSeconds, type Skipped } from "../figure.ts";
import { findPeer, type Invocation, peakMegabytes, race, reckoner, run } from "../processes.ts";

const MILLION = 1_000_000;
const LINES_IN_WRITE = 100_000;
const COUNT_AND_ADD =
  '{ n[$1]++; t[$1] += $2 } END { for (p in t) printf "%s %.2f %d\\n", p, t[p], n[p] }';

export async function* suite(folder: string): AsyncGenerator<Figure | Skipped> {
  const plain = writeLedger(join(folder, "plain.txt"), MILLION);
  const long = writeLedger(join(folder, "long.txt"), 10 * MILLION);
  const detailed = writeLedger(join(folder, "detailed.txt"), MILLION, detailsOf);

  yield againstMawk("summary of a million plain lines", plain, { atMost: 1 });
  yield againstMawk("summary of a million lines with details", detailed);

  const [small, large] = [peakMegabytes(summary(plain)), peakMegabytes(summary(long))];
  const memory = { unit: "MB", target: { atMost: 150 }, detail: "" } as const;
  yield { what: "summary of a million lines: memory", value: small, ...memory };
  yield { what: "summary of ten million lines: memory", value: large, ...memory };

  const [once, tenTimes] = race([summary(plain), summary(long)], 3);
  yield {
    what: "summary of ten million lines, over one million",
    value: tenTimes / once,
    unit: "×",
    target: { atMost: 10 },
    detail: `${formatSeconds(tenTimes)}, ${formatSeconds(once)}`,
  };
}

function againstMawk(what: string, ledger: string, target?: Figure["target"]): Figure | Skipped {
  const mawk = findPeer("MAWK", "mawk");
  if (mawk === undefined) return { what, skipped: "Install mawk, or put its path in MAWK." };

  const peer = { command: [mawk, COUNT_AND_ADD, ledger] };
  requireSameTotals(summary(ledger), peer, `${ledger}.out`);
  const [ours, theirs] = race([summary(ledger), peer], 9);
  return {
    what: `${what}, over mawk`,
    value: ours / theirs,
    unit: "×",
    target,
    detail: `${formatSeconds(ours)}, mawk ${formatSeconds(theirs)}`,
  };
}

function requireSameTotals(ours: Invocation, peer: Invocation, outputFile: string): void {
  const [ourRows, theirRows] = [ours, peer].map((invocation) => {
    run({ ...invocation, outputFile });
    const rows = readFileSync(outputFile, "utf8")
      .replace(/ +/g, " ")
      .match(/\w \d+\.\d\d \d+/g);
    return rows?.sort().join(", ");
  });
  if (!ourRows || ourRows !== theirRows) throw new Error(`Totals differ: ${ourRows}; ${theirRows}`);
}

function summary(ledger: string): Invocation {
  return { command: reckoner("insurance", "summary", "--file", ledger) };
}

/** Claims of up to $10,000 on policies A, B and C, as the menu writes them. */
function writeLedger(path: string, lines: number, details?: (line: number) => string): string {
  const random = createGenerator(1);
  for (let written = 0; written < lines; written += LINES_IN_WRITE) {
    let text = "";
    for (let line = written; line < written + LINES_IN_WRITE; line++) {
      const amount = (random.integer(1, MILLION) / 100).toFixed(2).replace(/0$/, "");
      text += `${"ABC"[random.integer(0, 2)]} ${amount}${details?.(line) ?? ""}\n`;
    }
    appendFileSync(path, text);
  }
  return path;
}

function detailsOf(line: number): string {
  return ` date=2026-03-${10 + (line % 20)} ref=CLM-${line} vehicle=SBA1234A note="rear bumper"`;
}
