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
  type RandomGenerator,
  type RandomSource,
  resumeGenerator,
} from "./generator.ts";
export type { Seed } from "./seed.ts";
