import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reckoner, reckonerJson, scratchFolder } from "./reckoner.ts";

const SALES = "month,town,resale_price\n2016-03,EXAMPLE,400000\n2024-06,SAMPLE,1200000\n";

function folderWith(text) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "sales.csv"), text);
  return cwd;
}

test("the table goes to stdout, and all else to stderr", () => {
  expect(reckoner("stamp-duty batch -", { input: SALES })).toEqual({
    status: 0,
    stdout: `month,town,resale_price,bsd,absd,total,note
2016-03,EXAMPLE,400000,6600,,,
2024-06,SAMPLE,1200000,32600,,,
`,
    stderr: `The price is taken from "resale_price". For another, use --price-column.
The date is taken from "month". For another, use --date-column.
No buyer is given, so absd and total are empty. Add a "buyer" column or, for one buyer throughout, use --buyer.
Priced 2 rows: BSD $39,200.
`,
  });
});

test("a workbook is written beside the JSON, and reads back the same", () => {
  const cwd = folderWith(SALES);
  const first = reckonerJson("stamp-duty batch sales.csv --buyer pr:0 --output out.xlsx", { cwd });
  expect(first.rows[0]).toEqual({
    month: "2016-03",
    town: "EXAMPLE",
    resale_price: "400000",
    bsd: 6600,
    absd: 20_000,
    total: 26_600,
    note: "",
  });
  expect(reckonerJson("stamp-duty batch out.xlsx --buyer pr:0", { cwd })).toEqual(first);
});

test("bad rows are kept, the first twenty are named, and the status is 1", () => {
  const input = `cost\n${"soon\n".repeat(25)}1m\n`;
  const { status, stdout, stderr } = reckoner("stamp-duty batch - --price-column cost", { input });
  expect(status).toBe(1);
  expect(stdout.trimEnd().split("\n")).toHaveLength(27);
  expect(stderr.match(/^standard input, line \d+: cost: "soon"/gm)).toHaveLength(20);
  expect(stderr).toContain("25 rows could not be priced");
});

test.each([
  ["--output sales.csv", 2, "is being read"],
  ["--output out.pdf", 2, "Use .csv, .tsv or .xlsx"],
  ["--output out.csv --buyer citizen", 2, "--buyer: A citizen's rate"],
  ["--output out.csv --market-value-column worth", 1, 'There is no column "worth"'],
])("%s is refused, and no file changes", (flags, status, reason) => {
  const cwd = folderWith(SALES);
  expect(reckoner(`stamp-duty batch sales.csv ${flags}`, { cwd })).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
  expect(readdirSync(cwd)).toEqual(["sales.csv"]);
  expect(readFileSync(join(cwd, "sales.csv"), "utf8")).toBe(SALES);
});
