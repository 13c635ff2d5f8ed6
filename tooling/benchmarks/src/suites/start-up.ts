import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Figure, formatSeconds } from "../figure.ts";
import { EMPTY_NODE, measuredEnvironment, median, reckoner } from "../processes.ts";

const ROUNDS = 41;
const PROGRAMS = [
  ["stamp-duty"],
  ["arithmetic"],
  ["arithmetic", "knockout"],
  ["randomness"],
  ["insurance"],
  ["mastermind"],
];

export async function* suite(folder: string): AsyncGenerator<Figure> {
  for (const program of PROGRAMS) {
    const ours: number[] = [];
    const node: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await secondsToPromptOrEnd(reckoner(...program), folder));
      node.push(await secondsToPromptOrEnd(EMPTY_NODE.command, folder));
    }
    yield {
      what: `${program.join(" ")}: first prompt, over node -e 0`,
      value: median(ours) / median(node),
      unit: "×",
      target: { atMost: 2 },
      detail: `${formatSeconds(median(ours))}, node ${formatSeconds(median(node))}`,
    };
  }
}

async function secondsToPromptOrEnd(command: readonly string[], cwd: string): Promise<number> {
  const [program = "", ...args] = command;
  const start = performance.now();
  const child = spawn(program, args, { cwd, env: measuredEnvironment() });
  const ended = once(child, "close");
  const prompted = new Promise<void>((resolve) => {
    child.stdout.on("data", (text) => String(text).endsWith(": ") && resolve());
  });
  await Promise.race([prompted, ended]);
  const seconds = (performance.now() - start) / 1000;
  child.stdin.end();
  await ended;
  return seconds;
}
