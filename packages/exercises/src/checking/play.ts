import { printable } from "@reckoner/values";
import type { Job, Pause, RunningProgram } from "../running/port.ts";
import { type Fault, nextSeed, type TranscriptLine, type Trial, Wrong } from "./trial.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours are the learner's own business
const COLOURS = /\u001b\[[\d;?]*[a-z]/gi;
const MOST_RETRIES = 3;

interface Complaint extends Pick<Fault, "got" | "advice"> {
  /** The line to mark is the latest that has this in it. By default it is the very last. */
  readonly at?: string;
}

/** A conversation with the learner's program, in which the check plays the user. */
export class Play {
  /** What the program printed after the last thing that was typed. */
  output = "";
  /** What it printed before the first, and all that it has printed since. */
  opening = "";
  replies = "";
  pause: Pause = { state: "reading", output: "" };
  readonly #program: RunningProgram;
  readonly #job: Job;
  readonly #inputs: (string | null)[] = [];
  readonly #lines: TranscriptLine[] = [{ printed: "" }];

  constructor(program: RunningProgram, job: Job) {
    this.#program = program;
    this.#job = job;
  }

  get hasEnded(): boolean {
    return this.pause.state !== "reading";
  }

  async begin(): Promise<void> {
    this.opening = await this.#next();
    this.replies = "";
  }

  /** `what` finishes "It should have gone on to read …". */
  async type(line: string | number, what: string, advice?: string): Promise<string> {
    if (this.hasEnded) this.fail(`it to go on, and read ${what}`, { got: "It ended.", advice });
    this.#lines.push(
      { printed: this.#lines.pop()?.printed ?? "", typed: String(line) },
      { printed: "" },
    );
    return this.#next(String(line));
  }

  /** A program that has said nothing may be reading all of its input at once, and waiting for the end. */
  async endOfScript(): Promise<void> {
    if (!this.hasEnded && this.replies === "") await this.#next(null);
  }

  expectEnd(when: string, advice?: string): void {
    if (!this.hasEnded) this.fail(`it to end ${when}`, { got: "It asked for more.", advice });
  }

  fail(expected: string, { at, ...complaint }: Complaint = {}): never {
    throw this.#wrong({ expected, ...complaint }, at);
  }

  async #next(line?: string | null): Promise<string> {
    if (line !== undefined) this.#inputs.push(line);
    this.pause = await this.#program.next(line);
    this.output = this.pause.output.replace(COLOURS, "").replace(/\r\n?/g, "\n");
    if (this.output !== "") this.replies += `\n${this.output}`;
    const unfinished = this.#lines.pop()?.printed ?? "";
    for (const printed of (unfinished + this.output).split("\n")) this.#lines.push({ printed });
    if (this.pause.error) throw this.#wrong({ error: this.pause.error });
    return this.output;
  }

  #wrong(fault: Omit<Fault, "transcript">, at = ""): Wrong {
    const lines = this.#lines.filter(
      (line, index) => line.printed !== "" || index < this.#lines.length - 1,
    );
    const marked = lines.findLastIndex(({ printed }) => printed.includes(at));
    const transcript = lines.map((line, index) => ({
      ...line,
      printed: printable(line.printed.slice(0, 300)),
      ...(index === marked && { isMarked: true }),
    }));
    return new Wrong({ ...fault, transcript, replay: { ...this.#job, inputs: this.#inputs } });
  }
}

/** Runs the program once, in a new folder, and has `script` play it. */
export async function playing<Value>(
  trial: Trial,
  script: (play: Play) => Promise<Value>,
  setting: Pick<Job, "files" | "calls"> = {},
): Promise<Value> {
  for (let retries = 0; ; retries++) {
    const job = { ...setting, seed: nextSeed(trial) };
    const program = trial.run(job);
    try {
      const play = new Play(program, job);
      await play.begin();
      return await script(play);
    } catch (error) {
      const mayRetry = error instanceof Wrong && retries < MOST_RETRIES;
      if (!mayRetry || !(await program.wasRushed?.())) throw error;
    } finally {
      await program.stop();
    }
  }
}
