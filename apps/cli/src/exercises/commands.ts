import { type Command, Option } from "@commander-js/extra-typings";
import { LANGUAGES } from "@reckoner/exercises/text";
import { examples, jsonFlag, wholeNumber } from "../shell/flags.ts";

const NO_SANDBOX =
  "This is no sandbox. Each file runs with your own rights, so check only code that you would run yourself.";

export function addExercises(program: Command): void {
  const exercises = program
    .command("exercises")
    .description("Write the six programs yourself, and mark one answer or a class's")
    .addHelpText("after", examples("exercises list", "exercises check claims-program claims.py"))
    .action(async () => (await import("./list.ts")).list({}));

  exercises
    .command("list")
    .description("The exercises, with their ids")
    .addOption(jsonFlag())
    .addHelpText("after", examples("exercises list"))
    .action(async (flags) => (await import("./list.ts")).list(flags));

  exercises
    .command("start")
    .description("Write a starter with the task in it, never over a file")
    .argument("<id>", "the exercise, as list names it")
    .addOption(
      new Option("--language <name>", "what to write it in")
        .choices(Object.values(LANGUAGES).map(({ id }) => id))
        .default("python" as const),
    )
    .addOption(jsonFlag())
    .addHelpText(
      "after",
      examples("exercises start bsd", "exercises start levels-program --language typescript"),
    )
    .action(async (id, flags) => (await import("./start.ts")).start(id, flags));

  exercises
    .command("check")
    .summary("Check answers in Python, TypeScript or any other language")
    .description(
      `Check each file: .py in this machine's Python, and .js or .ts in Node.\n\n${NO_SANDBOX}`,
    )
    .argument("<id>", "the exercise, as list names it")
    .argument("<files...>", "answers, or folders of them")
    .option(
      "--run <command>",
      "how to run a whole program in another language, with {} for its file; it must flush its prompts",
    )
    .option(
      "--output <file>",
      "write the marks as .csv or .xlsx, or as .html with each failing run",
    )
    .option("--seed <n>", "try other random runs", wholeNumber({ min: 0, max: 1_000_000_000 }))
    .addOption(jsonFlag())
    .addHelpText(
      "after",
      examples(
        "exercises check bsd bsd.py",
        "exercises check claims-program submissions --output marks.xlsx",
        'exercises check levels-program Levels.java --run "java {}"',
      ),
    )
    .action(async (id, files, flags) => (await import("./check.ts")).check(id, files, flags));
}
