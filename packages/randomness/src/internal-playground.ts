export { type Dice, parseDice } from "./numbers/dice.ts";
export {
  type Experiment,
  type ExperimentResult,
  MOST_RUNS,
  parseExperiment,
  runExperiment,
  settle,
} from "./playground/experiment.ts";
export { type Trial, tryEverySpecimen } from "./playground/gallery.ts";
export {
  exampleRolls,
  isComplete,
  parseRollSession,
  parseRolls,
  planRolls,
  type RollSession,
  suggestedRolls,
  withRoll,
} from "./playground/rolls.ts";
export {
  exampleBytes,
  holdsNumbers,
  parseRangeText,
  testWholeFile,
  type WholeFileReport,
} from "./playground/whole-file.ts";
export {
  formatChance,
  formatDecimal,
  formatInterval,
  formatP,
  formatPercent,
  placesForIntervals,
  VERDICT_NAMES,
} from "./reports/figures.ts";
export { describeExtent, entFigures } from "./reports/reports.ts";
