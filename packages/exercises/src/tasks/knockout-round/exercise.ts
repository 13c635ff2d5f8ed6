import type { Exercise } from "../../checking/exercise.ts";
import { type Args, checks, model, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "knockout-round",
  title: "Who is still in?",
  description: "Decide one round of the arithmetic knockout.",
  practises: "Lists",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Go through the players by position, so that you can look at `marks` in the same position.",
    {
      python:
        "Build two new lists, of those who were right and those who were wrong. Removing from a list while looping over it skips players.",
      typescript:
        "Build two new arrays, of those who were right and those who were wrong. Removing from an array while looping over it skips players.",
    },
    "Then there are three cases, by how many were right: none, exactly one, or more.",
  ],
  ours: {
    functions: ["roundOutcome"],
    about: "The console program and the classroom page both leave the decision to this function.",
  },
  name,
  model,
  readings: [{ checks }],
};
