import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reckoner, scratchFolder, startInTerminal } from "./reckoner.ts";

test("piped answers are echoed, and the next run can resume", () => {
  const cwd = scratchFolder();
  const first = reckoner("insurance", { cwd, input: "1\nc\n1000\n0\n" });
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout).toContain("Enter claim amount: $1000\nSuccessful policy claim\nMenu\n");
  expect(readFileSync(join(cwd, "claims.txt"), "utf8")).toBe("C 1000.0\n");

  const second = reckoner("insurance --resume", { cwd, input: "2\n1\nA\n" });
  expect(second).toMatchObject({ status: 1, stderr: "Input ended\n" });
  expect(second.stdout).toContain("  C             1000.00                  1\n");
});

test("in a terminal, a claim is in the file by the time it is confirmed", async () => {
  const cwd = scratchFolder();
  const run = startInTerminal("insurance --file fleet.txt", { cwd });
  await run.answer("Enter option: ", "1");
  await run.answer("Enter policy type: ", "B");
  await run.answer("Enter claim amount: $", "5,502.25");
  await run.waitFor("Successful policy claim");
  expect(readFileSync(join(cwd, "fleet.txt"), "utf8")).toBe("B 5502.25\n");
  await run.answer("Enter option: ", "0");
  const { status, screen } = await run.ended;
  expect(status).toBe(0);
  expect(screen).toMatch(/Application ended\n$/);
});

test("a file that cannot be written is named, and there is no false success", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "claims.txt"), "A 1.0\n", { mode: 0o444 });
  const { status, stdout, stderr } = reckoner("insurance", { cwd, input: "1\nC\n1000\n0\n" });
  expect(status).toBe(1);
  expect(stdout).not.toContain("Successful");
  expect(stderr).toMatch(/already holds 1 claim.*\n.*claims\.txt: the file is read-only/);
  expect(readFileSync(join(cwd, "claims.txt"), "utf8")).toBe("A 1.0\n");
});
