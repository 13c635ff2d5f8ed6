import type { Exercise } from "../../checking/exercise.ts";
import { checks, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "summary",
  title: "Print the summary",
  description: "Print a line for each policy of a dictionary, with its total.",
  practises: "Loops over data",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Loop over the policies, and print one line each time round.",
    "Start each policy's total at 0, inside that loop.",
    {
      python: '`sum(amounts)` adds up a list, and `f"{total:.2f}"` shows two places.',
      typescript: "`total.toFixed(2)` shows two places.",
    },
  ],
  ours: {
    functions: ["summaryLines"],
    about: "Ours adds in whole cents, and lines up its columns.",
  },
  name,
  example: [{ A: [], B: [4150, 5502.25], C: [4625] }],
  readings: [{ checks }],
};
