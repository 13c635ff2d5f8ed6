import type { Exercise } from "../../checking/exercise.ts";
import { checks } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "randomness-program",
  title: "The randomness program",
  description: "Compare averages of random numbers with the middle of their range.",
  practises: "A whole program",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    {
      python: "`line.split()` gives the two parts of the first line.",
      typescript: '`line.split(" ")` gives the two parts of the first line.',
    },
    "Read a count before a `while` loop, and again at the bottom of it.",
    "Start the total afresh for each count. Round both averages first, and compare them afterwards.",
  ],
  ours: {
    functions: ["runRandomness", "checkRandomness"],
    about: "Ours rounds the exact fraction, so it is right to 15 places.",
  },
  readings: [{ checks }],
};
