import type { Exercise } from "../../checking/exercise.ts";
import { type Args, checks, model, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "random-average",
  title: "Average the rolls",
  description: "Draw many numbers in a loop, and find their average.",
  practises: "Loops",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Keep a running total in a variable that starts at 0.",
    {
      python:
        "A `for` loop can call `get_random_number` once for each draw. The call belongs inside the loop.",
      typescript:
        "A `for` loop can call `getRandomNumber` once for each draw. The call belongs inside the loop.",
    },
    "After the loop, divide the total by `count`. Do not round it.",
  ],
  ours: {
    functions: ["getRandomAverage"],
    about:
      "Ours carries its total into a bigint, so that no digit is lost however large the numbers are.",
  },
  name,
  model,
  readings: [{ checks }],
};
