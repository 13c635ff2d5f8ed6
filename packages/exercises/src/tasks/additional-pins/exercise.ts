import type { Exercise } from "../../checking/exercise.ts";
import { type Args, checks, model, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "additional-pins",
  title: "Only new pins score",
  description: "Score a whole game of MasterMind, where each guess must beat the records.",
  practises: "State",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Keep two records outside your loop, one for each colour of pin. Both start at 0.",
    {
      python: "Fewer pins than the record score 0, never less. `max(0, …)` sees to that.",
      typescript: "Fewer pins than the record score 0, never less. `Math.max(0, …)` sees to that.",
    },
    "Score a guess first, and raise the records afterwards. Each rises by itself, and neither ever falls.",
  ],
  ours: {
    functions: ["pointsFor", "recordsAfter"],
    about:
      "Ours scores one guess at a time, and the game carries the records from each turn to the next.",
  },
  name,
  model,
  readings: [{ checks }],
};
