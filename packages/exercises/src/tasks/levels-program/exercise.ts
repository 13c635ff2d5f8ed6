import type { Exercise } from "../../checking/exercise.ts";
import { checks } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "levels-program",
  title: "The levels program",
  description: "Ask three sums a level, until the highest is passed.",
  practises: "A whole program",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Use a `while` loop for the levels, since nobody knows how many tries it will take.",
    "Inside it, shuffle the three operators, ask one question for each, and count the errors.",
    "Set the errors to 0 at the start of each try. After all three questions, add 1 to the level only if there were none.",
  ],
  ours: {
    functions: ["runLevels"],
    about: "Ours asks again after an answer that is not a number.",
  },
  readings: [{ checks }],
};
