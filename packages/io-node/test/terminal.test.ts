import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder, shellWords, startInPseudoTerminal, startProcess } from "@reckoner/testing";
import { build } from "tsdown";
import { beforeAll, describe, expect, test } from "vitest";

const CONTROL_C = "\u0003";
const CONTROL_D = "\u0004";
const GREETING = "Name: Ann\nTown: Bedok\nHello Ann of Bedok\n";
const env = { PATH: process.env.PATH, TERM: "xterm" };

const outDir = mkdtempSync(join(tmpdir(), "reckoner-"));
const program = (...args) => [process.execPath, join(outDir, "dialogues.mjs"), ...args];

beforeAll(async () => {
  const dialogues = fileURLToPath(new URL("dialogues.fixture.ts", import.meta.url));
  await build({ config: false, entry: { dialogues }, outDir, dts: false, logLevel: "error" });
  return () => rmSync(outDir, { recursive: true });
});

const start = (...args) => startProcess(program(...args), { env });
const startTyped = (...args) => startInPseudoTerminal(program(...args), { env });

function pipe(input, ...args) {
  const run = start(...args);
  run.child.stdin.end(input);
  return run.ended;
}

describe("with piped answers", () => {
  test.each([
    ["line feeds", "Ann\nBedok\n"],
    ["Windows line ends and a byte-order mark", "\ufeffAnn\r\nBedok\r\n"],
    ["carriage returns", "Ann\rBedok\r"],
    ["no last line end", "Ann\nBedok"],
    ["answers to spare", "Ann\nBedok\nmore\n"],
  ])("echoes each after its prompt, given %s", async (_, input) => {
    expect(await pipe(input)).toMatchObject({ status: 0, stdout: GREETING, stderr: "" });
  });

  test("joins a line end and a character that arrive in pieces", async () => {
    const run = start();
    run.type("Ann\r");
    await run.waitFor("Town: ");
    for (const byte of Buffer.from("\n北\n")) {
      run.child.stdin.write(Uint8Array.of(byte));
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    // The pipe is still open: the process must end without waiting for it.
    expect((await run.ended).stdout).toBe("Name: Ann\nTown: 北\nHello Ann of 北\n");
  });

  test("reads from a file", async () => {
    const line = `printf 'Ann\\nBedok' >answers; ${shellWords(...program())} <answers`;
    const run = startProcess(["sh", "-c", line], { env, cwd: scratchFolder() });
    expect(await run.ended).toMatchObject({ status: 0, stdout: GREETING });
  });

  test("says when input ends too soon", async () => {
    const ending = { status: 1, stdout: "Name: Ann\nTown: \n", stderr: "Input ended\n" };
    expect(await pipe("Ann\n")).toMatchObject(ending);
  });

  test("leaves unused answers for the next dialogue", async () => {
    const ending = await pipe("Ann\nBedok\n".repeat(2), "twice");
    expect(ending).toMatchObject({ status: 0, stdout: GREETING.repeat(2) });
  });

  test("gives up at the time limit, and then asks as usual", async () => {
    const run = start("hurry", "20");
    await run.answer("Slow: ", "late");
    expect((await run.ended).stdout).toBe("Quick: \nToo slow\nSlow: late\nThen: [late]\n");
  });

  test.each(["100000", "Infinity"])("takes an answer within a limit of %s ms", async (limit) => {
    const run = start("hurry", limit);
    await run.answer("Quick: ", "7");
    await run.answer("Slow: ", "8");
    expect((await run.ended).stdout).toContain("In time: 7\n");
  });

  test("ends with 130 on an interrupt, even if the input ends with it", async () => {
    const ending = { status: 130, stdout: "Name: \n", stderr: "" };
    expect(await pipe("", "interruptAtEnd")).toMatchObject(ending);
  });

  test.each([
    ["at once", "head -c 3"],
    ["with the pipe full", "{ head -c 3; sleep 0.3; }"],
  ])("stops quietly when the reader of the output leaves %s", async (_, reader) => {
    const cwd = scratchFolder();
    const line = `set -o pipefail; ${shellWords(...program("flood"))} | ${reader}`;
    const run = startProcess(["bash", "--norc", "-c", line], { env, cwd });
    run.child.stdin.end("\n".repeat(1000));
    const { status, stdout, stderr } = await run.ended;
    expect([status, stdout, stderr.replaceAll("A notice\n", "")]).toEqual([0, "xxx", ""]);
    expect(existsSync(join(cwd, "reached-the-end"))).toBe(false);
  });

  test("carries on when nobody reads the notices", async () => {
    const cwd = scratchFolder();
    const line = `exec ${shellWords(...program("flood"))} >/dev/null`;
    const run = startProcess(["sh", "-c", line], { env, cwd });
    run.child.stderr.destroy();
    run.child.stdin.end("\n".repeat(1000));
    expect((await run.ended).status).toBe(0);
    expect(existsSync(join(cwd, "reached-the-end"))).toBe(true);
  });

  test("lets no control character in or out", async () => {
    expect(await pipe("h\u001b]0;\u0007\ti\n", "misbehave")).toMatchObject({
      stdout: 'a[2Jb c\nfg: h]0; i\n"h]0; i"\n',
      stderr: "de\n",
    });
  });

  test("refuses an answer of over a megabyte", async () => {
    const { status, stderr } = await pipe("x".repeat(1_000_001));
    expect(status).toBe(1);
    expect(stderr).toContain("An answer is longer than 1 MB.");
  });

  test("passes other errors on", async () => {
    expect((await pipe("", "fail")).stderr).toContain("Error: A fault");
  });
});

describe("at a keyboard", () => {
  test("edits the line, and shows tones as colours", async () => {
    const run = startTyped();
    await run.answer("Name: ", "nnx\u007f\u001b[D\u001b[DA");
    await run.answer("Town: ", "Bedok");
    const { status, stdout } = await run.ended;
    expect(status).toBe(0);
    expect(stdout).toContain("Hello \u001b[32mAnn\u001b[0m of Bedok");
  });

  test.each([{ NO_COLOR: "1" }, { TERM: "dumb" }])("shows no colour with %o", async (setting) => {
    const run = startInPseudoTerminal(program(), { env: { ...env, ...setting } });
    await run.answer("Name: ", "Ann\rBedok");
    expect((await run.ended).stdout).toContain("Hello Ann of Bedok");
  });

  test.each(["\r", "\n", "\r\n"])("gives a paste with %j a line to each prompt", async (end) => {
    const run = startTyped("twice");
    await run.waitFor("Name: ");
    run.type(`Ann${end}Bedok${end}`.repeat(2));
    expect(await run.ended).toMatchObject({ status: 0, screen: GREETING.repeat(2) });
  });

  test("takes answers and a Ctrl-D that were typed before the first prompt", async () => {
    const run = startTyped();
    run.type(`Ann\n${CONTROL_D}`);
    const { status, screen } = await run.ended;
    expect(status).toBe(1);
    expect(screen).toContain("Name: Ann\nTown: \nInput ended\n");
  });

  test("takes a long paste whole, at the cursor, and hears a Ctrl-C behind one", async () => {
    const [paste, left] = ["0123456789é".repeat(2000), "\u001b[D"];
    const run = startTyped();
    await run.answer("Name: ", `<>${left}${paste}`);
    await run.answer("Town: ", "Bedok");
    expect((await run.ended).screen).toContain(`Hello <${paste}> of Bedok`);

    const stopped = startTyped();
    await stopped.waitFor("Name: ");
    stopped.type(paste + CONTROL_C);
    expect((await stopped.ended).status).toBe(130);
  });

  test("drops half an answer that ran out of time", async () => {
    const run = startTyped("hurry", "300");
    run.type("12");
    await run.answer("Slow: ", "3");
    expect((await run.ended).screen).toContain("Quick: 12\nToo slow\nSlow: 3\nThen: [3]\n");
  });

  test.each([
    ["Ctrl-D", CONTROL_D, 1, "Name: \nInput ended\n"],
    ["Ctrl-C", `An${CONTROL_C}`, 130, "Name: An\n"],
    [
      "Ctrl-C with more keys behind it",
      `${CONTROL_C}\rBedok\r`,
      130,
      expect.not.stringContaining("Town"),
    ],
  ])("ends on %s", async (_, keys, status, screen) => {
    const run = startTyped();
    await run.waitFor("Name: ");
    run.type(keys);
    expect(await run.ended).toMatchObject({ status, screen });
  });

  test("ends on Ctrl-C during a calculation that never yields", async () => {
    const run = startTyped("calculate");
    await run.answer("Start: ", "");
    await run.waitFor("Calculating");
    run.type(CONTROL_C);
    expect((await run.ended).status).toBe(130);
  });

  test("ends with 130 on a signal, and leaves the terminal as it was", async () => {
    const withId = `sh -c 'echo "process $$"; exec "$@"' sh ${shellWords(...program())}`;
    const line = `before=$(stty -g); ${withId}; echo "status $?"; test "$before" = "$(stty -g)"`;
    const run = startInPseudoTerminal(["sh", "-c", line], { env });
    const [, processId] = await run.waitFor(/process (\d+)\nName: /);
    process.kill(Number(processId), "SIGINT");
    await run.waitFor("status 130");
    expect((await run.ended).status).toBe(0);
  });
});
