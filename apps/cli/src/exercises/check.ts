import { availableParallelism } from "node:os";
import { type Exercise, type MarkedFile, mark, marksPage } from "@reckoner/exercises";
import type { Mark, Runner } from "@reckoner/exercises/text";
import type { Content } from "@reckoner/io-node";
import { usageError } from "../shell/errors.ts";
import { notice, printResult } from "../shell/output.ts";
import { writeOutput } from "../shell/output-file.ts";
import { startProgress } from "../shell/progress.ts";
import { exerciseCalled } from "./list.ts";
import { describeMarks, marksJson } from "./marks.ts";
import { commandRunner } from "./running/any-command.ts";
import { RUNNERS } from "./running/runtimes.ts";
import { codeOf, type Submitted, submissionsIn } from "./submissions.ts";

interface CheckFlags {
  readonly run?: string;
  readonly output?: string;
  readonly seed?: number;
  readonly json?: boolean;
}

const NOT_FLUSHED =
  "It printed nothing before it read. If it has prompts, it must flush them, as C and Perl do not by themselves.";

export async function check(
  id: string,
  paths: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  const exercise = exerciseCalled(id);
  const { run, output } = flags;
  if (run !== undefined && exercise.name) {
    throw usageError(
      `It is for whole programs, and ${id} is a function. Write it in Python or TypeScript.`,
      "--run",
    );
  }
  if (output === "-" && flags.json)
    throw usageError("The table and the JSON cannot share standard output. Name a file.");
  const contentOf = output === undefined ? undefined : await writerFor(output, exercise);
  const submissions = await submissionsIn(paths, run !== undefined);

  const marked = await markAll(submissions, (submission) => markFile(exercise, submission, flags));
  if (!marked.every(({ solved }) => solved)) process.exitCode = 1;
  if (output !== "-") printResult(marksJson(id, marked), () => describeMarks(marked), flags);
  if (output === undefined || contentOf === undefined) return;
  await writeOutput(
    output,
    contentOf(marked),
    submissions.map(({ input }) => input),
  );
  if (output !== "-") notice(`Wrote the marks to ${output}.`);
}

async function markFile(
  exercise: Exercise,
  submission: Submitted,
  { run: command, seed }: CheckFlags,
): Promise<MarkedFile> {
  const { file, language } = submission;
  const code = await codeOf(submission);
  if (code === undefined) {
    const fault = { expected: "a file of at most 1 MB", transcript: [] };
    return {
      file,
      solved: false,
      notes: [],
      marks: [{ title: "The file can be read", further: false, passed: false, fault }],
    };
  }
  const run: Runner =
    language && command === undefined
      ? RUNNERS[language.id](code)
      : commandRunner(command ?? "", file);
  const marking = await mark(exercise, { code, language, run, seed });
  const isMute = ({ fault }: Mark): boolean =>
    fault?.transcript.every(({ printed }) => printed === "") ?? false;
  const notes = command !== undefined && marking.marks.some(isMute) ? [NOT_FLUSHED] : [];
  return { file, ...marking, notes: [...marking.notes, ...notes] };
}

/** One file to each core, with the marks in the files' order. */
async function markAll(
  submissions: readonly Submitted[],
  markOne: (submission: Submitted) => Promise<MarkedFile>,
): Promise<MarkedFile[]> {
  const progress = startProgress("Marking");
  const marked: MarkedFile[] = [];
  const waiting = submissions.entries();
  let done = 0;
  async function work(): Promise<void> {
    for (const [index, submission] of waiting) {
      marked[index] = await markOne(submission);
      progress.update(++done, submissions.length);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work)).finally(progress.finish);
  return marked;
}

/** Settled before any marking, so that a mistyped name does not waste it. */
async function writerFor(
  path: string,
  exercise: Exercise,
): Promise<(marked: readonly MarkedFile[]) => Content> {
  if (/\.html?$/i.test(path)) return (marked) => marksPage(exercise, marked);
  const { marksTable, tableFormatOf } = await import("@reckoner/exercises/tables");
  const format = tableFormatOf(path);
  if (!format.ok) throw usageError("End --output with .csv, .tsv, .xlsx or .html.");
  return (marked) => marksTable(marked, format.value, path !== "-");
}
