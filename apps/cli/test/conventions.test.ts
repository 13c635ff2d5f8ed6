import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { COMMAND, reckoner, startInTerminal } from "./reckoner.ts";

const ESCAPE = "\u001b";

describe("help", () => {
  test("is all that the bare command prints outside a terminal", () => {
    const { status, stdout, stderr } = reckoner("");
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/^Usage: reckoner <tool>.*stamp-duty.*mastermind.*Examples:/s);
  });

  test.each([
    ["arithmetic help", "arithmetic"],
    ["help arithmetic knockout", "arithmetic knockout"],
    ["arithmetic --help knockout", "arithmetic knockout"],
  ])("is given for %s", (args, command) => {
    const { status, stdout } = reckoner(args);
    expect(status).toBe(0);
    expect(stdout).toContain(`Usage: reckoner ${command} [options]`);
  });

  test.each(["stamp-duty", "arithmetic", "randomness", "insurance", "mastermind"])(
    "says what %s does by itself",
    (tool) => expect(reckoner(`${tool} --help`).stdout).toContain("\n\nWith no command, "),
  );

  test("--version prints the package's", () => {
    expect(reckoner("--version").stdout).toBe(`${manifest.version}\n`);
  });
});

describe("bad usage gets a reason and status 2", () => {
  test.each([
    ["insurnace", 'Unknown command "insurnace". Did you mean "insurance"?', ""],
    ["knockout", 'Unknown command "knockout". Did you mean "arithmetic knockout"?', ""],
    ["arithmetic knokout", 'Unknown command "knokout". Did you mean "knockout"?', "arithmetic "],
    ["help zzzz", 'Unknown command "zzzz".', ""],
    ["arithmetic --sed 1", "unknown option '--sed' (Did you mean --seed?)", "arithmetic "],
    ["arithmetic --seed", "option '--seed <n>' argument missing.", "arithmetic "],
    ["completion", "missing required argument 'shell'.", "completion "],
    [
      "completion a b",
      "too many arguments for 'completion'. Expected 1 argument but got 2.",
      "completion ",
    ],
    [`--a${ESCAPE}[2J\nb`, "unknown option '--a[2J b'.", ""],
  ])("%j", (args, reason, command) => {
    const stderr = `error: ${reason} See "reckoner ${command}--help".\n`;
    expect(reckoner(args)).toEqual({ status: 2, stdout: "", stderr });
  });

  test.each([
    [`stamp-duty --date ${ESCAPE}c`, /^error: --date: "c" is not a date\. .*\n$/],
    ["completion csh", /^error: .*'csh' is invalid.* Allowed choices are bash, zsh, fish\.\n$/],
    ["insurance add A 5 --date x", /^error: --date: "x" is not a date\. /],
    ["insurance add A x", /^error: "x" is not an amount\. /],
    ["insurance amend 1 --amount x", /^error: --amount: "x" is not an amount\. /],
    ["insurance list --to x", /^error: --to: "x" is not a date\. /],
    ["randomness test --counts 1,2 --expected 1,x", /^error: --expected: "x" is not a number\. /],
    ["stamp-duty batch a.csv -o a.pdf", /^error: --output: A table cannot be written as "\.pdf"/],
    ["mastermind --results -", /^error: --results: .* Name a file\.\n$/],
    ["arithmetic knockout --sheet 2", /^error: --name-column and --sheet go with --names\. /],
  ])("%j", (args, stderr) => {
    expect(reckoner(args)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(stderr),
    });
  });
});

test.runIf(existsSync("/dev/full"))("output to a full disk fails with the reason", () => {
  const line = ["-c", '"$@" >/dev/full', "sh", process.execPath, COMMAND, "stamp-duty", "rates"];
  expect(spawnSync("sh", line, { encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: "error: Cannot write the output: the disk is full. Free some space and try again.\n",
  });
});

describe("a flag before its command", () => {
  test("works as it does after it", () => {
    const input = "9\n0\n0\n0\n0\n0\n";
    const after = reckoner("arithmetic knockout --seed 7", { input });
    expect(after.stdout).toContain("Player E: ");
    expect(reckoner("arithmetic --seed 7 knockout", { input })).toEqual(after);
  });

  test("is refused if only the tool takes it", () => {
    const { status, stderr } = reckoner("mastermind --rotate solve");
    expect(status).toBe(2);
    expect(stderr).toContain("unknown option '--rotate'");
  });
});

describe("in a terminal", () => {
  test.each([
    ["nonsense", true],
    ["--no-color nonsense", false],
    ["arithmetic knockout --seed x --no-colour", false],
  ])("%s has colour: %s", async (args, coloured) => {
    const { screen, stdout } = await startInTerminal(args).ended;
    expect(screen).toMatch(/^error: (Unknown command|--seed)/);
    expect(stdout.includes(`${ESCAPE}[31m`)).toBe(coloured);
  });

  test("the bare command offers a menu, and hands over to the chosen program", async () => {
    const run = startInTerminal("");
    await run.answer("Enter option: ", "9");
    await run.waitFor("Please enter a number from 0 to 6.");
    await run.answer("Enter option: ", "3\r2");
    await run.waitFor("Player A: ");
    run.type("\u0003");
    expect((await run.ended).status).toBe(130);
  });

  test.each(["0\r", "\u0004"])("%j leaves the menu", async (keys) => {
    const run = startInTerminal("");
    await run.waitFor("Enter option: ");
    run.type(keys);
    expect((await run.ended).status).toBe(0);
  });
});
