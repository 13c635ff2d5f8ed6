import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { appendLines } from "@reckoner/io";
import { build } from "tsdown";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { withLock } from "./lock.ts";
import { newOwnerName } from "./owner.ts";
import { scratchFile } from "./scratch.fixture.ts";
import { textFile } from "./text-file.ts";

let writer = "";

beforeAll(async () => {
  const outDir = mkdtempSync(join(tmpdir(), "reckoner-"));
  const entry = { writer: fileURLToPath(new URL("writer.fixture.ts", import.meta.url)) };
  await build({ config: false, entry, outDir, dts: false, logLevel: "error" });
  writer = join(outDir, "writer.mjs");
  return () => rmSync(outDir, { recursive: true });
});

function start(job, path) {
  const child = spawn(process.execPath, [writer, job, path]);
  onTestFinished(() => child.kill("SIGKILL"));
  return { child, ready: once(child.stdout, "data"), ended: once(child, "close") };
}

/** Takes the lock and lets it go, or rejects if a live holder keeps it for a moment. */
const knock = (path) => withLock(path, async () => "taken", 100);

function plantHolder(path, name) {
  mkdirSync(`${path}.lock`);
  writeFileSync(join(`${path}.lock`, name), "");
}

test("processes hold the lock one at a time, even as they all take it from a dead holder", async () => {
  const { path, names } = scratchFile();
  const dead = start("block", path);
  await dead.ready;
  const writers = Array.from({ length: 4 }, () => start("count", path));
  dead.child.kill("SIGKILL");
  await Promise.all(writers.map(({ ended }) => ended));
  expect(readFileSync(path, "utf8").split("\n", 61)).toEqual([
    ...Array.from({ length: 60 }, (_, line) => `${line}`),
    "",
  ]);
  expect(names()).toEqual(["lines.txt"]);
});

test("a slow holder keeps the lock, and is named to a writer that runs out of patience", async () => {
  const { path } = scratchFile();
  const slow = start("block", path);
  await slow.ready;
  const waiting = appendLines(textFile(path), ["patient"]);
  await expect(knock(path)).rejects.toThrow(`process ${slow.child.pid} on`);
  slow.child.stdin.end();
  await waiting;
  expect(readFileSync(path, "utf8")).toBe("slow\npatient\n");
});

describe("a process stopped in the middle of a copy", () => {
  test("by kill -9 leaves a draft and a lock, which the next writer clears", async () => {
    const { path, names } = scratchFile("a\n");
    const { child, ready, ended } = start("stallInCopy", path);
    await ready;
    child.kill("SIGKILL");
    await ended;
    expect(names()).toHaveLength(3);
    expect(await knock(path)).toBe("taken");
    expect(names()).toEqual(["lines.txt"]);
    expect(readFileSync(path, "utf8")).toBe("a\n");
  });

  test("by Ctrl-C leaves nothing", async () => {
    const { path, names } = scratchFile("a\n");
    const { child, ready, ended } = start("stallInCopy", path);
    await ready;
    child.kill("SIGINT");
    expect(await ended).toEqual([null, "SIGINT"]);
    expect(names()).toEqual(["lines.txt"]);
    expect(readFileSync(path, "utf8")).toBe("a\n");
  });
});

test.each(["append", "appendAll"])("%s is rolled back at a file-size limit", (job) => {
  const { path, names } = scratchFile("no final newline");
  const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, writer, job, path];
  const { status, stderr } = spawnSync("sh", limited, { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toContain(`Cannot write ${path}: the file has reached the size limit.`);
  expect(readFileSync(path, "utf8")).toBe("no final newline");
  expect(names()).toEqual(["lines.txt"]);
});

test("a holder on another machine is never taken for dead", async () => {
  const { path } = scratchFile();
  plantHolder(path, "elsewhere+@4194304--tag");
  await expect(knock(path)).rejects.toThrow("process 4194304 on elsewhere is holding it");
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  test("a holder is dead once its id belongs to a newer process", async () => {
    const { path } = scratchFile();
    plantHolder(path, newOwnerName().replace(/-(\d+)-(\w*)$/, "-9$1-$2"));
    expect(await knock(path)).toBe("taken");
  });

  test("a killed holder is dead before its parent collects it", async () => {
    const { path } = scratchFile();
    const neglectful = '"$@" & echo $! >&2; exec sleep 600';
    const parent = spawn("sh", [
      "-c",
      neglectful,
      "sh",
      process.execPath,
      writer,
      "stallInCopy",
      path,
    ]);
    onTestFinished(() => parent.kill("SIGKILL"));
    const [[pid]] = await Promise.all([once(parent.stderr, "data"), once(parent.stdout, "data")]);
    process.kill(Number(pid), "SIGKILL");
    expect(await withLock(path, async () => "taken", 30_000)).toBe("taken");
  });
});
