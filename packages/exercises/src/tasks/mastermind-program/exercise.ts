import type { Exercise } from "../../checking/exercise.ts";
import { checks } from "./checks.ts";
import pythonStarter from "./starter.py?raw";
import typescriptStarter from "./starter.ts?raw";
import task from "./task.md?raw";

export const exercise: Exercise = {
  id: "mastermind-program",
  title: "The MasterMind program",
  description: "The whole game, for any number of players, without a dictionary.",
  practises: "Top-down design",
  task,
  starters: { python: pythonStarter, typescript: typescriptStarter },
  hints: [
    "Design it from the top: a match is games, a game is turns, and a turn is pins and then points. Give each its own function.",
    "Keep names, scores and games won in three lists, with each player at the same position in all of them.",
    "To find the winners, take the highest score, and collect every player who has it. The same function finds who won most games.",
  ],
  ours: {
    functions: ["playMatch", "pinsFor", "pointsFor"],
    about:
      "Ours keeps the whole match as one value, so that the same rules serve the page and the bots.",
  },
  readings: [{ checks }],
};
