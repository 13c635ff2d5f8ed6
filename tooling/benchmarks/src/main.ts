import { mkdtemp, readdir, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { layOutColumns } from "@reckoner/io";
import { type Figure, meetsTarget, type Skipped, type Suite } from "./figure.ts";

const COLUMNS = [
  { heading: "What" },
  { heading: "Figure", align: "right" },
  { heading: "Target" },
  { heading: "Met" },
  { heading: "Measured" },
] as const;

const files = await readdir(new URL("suites", import.meta.url));
const available = files.map((file) => basename(file, ".ts"));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : available;
const unknown = chosen.find((name) => !available.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${available.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.version}`);
for (const name of chosen) {
  const figures = await measure(name);
  console.log(["", name, ...layOutColumns(COLUMNS, figures.map(toRow))].join("\n"));
  if (figures.some((figure) => "value" in figure && !meetsTarget(figure))) process.exitCode = 1;
}

async function measure(name: string): Promise<(Figure | Skipped)[]> {
  const { suite }: { suite: Suite } = await import(`./suites/${name}.ts`);
  const folder = await mkdtemp(join(tmpdir(), "reckoner-benchmark-"));
  try {
    const figures = [];
    for await (const figure of suite(folder)) figures.push(figure);
    return figures;
  } finally {
    await rm(folder, { recursive: true });
  }
}

function toRow(figure: Figure | Skipped): string[] {
  if ("skipped" in figure) return [figure.what, "", "", "skipped", figure.skipped];
  const { what, value, unit, target, detail } = figure;
  const shown = `${value.toFixed(unit === "×" || unit === "%" ? 2 : 0)} ${unit}`;
  if (target === undefined) return [what, shown, "none", "", detail];
  const wanted = "atMost" in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  return [what, shown, wanted, meetsTarget(figure) ? "yes" : "NO", detail];
}
