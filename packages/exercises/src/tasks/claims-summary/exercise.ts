import type { Exercise } from "../../checking/exercise.ts";
import { type Args, checks, model, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "claims-summary",
  title: "Add up the claims",
  description: "Summarise a dictionary of insurance claims, exact to the cent.",
  practises: "Dictionaries",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    {
      python:
        "`for policy, amounts in insurance.items():` gives each policy with its list of amounts.",
      typescript: "`Object.entries(insurance)` gives each policy with its array of amounts.",
    },
    "A policy with no claims still has its line, with a total of 0.",
    {
      python:
        "In binary, `0.1 + 0.2` is not quite 0.3. Turn each amount into whole cents with `round(amount * 100)`, add those, and divide by 100 last.",
      typescript:
        "In binary, `0.1 + 0.2` is not quite 0.3. Turn each amount into whole cents with `Math.round(amount * 100)`, add those, and divide by 100 last.",
    },
  ],
  ours: {
    functions: ["summarise", "summaryOf"],
    about: "Ours counts in whole cents too, and moves to a bigint before a total could lose one.",
  },
  name,
  model,
  readings: [{ checks }],
};
