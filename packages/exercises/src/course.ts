import type { Exercise } from "./checking/exercise.ts";
import { exercise as absd } from "./tasks/absd/exercise.ts";
import { exercise as additionalPins } from "./tasks/additional-pins/exercise.ts";
import { exercise as bsd } from "./tasks/bsd/exercise.ts";
import { exercise as checkRandomness } from "./tasks/check-randomness/exercise.ts";
import { exercise as claim } from "./tasks/claim/exercise.ts";
import { exercise as claimsProgram } from "./tasks/claims-program/exercise.ts";
import { exercise as claimsSummary } from "./tasks/claims-summary/exercise.ts";
import { exercise as expression } from "./tasks/expression/exercise.ts";
import { exercise as getPlayers } from "./tasks/get-players/exercise.ts";
import { exercise as knockoutProgram } from "./tasks/knockout-program/exercise.ts";
import { exercise as knockoutRound } from "./tasks/knockout-round/exercise.ts";
import { exercise as levelsProgram } from "./tasks/levels-program/exercise.ts";
import { exercise as mastermindProgram } from "./tasks/mastermind-program/exercise.ts";
import { exercise as pins } from "./tasks/pins/exercise.ts";
import { exercise as randomAverage } from "./tasks/random-average/exercise.ts";
import { exercise as randomNumber } from "./tasks/random-number/exercise.ts";
import { exercise as randomnessProgram } from "./tasks/randomness-program/exercise.ts";
import { exercise as stampDutyProgram } from "./tasks/stamp-duty-program/exercise.ts";
import { exercise as summary } from "./tasks/summary/exercise.ts";

/** One of the six programs: its functions, and last the whole of it. */
export interface Chapter {
  /** The console program's id on the site. */
  readonly program: string;
  readonly tool: "stamp-duty" | "arithmetic" | "randomness" | "insurance" | "mastermind";
  readonly title: string;
  readonly exercises: readonly Exercise[];
}

export const COURSE: readonly Chapter[] = [
  {
    program: "stamp-duty",
    tool: "stamp-duty",
    title: "Stamp duty",
    exercises: [absd, bsd, stampDutyProgram],
  },
  {
    program: "arithmetic",
    tool: "arithmetic",
    title: "Arithmetic levels",
    exercises: [expression, levelsProgram],
  },
  {
    program: "knockout",
    tool: "arithmetic",
    title: "The knockout",
    exercises: [getPlayers, knockoutRound, knockoutProgram],
  },
  {
    program: "randomness",
    tool: "randomness",
    title: "The randomness check",
    exercises: [randomNumber, randomAverage, checkRandomness, randomnessProgram],
  },
  {
    program: "insurance",
    tool: "insurance",
    title: "Insurance claims",
    exercises: [claim, summary, claimsSummary, claimsProgram],
  },
  {
    program: "mastermind",
    tool: "mastermind",
    title: "MasterMind",
    exercises: [pins, additionalPins, mastermindProgram],
  },
];

export const EXERCISES: readonly Exercise[] = COURSE.flatMap(({ exercises }) => exercises);

export function findExercise(id: string): Exercise | undefined {
  return EXERCISES.find((exercise) => exercise.id === id);
}
