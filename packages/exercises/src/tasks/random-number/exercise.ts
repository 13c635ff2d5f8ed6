import type { Exercise } from "../../checking/exercise.ts";
import { type Args, checks, model, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "random-number",
  title: "Roll a die",
  description: "Turn a random fraction into a fair whole number.",
  practises: "Numbers",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    {
      python: "The `random` module has a function for whole numbers.",
      typescript:
        "`Math.random()` gives a fraction from 0 up to 1, but never 1 itself. Multiply it to stretch that range.",
    },
    {
      python: "`random.randrange(1, 6)` never gives 6.",
      typescript: "How many whole numbers are there from 1 to 6? It is one more than `max - min`.",
    },
    {
      python: "`random.randint(low, high)` can give both of its ends.",
      typescript: "Multiply by that count, round down with `Math.floor`, and add `min`.",
    },
  ],
  ours: {
    functions: ["getRandomNumber"],
    about: "Ours hands the work to a generator that can be seeded, so that a run can be repeated.",
  },
  name,
  model,
  readings: [{ checks }],
};
