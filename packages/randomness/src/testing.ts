export {
  type Experiment,
  type ExperimentResult,
  MOST_RUNS,
  parseExperiment,
  runExperiment,
  settle,
} from "./playground/experiment.ts";
export { type Trial, tryEverySpecimen } from "./playground/gallery.ts";
export { exampleRolls } from "./playground/rolls.ts";
export { exampleBytes } from "./playground/whole-file.ts";
