import type { Exercise } from "../../checking/exercise.ts";
import { type Args, checks, model, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "pins",
  title: "Black and white pins",
  description: "Answer a guess in MasterMind, counting each peg only once.",
  practises: "Strings",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Count the black pins first. A peg that earns one is used up, in the code and in the guess.",
    "For the white pins, cross each colour off a copy of the code as you match it, so that it cannot match twice.",
    "Or count the colours that the two share, wherever they stand, and take away the black pins.",
  ],
  ours: {
    functions: ["pinsFor"],
    about:
      "Ours counts the shared colours and takes away the blacks. It works for codes of any length.",
  },
  name,
  model,
  readings: [{ checks }],
};
