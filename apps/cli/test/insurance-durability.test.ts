import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLedger } from "@reckoner/insurance";
import { textFile } from "@reckoner/io-node";
import { expect, test } from "vitest";
import { COMMAND, processOptions, reckonerJson, scratchFolder, startReckoner } from "./reckoner.ts";

const SUCCESS = "Successful policy claim";

function scratchLedger(text) {
  const cwd = scratchFolder();
  const path = join(cwd, "claims.txt");
  writeFileSync(path, text);
  return { cwd, path, file: textFile(path) };
}

test("writers queued behind a slow holder lose nothing and share no number", async () => {
  const { cwd, file } = scratchLedger("");
  const writers = await file.exclusive(async (locked) => {
    const started = [2, 3, 4, 5, 6].map((amount) =>
      startReckoner(`insurance add A ${amount} --json`, { cwd }),
    );
    // Each says so once it has waited for longer than a killed holder could hold it up.
    await Promise.all(
      started.map(({ child }) => new Promise((resolve) => child.stderr.once("data", resolve))),
    );
    await locked.append(["A 1.0"]);
    return started;
  });

  const ends = await Promise.all(writers.map(({ ended }) => ended));
  const confirmed = ends
    .map(({ stdout }) => JSON.parse(stdout))
    .sort((a, b) => a.number - b.number);
  expect(ends[0].stderr).toContain("Waiting for another program");
  expect(confirmed.map(({ number }) => number)).toEqual([2, 3, 4, 5, 6]);
  expect((await readLedger(file)).claims.slice(1)).toEqual(confirmed);
});

test("kill -9 during adds leaves every confirmed claim", async () => {
  const { cwd, file } = scratchLedger("");
  const runs = ["A", "B", "C"].map(async (policy, index) => {
    const run = startReckoner("insurance", { cwd });
    run.type(Array.from({ length: 2000 }, (_, claim) => `1\n${policy}\n${claim + 1}\n`).join(""));
    for (let seen = 0; seen < 5 + 7 * index; seen++) await run.waitFor(SUCCESS);
    run.child.kill("SIGKILL");
    return { policy, confirmed: (await run.ended).stdout.split(SUCCESS).length - 1 };
  });
  const killed = await Promise.all(runs);

  const { claims, problems } = await readLedger(file);
  expect(problems).toEqual([]);
  for (const { policy, confirmed } of killed) {
    const amounts = claims.filter((claim) => claim.policy === policy).map(({ amount }) => amount);
    expect(amounts.slice(0, confirmed)).toEqual(
      Array.from({ length: confirmed }, (_, index) => index + 1),
    );
  }
  expect(reckonerJson("insurance add A 1", { cwd }).number).toBe(claims.length + 1);
  expect(readdirSync(cwd)).toEqual(["claims.txt"]);
});

test("kill -9 during an import leaves the ledger as it was, and the next writer tidies up", async () => {
  const { cwd, path } = scratchLedger("C 1000.0\n");
  const run = startReckoner("insurance import - --policy A", { cwd });
  const watcher = watch(
    cwd,
    (event) => event === "change" && hasDraft(cwd) && run.child.kill("SIGKILL"),
  );
  run.child.stdin.end(`amount\n${"12.5\n".repeat(150_000)}`);
  const { signal } = await run.ended;
  watcher.close();

  expect(signal).toBe("SIGKILL");
  expect(readFileSync(path, "utf8")).toBe("C 1000.0\n");
  expect(reckonerJson("insurance add A 1", { cwd }).number).toBe(2);
  expect(readdirSync(cwd)).toEqual(["claims.txt"]);
});

function hasDraft(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.some((entry) => entry.isFile() && entry.name.endsWith(".draft"));
}

test.each([
  ["add", "A", "5", "--note", "x".repeat(2000)],
  ["import", "-", "--policy", "A"],
])("a file-size limit fails %s and leaves the ledger unchanged", (...args) => {
  const { cwd, path } = scratchLedger("C 1000.0\n");
  const command = [process.execPath, COMMAND, "insurance", ...args];
  const { status, stdout, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 1; exec "$@"', "sh", ...command],
    {
      ...processOptions(cwd),
      input: `amount\n${"5\n".repeat(100)}`,
      encoding: "utf8",
    },
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/Cannot write .*claims\.txt: the file has reached the size limit/);
  expect(readFileSync(path, "utf8")).toBe("C 1000.0\n");
  expect(readdirSync(cwd)).toEqual(["claims.txt"]);
});
