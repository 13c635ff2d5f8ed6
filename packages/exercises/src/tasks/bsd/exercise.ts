import type { Exercise } from "../../checking/exercise.ts";
import { type Args, model, name, readings } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise<Args> = {
  id: "bsd",
  title: "Duty in bands",
  description: "Work out Buyer's Stamp Duty, where each slice of the price has its own rate.",
  practises: "Loops over data",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Each rate applies only to the dollars inside its band. On $200,000, just $20,000 is charged at 2%.",
    {
      python:
        "Put the bands in a list, and keep track of how much of the price is still to be charged.",
      typescript:
        "Put the bands in an array, and keep track of how much of the price is still to be charged.",
    },
    {
      python:
        "In each band, charge `min(left, size)` dollars. Add up dollars times percent, and divide by 100 only at the end.",
      typescript:
        "In each band, charge `Math.min(left, size)` dollars. Add up dollars times percent, and divide by 100 only at the end.",
    },
  ],
  ours: {
    functions: ["bsdCharges", "dutyOn"],
    about:
      "Ours keeps each band's charge, so that it can show its working, and it also handles mixed property.",
  },
  name,
  model,
  readings,
};
