import type { Exercise } from "../../checking/exercise.ts";
import { checks } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "knockout-program",
  title: "The knockout program",
  description: "Put players out, level by level, until one is left.",
  practises: "A whole program",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Keep a list of the players who are still in, and loop `while` it has more than one.",
    "Choose the operator once for the level. Ask every player, and collect those who are right in a new list.",
    "Only after everyone has answered: if the new list is not empty, it becomes the players and the level goes up.",
  ],
  ours: {
    functions: ["runKnockout", "roundOutcome"],
    about: "Ours leaves the decision on each round to a function that the classroom page shares.",
  },
  readings: [{ checks }],
};
