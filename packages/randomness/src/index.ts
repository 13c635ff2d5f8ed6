export {
  type AskOptions,
  type Line,
  type Script,
  type ScriptedTerminal,
  type Span,
  scriptedTerminal,
  type Terminal,
  type Tone,
} from "@reckoner/io";
export type { Problem, Remedy, Result, WholeNumberCode } from "@reckoner/values";
export {
  checkRandomness,
  getRandomAverage,
  getRandomNumber,
  type RandomnessCheck,
} from "./averages/check.ts";
export { type RandomnessOptions, runRandomness } from "./averages/dialogue.ts";
export { pick, shuffle } from "./choose.ts";
export {
  createGenerator,
  type GeneratorState,
  generatorFrom,
  type RandomGenerator,
  type RandomSource,
  randomSeed,
  resumeGenerator,
} from "./generator.ts";
export { type Dice, parseDice, type Roll, rollDice } from "./numbers/dice.ts";
export type { Checked, ProblemCode } from "./problems.ts";
export { checkRange, type Range } from "./range.ts";
export { parseSeed, type Seed } from "./seed.ts";
