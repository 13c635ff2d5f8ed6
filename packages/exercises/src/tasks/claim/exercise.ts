import type { Exercise } from "../../checking/exercise.ts";
import { checks, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "claim",
  title: "Make a claim",
  description: "Read one claim, check it, and add it to a dictionary.",
  practises: "Conditions",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Check the policy before you ask for the amount. `return` leaves the function at once.",
    {
      python:
        "`policy in insurance` says whether it is one of the keys. `float()` reads an amount with cents.",
      typescript: "`policy in insurance` says whether it is one of the keys.",
    },
    {
      python: "`insurance[policy].append(amount)` adds to that policy's list.",
      typescript: "`insurance[policy].push(amount)` adds to that policy's array.",
    },
  ],
  ours: {
    functions: ["claim"],
    about: "Ours also saves the claim, and does that before it says that all is well.",
  },
  name,
  example: [{ A: [], B: [], C: [] }],
  readings: [{ checks }],
};
