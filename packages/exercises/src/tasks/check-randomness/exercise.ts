import type { Exercise } from "../../checking/exercise.ts";
import { type Args, checks, model, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "check-randomness",
  title: "Is it about average?",
  description: "Round an average exactly, and compare it with the middle of its range.",
  practises: "Rounding",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Write one rounding function, and use it for both numbers. Compare them only after rounding.",
    {
      python: "`round(average, precision)` is enough to solve it.",
      typescript: "`Number(average.toFixed(precision))` is enough to solve it.",
    },
    {
      python:
        "Exact halves need whole numbers, since 0.575 is not exact in binary. With `scale = 10 ** precision`, work out `(2 * abs(total) * scale + count) // (2 * count)`, put the sign back, and divide by `scale`.",
      typescript:
        "Exact halves need whole numbers, since 0.575 is not exact in binary. Round `Math.abs(total) * 10 ** precision / count`, put the sign back, and divide by `10 ** precision`.",
    },
  ],
  ours: {
    functions: ["checkRandomness", "roundFraction"],
    about:
      "Ours rounds the fraction in whole numbers, so it is exact to 15 places. It also words the result.",
  },
  name,
  model,
  readings: [{ checks }],
};
