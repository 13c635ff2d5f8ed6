import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Figure, formatSeconds, type Skipped } from "../figure.ts";
import {
  findPeer,
  type Invocation,
  measuredEnvironment,
  median,
  peakMegabytes,
  race,
  reckoner,
} from "../processes.ts";

const REPLY_ROUNDS = 11;

export async function* suite(folder: string): AsyncGenerator<Figure | Skipped> {
  // The peer opens with this guess too, so both play the same games.
  const knuth = strategy(folder, "--method knuth --variant super --first RRGGB");
  yield besideMikemag(knuth);
  yield memoryOf("knuth on super", knuth, 183775);

  const optimal = strategy(folder, "--method optimal --variant classic");
  yield besideMmstrat(optimal);
  yield memoryOf("optimal on classic", optimal, 5625);

  yield await firstReply("house game: first hint", folder, "--hints", ["1", "Ann"], "?");
  const game = ["1", "Ann", "RRGG", "BORY", "YBOG", "YBPR", "YBRP"];
  yield await firstReply("house game: first review", folder, "--coach", game, "y");
}

function strategy(folder: string, flags: string): Invocation {
  const command = reckoner("mastermind", "strategy", ...flags.split(" "), "--json");
  return { command, outputFile: join(folder, "strategy.json") };
}

function besideMikemag(ours: Invocation): Figure | Skipped {
  const what = "knuth on super: speed over mikemag/Mastermind";
  const peer = findPeer("MIKEMAG_MASTERMIND");
  if (peer === undefined) {
    const skipped = "Build its CPU solver for 5 pins and 8 colours; set MIKEMAG_MASTERMIND.";
    return { what, skipped };
  }
  const [ourSeconds, peerSeconds] = race([ours, { command: [peer], cwd: dirname(peer) }], 3);
  const detail = `${formatSeconds(ourSeconds)}, C++ ${formatSeconds(peerSeconds)}`;
  return { what, value: peerSeconds / ourSeconds, unit: "×", target: { atLeast: 4 }, detail };
}

function besideMmstrat(ours: Invocation): Figure | Skipped {
  const what = "optimal on classic: time over mastermind-strategy";
  const peer = findPeer("MMSTRAT", "mmstrat");
  if (peer === undefined) return { what, skipped: "Build its mmstrat; set MMSTRAT." };
  const theirs = { command: [peer, "-r", "mm", "-s", "optimal", "-S"] };
  const [ourSeconds, peerSeconds] = race([ours, theirs], 11);
  const detail = `${formatSeconds(ourSeconds)}, C++ ${formatSeconds(peerSeconds)}`;
  return { what, value: ourSeconds / peerSeconds, unit: "×", target: { atMost: 2.5 }, detail };
}

function memoryOf(task: string, invocation: Invocation, knownTotal: number): Figure {
  const value = peakMegabytes(invocation);
  const { total } = JSON.parse(readFileSync(invocation.outputFile ?? "", "utf8"));
  if (total !== knownTotal) throw new Error(`${task} gave ${total}, not ${knownTotal}.`);
  const detail = `total ${total}`;
  return { what: `${task}: peak memory`, value, unit: "MB", target: { atMost: 300 }, detail };
}

/** The first is the slowest: the solver is loaded, but has no tables and has not been compiled. */
async function firstReply(
  what: string,
  cwd: string,
  flag: string,
  answers: readonly string[],
  request: string,
): Promise<Figure> {
  const times: number[] = [];
  for (let round = 0; round < REPLY_ROUNDS; round++) {
    const [program = "", ...args] = reckoner("mastermind", "--code", "YBRP", flag);
    const child = spawn(program, args, { cwd, env: measuredEnvironment() });
    const output = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
    let screen = "";
    const nextPrompt = async (): Promise<void> => {
      screen = "";
      while (!screen.endsWith(": ")) {
        const { done, value } = await output.next();
        if (done) throw new Error(`${what}: the game ended early.`);
        screen += value;
      }
    };
    for (const answer of answers) {
      await nextPrompt();
      child.stdin.write(`${answer}\n`);
    }
    await nextPrompt();
    const start = performance.now();
    child.stdin.write(`${request}\n`);
    await nextPrompt();
    times.push(performance.now() - start);
    child.stdin.end();
    await once(child, "exit");
    if (!screen.includes("RRGB")) throw new Error(`${what} did not name the best guess: ${screen}`);
  }
  const detail = `in a new process, at worst ${Math.max(...times).toFixed(0)} ms`;
  return { what, value: median(times), unit: "ms", target: { atMost: 100 }, detail };
}
