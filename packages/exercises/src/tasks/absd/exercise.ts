import type { Exercise } from "../../checking/exercise.ts";
import { type Args, model, name, readings } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "absd",
  title: "Who pays extra?",
  description: "Choose the rate of Additional Buyer's Stamp Duty from who is buying.",
  practises: "Conditions",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Find the percentage first, and do the arithmetic once, at the end.",
    "Deal with `profile` first, then with `owned`. Someone who owns five homes pays the same as someone who owns two.",
    {
      python:
        "A computer holds 0.35 only roughly, but 35 exactly. So multiply by the whole percentage, then divide with `// 100`, which rounds down.",
      typescript:
        "A computer holds 0.35 only roughly, but 35 exactly. So multiply by the whole percentage, then divide by 100, then use `Math.floor`.",
    },
  ],
  ours: {
    functions: ["ownRate", "dutyOn"],
    about: "Ours looks the rate up in a dated table, so that a new schedule needs no new code.",
  },
  name,
  model,
  readings,
};
