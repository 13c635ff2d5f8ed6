import type { Exercise } from "../../checking/exercise.ts";
import { checks } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "stamp-duty-program",
  title: "The stamp duty program",
  description: "Ask three questions, and print both duties on a home.",
  practises: "A whole program",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Read all three answers first. What is typed is text, so turn the last two into numbers.",
    "Work out each duty in a function of its own. You may have written both already.",
    "Each rate of BSD applies only to the dollars inside its band. On $200,000, just $20,000 is charged at 2%.",
  ],
  ours: {
    functions: ["runStampDuty"],
    about: "Ours takes any date, understands more ways of answering, and shows its working.",
  },
  readings: [{ checks }],
};
