import type { Exercise } from "../../checking/exercise.ts";
import { checks, name } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "get-players",
  title: "Line up the players",
  description: "Ask until there are enough players, and give each a letter.",
  practises: "Asking again",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Read the number once before a `while` loop, and again inside it.",
    "An `if` would ask again only once.",
    {
      python: '`chr(ord("A") + n)` is the letter `n` places after A.',
      typescript: "`String.fromCharCode(65 + n)` is the letter `n` places after A.",
    },
  ],
  ours: {
    functions: ["letteredPlayers"],
    about: "Ours goes on past Z as the columns of a spreadsheet do.",
  },
  name,
  readings: [{ checks }],
};
