import type { Exercise } from "../../checking/exercise.ts";
import { type Args, checks, model, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "expression",
  title: "Set a sum",
  description: "Make a random question that fits its level, with its answer.",
  practises: "Fair choices",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "The smallest number with `level` digits is `10 ** (level - 1)`, and the largest is `10 ** level - 1`.",
    "Multiplication has its own limits, and is written with `x`. Handle it apart from the other two.",
    "For subtraction, draw both numbers again until the second is smaller. Drawing the second from below the first would make small first numbers far too common.",
  ],
  ours: {
    functions: ["getExpression"],
    about:
      "Ours keeps the question as data until the last moment, since worksheets and explanations need its parts.",
  },
  name,
  model,
  readings: [{ checks }],
};
