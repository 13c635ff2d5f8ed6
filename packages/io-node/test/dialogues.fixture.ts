// A program for terminal.test.ts to run. Its argument names the dialogue.
import { writeFileSync } from "node:fs";
import { isTimeUp } from "@reckoner/io";
import { runInTerminal } from "../src/index.ts";

const DIALOGUES = {
  async greet(terminal) {
    const name = await terminal.ask("Name: ");
    const town = await terminal.ask("Town: ");
    terminal.say(["Hello ", { text: name, tone: "good" }, ` of ${town}`]);
  },

  async hurry(terminal) {
    try {
      terminal.say(
        `In time: ${await terminal.ask("Quick: ", { timeLimit: Number(process.argv[3]) })}`,
      );
    } catch (error) {
      if (!isTimeUp(error)) throw error;
      terminal.say("Too slow");
    }
    terminal.say(`Then: [${await terminal.ask("Slow: ")}]`);
  },

  async interruptAtEnd(terminal) {
    process.stdin.on("end", () => process.kill(process.pid, "SIGINT"));
    await terminal.ask("Name: ");
  },

  async calculate(terminal) {
    await terminal.ask("Start: ");
    terminal.say("Calculating");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100_000);
  },

  async flood(terminal) {
    for (let line = 0; line < 1000; line++) {
      await terminal.ask("x".repeat(10_000));
      terminal.warn("A notice");
    }
    writeFileSync("reached-the-end", "");
  },

  async misbehave(terminal) {
    terminal.say("a\u001b[2Jb\u0007\nc");
    terminal.warn({ text: "d\u009b\u202ee", tone: "bad" });
    terminal.say(JSON.stringify(await terminal.ask("f\u001bg: ")));
  },

  async fail() {
    throw new Error("A fault");
  },
};

if (process.argv[2] === "twice") await runInTerminal(DIALOGUES.greet);
await runInTerminal(DIALOGUES[process.argv[2]] ?? DIALOGUES.greet);
