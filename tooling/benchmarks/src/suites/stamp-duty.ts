import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Figure, formatSeconds, type Skipped } from "../figure.ts";
import { findPeer, type Invocation, peakMegabytes, race, reckoner } from "../processes.ts";

const MILLION = 1_000_000;
const ROWS_AT_ONCE = 10_000;
const HEADER =
  "month,town,flat_type,block,street_name,storey_range,floor_area_sqm,flat_model,lease_commence_date,remaining_lease,resale_price";
const TOWNS = ["NORTH HILL", "EASTFIELD", "RIVER GARDENS", "WEST BAY", "OLD HARBOUR"];

/** One scale of BSD, with no dates, checks or other duties: the least that a script could do. */
const FORMULA = `
  p = $resale_price;
  $bsd = int(floor(max(p, 2 * p - 180000, 3 * p - 540000, 4 * p - 1540000) / 100))`;

export async function* suite(folder: string): AsyncGenerator<Figure | Skipped> {
  const file = join(folder, "resale.csv");
  const batch = { command: reckoner("stamp-duty", "batch", file, "--buyer", "pr:0") };

  writeSales(file, MILLION);
  yield againstMiller(batch, file, folder);
  const megabytes = peakMegabytes(batch);
  yield {
    what: "batch, a million rows: peak memory",
    value: megabytes,
    unit: "MB",
    target: { atMost: 200 },
    detail: `${megabytes.toFixed(0)} MB`,
  };

  const workbook = { command: [...batch.command, "--output", join(folder, "priced.xlsx")] };
  const start = performance.now();
  const inWorkbook = peakMegabytes(workbook);
  yield {
    what: "batch, a million rows to .xlsx: peak memory",
    value: inWorkbook,
    unit: "MB",
    target: { atMost: 200 },
    detail: `${inWorkbook.toFixed(0)} MB, in ${formatSeconds((performance.now() - start) / 1000)}`,
  };

  writeSales(file, 10 * MILLION);
  const tenTimes = peakMegabytes(batch);
  yield {
    what: "batch, ten million rows: peak memory, over a million's",
    value: tenTimes / megabytes,
    unit: "×",
    target: { atMost: 1.25 },
    detail: `${tenTimes.toFixed(0)} MB`,
  };
}

function againstMiller(batch: Invocation, file: string, folder: string): Figure | Skipped {
  const what = "batch, a million rows: time, over Miller's";
  const miller = findPeer("MILLER", "mlr");
  if (miller === undefined) return { what, skipped: "Install Miller, or put its path in MILLER." };

  const [ourFile, theirFile] = [join(folder, "ours.csv"), join(folder, "theirs.csv")];
  const [ours, theirs] = race([
    { ...batch, outputFile: ourFile },
    { command: [miller, "--csv", "put", FORMULA, file], outputFile: theirFile },
  ]);
  if (bsdColumn(ourFile) !== bsdColumn(theirFile)) throw new Error("Miller's BSD is not ours.");
  const detail = `${formatSeconds(ours)}, Miller ${formatSeconds(theirs)}`;
  return { what, value: ours / theirs, unit: "×", target: { atMost: 0.76 }, detail };
}

/** Made-up rows in HDB's layout, from 2019 to 2022, when the one scale of `FORMULA` held. */
function writeSales(path: string, rows: number): void {
  const file = openSync(path, "w");
  writeFileSync(file, `${HEADER}\n`);
  for (let start = 0; start < rows; start += ROWS_AT_ONCE) {
    const lines = Array.from({ length: ROWS_AT_ONCE }, (_, offset) => sale(start + offset));
    writeFileSync(file, lines.join(""));
  }
  closeSync(file);
}

function sale(index: number): string {
  const month = `${2019 + (index % 4)}-${String(1 + (Math.floor(index / 4) % 12)).padStart(2, "0")}`;
  const town = TOWNS[index % TOWNS.length];
  const flat = `${2 + (index % 4)} ROOM,${1 + (index % 997)},${town} AVE ${1 + (index % 9)},07 TO 09`;
  const price = 150_000 + ((index * 7919) % 1_200_000);
  return `${month},${town},${flat},${45 + (index % 101)},Model A,${1970 + (index % 47)},61 years 04 months,${price}\n`;
}

function bsdColumn(path: string): string {
  const position = HEADER.split(",").length;
  const cell = new RegExp(`^(?:[^,\n]*,){${position}}([^,\n]*).*`, "gm");
  return readFileSync(path, "latin1").replace(cell, "$1");
}
