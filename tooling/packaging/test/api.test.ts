import { join } from "node:path";
import { scratchFolder, writeFiles } from "@reckoner/testing";
import { expect, test } from "vitest";
import { describeApi } from "../src/api-report.ts";
import { LIBRARIES } from "../src/libraries.ts";

for (const entry of LIBRARIES.flatMap((library) => library.entries)) {
  test(`${entry.specifier} exports what its report says; if not, run \`pnpm api:update\``, async () => {
    const { report, faults } = describeApi(entry);
    const name = entry.specifier.split("/").slice(1).join(".");
    await expect(report).toMatchFileSnapshot(`../api/${name}.md`);
    expect(faults).toEqual([]);
  });
}

test("a type that is mentioned but not exported is a fault", () => {
  const folder = scratchFolder();
  writeFiles(folder, {
    "index.d.mts":
      "interface Hidden {}\ndeclare function take(it: Hidden): void;\nexport { take };",
  });
  const { faults } = describeApi({ specifier: "sample", types: join(folder, "index.d.mts") });
  expect(faults).toEqual([expect.stringContaining('"Hidden" needs to be exported')]);
});
