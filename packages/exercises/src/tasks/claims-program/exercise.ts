import type { Exercise } from "../../checking/exercise.ts";
import { checks } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "claims-program",
  title: "The claims program",
  description: "A menu that records claims in a dictionary and a file.",
  practises: "A whole program",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Make the dictionary once, above the menu's loop, and pass it to `claim` and `summary`.",
    "Loop until the option is 0. Use one `if` with a branch for each option, and a last one for any other.",
    {
      python:
        '`open("claims.txt", "a")` adds to the file, where `"w"` would empty it. End each line with `\\n`.',
      typescript:
        "`appendFileSync` adds to the file, where `writeFileSync` would empty it. End each line with `\\n`.",
    },
  ],
  ours: {
    functions: ["runInsurance", "claim"],
    about: "Ours locks the file, and has each claim on disk before it says so.",
  },
  readings: [{ checks }],
};
